// Boards that tip, fall and crush, and birds that have landed.

#include "lab.hpp"

namespace slingshot {
namespace {

constexpr float ledge = 22;

/// A stone board on a pillar, with its middle this far past the edge.
Yard on_a_ledge(World& world, float overhang) {
  const Yard yard(world);
  yard.lookout();
  yard.cliff(14, 36, 0);
  yard.cliff(ledge - 3, ledge, 4);
  yard.block("board", Stuff::stone, Rect::around({ledge + overhang, 4.25f}, {4, 0.5f}));
  return yard;
}

Scenario with_tilt(Scenario scenario) {
  scenario.probes = {{"tilt", [](const World& world) -> std::optional<double> {
                        const Transform* board = world.find<Transform>(world.named("board"));
                        return board ? std::optional(abs(angle_z(board->rotation))) : std::nullopt;
                      }}};
  return scenario;
}

Script come_to_rest(Drive& drive) {
  co_await drive.until("everything sleeps", [&] { return all_asleep(drive.world()); });
}

Script watch_it_tip(Drive& drive) {
  co_await come_to_rest(drive);
  drive.expect(drive.trace("tilt")).peak(at_least(0.8)).rate(between(-8, 8)).eventually(between(0.1, 0.3));
  const double rested = drive.now();
  co_await drive.seconds(2);
  drive.expect(drive.trace("tilt").since(rested)).rate(exactly(0));
  drive.expect_that("it stays asleep", all_asleep(drive.world()));
}

Script watch_it_stay(Drive& drive) {
  co_await drive.seconds(3);
  drive.expect(drive.trace("tilt")).always(at_most(0.01));
  drive.expect_that("it is asleep", all_asleep(drive.world()));
}

Script knock_it_off(Drive& drive) {
  co_await watch_it_stay(drive);
  co_await shoot(drive, {aim_at(sling_of(drive), {ledge + 1, Yard::turf + 5}, 0.8f, true)});
  co_await drive.seconds(4);
  drive.expect(drive.trace("tilt")).peak(at_least(0.8));
}

/// Checks how many separate wounds the victim takes, and whether it lives.
std::function<Script(Drive&)> expect_wounds(Limit wounds, bool lives) {
  return [=](Drive& drive) -> Script {
    int count = 0;
    for (int tick = 0; tick < steps_in(4); ++tick) {
      const float before = health_of(drive, "victim");
      co_await drive.ticks(1);
      count += health_of(drive, "victim") < before ? 1 : 0;
    }
    drive.expect("wounds", count).is(wounds);
    drive.expect_that(lives ? "it lives" : "it is gone", is_there(drive, "victim") == lives);
  };
}

/// A crab at x = 20, in a pit that holds it still.
Yard in_a_pit(World& world, CrabKind kind) {
  const Yard yard(world);
  const float radius = tuning_of(kind).radius;
  yard.lookout();
  yard.cliff(14, 26, 0);
  yard.cliff(14, 19.98f - radius, radius);
  yard.cliff(20.02f + radius, 26, radius);
  yard.crab("victim", kind, {20, 0});
  return yard;
}

/// A board over a gap, level with the sling. A shaft lies under its far end, and a kerb keeps a bird over the shaft.
Yard with_a_perch(World& world) {
  const Yard yard(world, {BirdKind::puffin, BirdKind::pelican, BirdKind::puffin}, 7);
  yard.lookout();
  yard.cliff(9, 9.4f, 7.5f);
  yard.cliff(12.6f, 13.2f, 6.5f);
  yard.cliff(13.2f, 14.9f, 0);
  yard.cliff(14.9f, 15.1f, 7.5f);
  yard.cliff(15.1f, 16, 12);
  yard.land({{12.6f, 8.1f}, {13.2f, 8.1f}, {13.2f, 8.6f}, {12.6f, 8.6f}});
  yard.block("perch", Stuff::stone, {{9.1f, 7.5f}, {15.05f, 8}});
  return yard;
}

Script perch_a_bird(Drive& drive) {
  const Entity bird = sling_of(drive).bird;
  co_await shoot(drive, {aim_at(sling_of(drive), {15, Yard::turf + 8.7f}, 0.45f)});
  co_await see_it_out(drive);
  co_await come_to_rest(drive);
  const Vec2 perched = place_of(drive.world(), bird);
  drive.expect("its height", perched.y - Yard::turf).near(8.55, 0.05);
  co_await drive.seconds(4);
  drive.expect("its drift", distance(place_of(drive.world(), bird), perched)).equals(0);
}

Script break_the_perch(Drive& drive) {
  const Entity bird = sling_of(drive).bird;
  const float whole = health_of(drive, "victim");
  co_await perch_a_bird(drive);
  const Vec2 aim{0.3f, 0.35f};
  co_await shoot(drive, {aim, steps_in(seconds_to(sling_of(drive), aim, 11))});
  co_await drive.until("the perch breaks", [&] { return !is_there(drive, "perch"); }, 1);
  co_await drive.seconds(0.6);
  drive.expect("the victim's health, before the bird lands", health_of(drive, "victim")).equals(whole);
  co_await see_it_out(drive);
  drive.expect("the bird's height", place_of(drive.world(), bird).y - Yard::turf).at_most(1.5);
  drive.expect_that("what it fell on is gone", !is_there(drive, "victim"));
}

Scenarios tipping_scenarios() {
  const auto overhanging = [](float by) { return [by](World& world) { on_a_ledge(world, by); }; };
  return {with_tilt(staged("overhang_tips", "A board whose middle is past its support turns smoothly over the edge.",
                           overhanging(0.6f), watch_it_tip)),
          with_tilt(staged("supported_board_stays", "A board whose middle is over its support never tips.",
                           overhanging(-0.6f), watch_it_stay)),
          with_tilt(staged("knife_edge_settles", "A board a hair past the edge tips once, and comes to rest for good.",
                           overhanging(0.04f), watch_it_tip)),
          with_tilt(staged("knife_edge_waits_for_a_knock",
                           "A board a hair inside the edge sleeps there until a bird hits it.", overhanging(-0.06f),
                           knock_it_off)),
          staged(
              "tipping_board_breaks_glass", "A board that tips breaks a block in its path.",
              [](World& world) { on_a_ledge(world, 0.6f).block("victim", Stuff::glass, {{22.5f, 0}, {25.5f, 0.5f}}); },
              expect_wounds(at_least(1), false)),
          staged(
              "tipping_board_crushes", "A board that tips crushes a crab in its path.",
              [](World& world) { on_a_ledge(world, 0.6f).crab("victim", CrabKind::nipper, {22.9f, 0}); },
              expect_wounds(at_least(1), false))};
}

}  // namespace

Scenarios toppling_scenarios() {
  const auto board_over = [](CrabKind kind, Stuff stuff, float drop) {
    return [=](World& world) {
      in_a_pit(world, kind).block("board", stuff, Rect::at({18.5f, 2 * tuning_of(kind).radius + drop}, {3, 0.5f}));
    };
  };
  const auto two_drops = [](World& world) {
    const Yard yard = in_a_pit(world, CrabKind::bucket);
    yard.block("first", Stuff::stone, Rect::at({18.7f, 3.6f}, {1, 1}));
    yard.block("second", Stuff::wood, Rect::at({20.2f, 12}, {1, 1}));
  };
  const auto stone_on_a_plank = [](World& world) {
    const Yard yard = in_a_pit(world, CrabKind::nipper);
    yard.block("plank", Stuff::wood, Rect::at({18.5f, 1.2f}, {3, 0.5f}));
    yard.block("weight", Stuff::stone, Rect::at({19.5f, 3.9f}, {1, 1}));
  };
  const auto slanting_drop = [](World& world) {
    const Yard yard(world);
    yard.lookout();
    yard.cliff(14, 26, 0);
    yard.block("victim", Stuff::stone, Rect::around({20, 4}, {4, 0.5f}));
    world.get<Transform>(world.named("victim")).rotation = rotation_z(0.2f);
  };
  Scenarios all = tipping_scenarios();
  all.insert(
      all.end(),
      {staged("falling_board_crushes", "A board that falls on a small crab beats it outright.",
              board_over(CrabKind::nipper, Stuff::wood, 2.5f), expect_wounds(exactly(1), false)),
       staged("one_landing_one_crush", "A board that lands on the Captain, and stays, wounds him once.",
              board_over(CrabKind::captain, Stuff::wood, 2.5f), expect_wounds(exactly(1), true)),
       staged("two_ends_one_landing", "A board whose ends hit the ground one after the other is harmed once.",
              slanting_drop, expect_wounds(exactly(1), true)),
       staged("resting_board_never_crushes", "A stone board lying on a small crab does it no harm.",
              board_over(CrabKind::nipper, Stuff::stone, 0), expect_wounds(exactly(0), true)),
       staged("landings_add_up", "Two falling blocks beat a crab that outlives the first.", two_drops,
              expect_wounds(exactly(2), false)),
       staged("chain_crush", "A stone that lands on a plank crushes the crab under the plank.", stone_on_a_plank,
              expect_wounds(exactly(1), false)),
       staged("landed_bird_stays", "A bird that has landed on a board lies still there while play goes on.",
              with_a_perch, perch_a_bird),
       staged(
           "landed_bird_breaks_a_board", "When its perch breaks, a landed bird falls and breaks the board below.",
           [](World& world) { with_a_perch(world).block("victim", Stuff::wood, {{13.3f, 0}, {14.8f, 0.5f}}); },
           break_the_perch),
       staged(
           "landed_bird_crushes", "When its perch breaks, a landed bird falls and beats the crab below.",
           [](World& world) { with_a_perch(world).crab("victim", CrabKind::nipper, {14.05f, 0}); }, break_the_perch)});
  return all;
}

}  // namespace slingshot
