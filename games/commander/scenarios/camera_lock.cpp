#include <cmath>

#include "camera.hpp"
#include "rules/army/army.hpp"
#include "rules/sight/targeting.hpp"

namespace commander {
namespace {

const Sight& sight_in(const Drive& drive) { return drive.world().get<Sight>(hero_of(drive.world())); }

/// The enemies of these scenarios stand still, and each has an x of its own.
void expect_locked_at(Drive& drive, float x) {
  const Body* body = drive.world().find<Body>(sight_in(drive).locked);
  drive.expect("the locked enemy's x", body != nullptr ? body->at.x : NAN, "wrong_target").near(x, 0.4);
}

void expect_lock_events(Drive& drive, LockChanged::What what, int count) {
  drive
      .expect(fmt::format("the lock's events of kind {}", static_cast<int>(what)),
              drive.world().resource<LockTally>().of(what), "wrong_lock_events")
      .equals(count);
}

Script tap_and_wait(Drive& drive, const char* button, double seconds) {
  drive.tap(button);
  co_await drive.seconds(seconds);
}

void stage_lock_deaths(World& world) {
  lay_field(world, {.pieces = {{Piece::Kind::house, {0, -8.6f}}}});
  spawn_commander(world, {}, 0);
  spawn_still_foe(world, {0, -11.2f}, 4000);
  // A swordsman is on his way to each of the others, and will strike after about three seconds.
  for (const Vec2 at : {Vec2(1.6f, -6), Vec2(-4, -6)}) {
    const Entity doomed = spawn_still_foe(world, at, 1);
    const Vec2 away{at.x > 0 ? 7.5f : -7.5f, 0};
    spawn_squad(world, {.at = at + away,
                        .yaw = yaw_of(-away),
                        .count = 1,
                        .columns = 1,
                        .order = {.kind = Order::Kind::attack, .to = at, .target = doomed}});
  }
}

Script lock_until_they_die(Drive& drive) {
  co_await at_time(drive, 0.5);
  drive.tap("lock");
  co_await at_time(drive, 1.5);
  expect_locked_at(drive, 1.6f);
  co_await at_time(drive, 1.6);
  drive.tap("cycle");
  co_await at_time(drive, 2.9);
  expect_locked_at(drive, -4);
  drive.picture("locked");
  co_await at_time(drive, 7);
  drive.expect(drive.trace("camera.locked").between(0.7, 2.9)).always(exactly(1));
  drive.expect(drive.trace("camera.locked").since(4)).always(exactly(0));
  expect_lock_events(drive, LockChanged::What::lost, 1);
  int living = 0;
  drive.world().each([&](const Body& body, const Fighter& fighter) {
    living += body.team == Team::theirs && fighter.alive() ? 1 : 0;
  });
  drive.expect("the enemies left", living).equals(1);
}

void stage_lock_choices(World& world) {
  spawn_commander(world, {}, 0);
  spawn_fighter(world, {.team = Team::ours, .at = {0.9f, -5}, .passive = true});
  // The first is the nearest, the second the nearest to the middle, and the last two out of reach.
  for (const Vec2 at : {Vec2(-2, -3.5f), Vec2(2, -10), Vec2(4.5f, -7), Vec2(3.2f, -12.5f), Vec2(-6, 1)}) {
    spawn_still_foe(world, at);
  }
}

Script cycle_round(Drive& drive) {
  co_await tap_and_wait(drive, "lock", 0.4);
  expect_locked_at(drive, 2);
  co_await tap_and_wait(drive, "cycle", 0.4);
  expect_locked_at(drive, 4.5f);
  co_await tap_and_wait(drive, "cycle", 0.8);
  expect_locked_at(drive, -2);
  co_await tap_and_wait(drive, "cycle", 0.4);
  expect_locked_at(drive, 2);
  expect_lock_events(drive, LockChanged::What::locked, 4);
}

void stage_lock_aside(World& world) {
  spawn_commander(world, {}, 0);
  spawn_still_foe(world, {-5, -5});
}

Script lock_beside_free_look(Drive& drive) {
  const auto yaw = [&] { return to_degrees(sight_in(drive).yaw); };
  co_await tap_and_wait(drive, "lock", 0.1);
  drive.expect("the yaw, at 220 degrees a second", yaw()).near(22, 0.5);
  co_await drive.seconds(1);
  drive.expect("the lock's yaw", yaw()).near(45, 0.1);
  flick_view(drive, 27);
  co_await drive.seconds(0.35);
  drive.expect("the yaw, while the spring rests", yaw()).near(72, 0.1);
  co_await drive.seconds(0.8);
  drive.expect("the yaw, drawn back", yaw()).near(45, 0.1);
  drive.expect("the free yaw", sight_in(drive).free_yaw).equals(0);
  drive.expect(drive.trace("camera.locked").since(0.05)).always(exactly(1));
  co_await tap_and_wait(drive, "lock", 1.3);
  drive.expect("the yaw, back at free look", yaw()).equals(0);

  co_await tap_and_wait(drive, "lock", 1);
  drive.steer("move", {0, 1});
  co_await tap_and_wait(drive, "lock", 0.5);
  drive.expect("the yaw, kept as he walks on", yaw()).near(45, 0.1);
  drive.steer("move", {});
  flick_view(drive, 180);
  co_await drive.seconds(0.1);
  co_await tap_and_wait(drive, "lock", 0.1);
  expect_lock_events(drive, LockChanged::What::refused, 1);
}

void stage_lock_by_a_house(World& world) {
  lay_field(world, {.pieces = {{Piece::Kind::house, {3.5f, -4.5f}}}});
  spawn_commander(world, {}, 0);
  spawn_still_foe(world, {0, -8});
}

Script break_off_each_way(Drive& drive) {
  struct Way {
    Vec2 move;
    bool sprint, dodge;
    float flick;
    bool drops;
  };
  constexpr Way ways[] = {{{0, -1}, false, false, 0, false}, {{-1, 0}, false, true, 0, false},
                          {{0, 1}, true, false, 0, false},   {{0, -1}, true, false, 0, true},
                          {{0, -1}, false, true, 0, true},   {{0, 1}, true, true, 0, true},
                          {{0, 1}, true, false, 100, true}};
  for (const Way& way : ways) {
    if (!sight_in(drive).locked) co_await tap_and_wait(drive, "lock", 0.1);
    expect_locked_at(drive, 0);
    drive.steer("move", way.move);
    drive.controls().hold("sprint", way.sprint);
    if (way.dodge) drive.tap("dodge");
    flick_view(drive, way.flick);
    co_await drive.seconds(0.1);
    drive.expect(fmt::format("whether way {} kept the lock", &way - ways), sight_in(drive).locked ? 1 : 0)
        .equals(way.drops ? 0 : 1);
    drive.steer("move", {});
    drive.release("sprint");
    co_await drive.seconds(0.4);
  }
  expect_lock_events(drive, LockChanged::What::released, 4);
}

Script lose_sight_and_range(Drive& drive) {
  const World& world = drive.world();
  const auto lost = [&] { return !sight_in(drive).locked; };
  const auto hero_at = [&] { return world.get<Body>(hero_of(world)).at; };
  const auto hidden = [&] { return !field_of(world).in_sight(raised(hero_at(), 1.65f), {0, 1.65f, -8}); };
  co_await tap_and_wait(drive, "lock", 0.1);
  drive.steer("move", {1, 0});
  co_await drive.until("the house hides the enemy", hidden);
  const double since = drive.now();
  co_await drive.until("the lock is lost", lost);
  drive.expect("the time hidden", drive.now() - since).near(0.35, 0.02);

  drive.steer("move", {-1, 0});
  co_await drive.seconds(1);
  drive.steer("move", {0, -1});
  co_await tap_and_wait(drive, "lock", 0.1);
  co_await drive.until("the lock is lost", lost);
  drive.expect("the distance", distance(hero_at(), Vec2(0, -8))).is(between(18.2, 18.5));
  expect_lock_events(drive, LockChanged::What::lost, 2);
}

}  // namespace

void add_lock_scenarios(Book& book) {
  add_shot(
      book, "rpg_lock_occlusion_death_cycle",
      "A lock takes only enemies in sight, and when they have been cut down it ends, and doesn't jump to a hidden one.",
      stage_lock_deaths, lock_until_they_die);
  add_shot(book, "rpg_lock_cycle_order",
           "A lock takes the enemy nearest the middle, and cycles to the right and round.", stage_lock_choices,
           cycle_round);
  add_shot(book, "rpg_lock_own_yaw",
           "A lock turns a yaw of its own, gives way to the mouse, and leaves free look alone.", stage_lock_aside,
           lock_beside_free_look);
  add_shot(book, "rpg_lock_break_off", "Sprinting or rolling away ends a lock. Backing, or rolling aside, doesn't.",
           stage_lock_by_a_house, break_off_each_way);
  add_shot(book, "rpg_lock_lost", "A lock is lost behind a house, and beyond 18 m.", stage_lock_by_a_house,
           lose_sight_and_range);
}

}  // namespace commander
