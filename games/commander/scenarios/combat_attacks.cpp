// Presses, the buffer, and what one swing does.

#include "combat_parts.hpp"

namespace commander {
namespace {

Script press_and_hold_attack(Drive& drive) {
  for (const double time : {0.6, 2.1, 3.6}) co_await tap_at_time(drive, time, "attack");
  co_await at_time(drive, 4.9);
  drive.expect("attacks for three taps", outcomes_in(drive).accepted).equals(3);
  co_await at_time(drive, 5);
  drive.hold("attack");
  co_await at_time(drive, 7.6);
  drive.release("attack");
  co_await at_time(drive, 8.5);
  drive.expect("attacks for a held button", outcomes_in(drive).accepted - 3).equals(1);
  drive.expect("expired", outcomes_in(drive).expired).equals(0);
}

Script press_early_and_late(Drive& drive) {
  co_await tap_at_time(drive, 0.6, "attack");
  co_await tap_at_time(drive, 1.02, "attack");
  co_await at_time(drive, 2.4);
  drive.expect("buffered", outcomes_in(drive).buffered).equals(1);
  drive.expect("accepted, with the late press", outcomes_in(drive).accepted).equals(2);
  co_await tap_at_time(drive, 3.5, "attack");
  co_await tap_at_time(drive, 3.75, "attack");
  co_await at_time(drive, 5.6);
  drive.expect("expired", outcomes_in(drive).expired).equals(1);
  drive.expect("accepted, without the early press", outcomes_in(drive).accepted).equals(3);
  drive.expect("overflow", outcomes_in(drive).overflow).equals(0);

  drive.tap("dodge");
  co_await drive.ticks(2);
  drive.hold("attack");
  co_await drive.seconds(0.45);
  drive.expect("accepted, with one held through a roll", outcomes_in(drive).accepted).equals(4);
  drive.release("attack");
  co_await drive.ticks(1);
  for (const char* button : {"attack", "heavy", "bash", "rush", "stance"}) drive.tap(button);
  co_await drive.seconds(0.3);
  drive.expect("overflow, of five presses at once", outcomes_in(drive).overflow).equals(1);
}

Script swing_at_nothing(Drive& drive, double first, double second) {
  co_await tap_at_time(drive, first, "attack");
  co_await tap_at_time(drive, second, "attack");
  co_await drive.seconds(1);
  drive.expect("accepted", outcomes_in(drive).accepted).equals(2);
  drive.expect("damage", enemy_health_lost(drive.world())).equals(0);
  drive.expect_that("he is idle", !own<Act>(drive).busy());
}

Script swing_at_house(Drive& drive) {
  drive.steer("move", {0, 1});
  co_await swing_at_nothing(drive, 3, 5);
  drive.expect("his distance from the house's middle", length(own<Body>(drive).at)).at_most(1.9);
  const Vec2 round_corner = drive.world().get<Body>(enemies_in(drive.world()).back()).at;
  drive.expect("his distance from the enemy round the corner", distance(own<Body>(drive).at, round_corner))
      .at_most(spec_of(Move::slash_left).reach);
}

Script swing_until_spent(Drive& drive) {
  for (int press = 0; press < 12; ++press) co_await tap_at_time(drive, 0.6 + 0.85 * press, "attack");
  co_await at_time(drive, 11);
  drive.expect("refused", outcomes_in(drive).refused).at_least(1);
  const int accepted = outcomes_in(drive).accepted;
  co_await tap_at_time(drive, 13.2, "attack");
  co_await at_time(drive, 14);
  drive.expect("accepted after a rest", outcomes_in(drive).accepted - accepted).equals(1);
}

Script lunge_at_enemy(Drive& drive) {
  for (const double time : {0.6, 2.2, 3.8}) co_await tap_at_time(drive, time, "attack");
  co_await drive.seconds(1);
  drive.expect("metres carried", -own<Body>(drive).at.y).at_least(0.3);
  drive.expect("hits", own<Arms>(drive).hits_landed).equals(3);
  drive.expect("gap", distance(own<Body>(drive).at, first_enemy<Body>(drive).at)).at_least(1.1);
}

/// Leaves how many steps the move took in `steps`.
Script time_swing(Drive& drive, const char* button, float swipe, double& steps) {
  for (int step = 0; step < 15; ++step) {
    swipe_view(drive, {swipe * step_seconds, 0});
    if (step == 14) drive.tap(button);
    co_await drive.ticks(1);
  }
  const double began = drive.now();
  co_await await_rest(drive);
  steps = (drive.now() - began) * steps_per_second - 1;
}

Script swipe_and_swing(Drive& drive) {
  double steps = 0;
  co_await time_swing(drive, "attack", 0, steps);
  drive.expect("steps in a plain slash", steps).near(0.72 * 60, 1);
  co_await time_swing(drive, "attack", 20, steps);
  drive.expect("steps in a swiped slash", steps).near(0.72 * 60 / 1.35, 1.1);
  co_await drive.seconds(1);
  co_await time_swing(drive, "heavy", 20, steps);
  drive.expect("steps in a swiped heavy blow", steps).near(0.88 * 60, 1);
}

Script swing_tired(Drive& drive) {
  double steps = 0;
  co_await time_swing(drive, "attack", 0, steps);
  drive.expect("steps in a tired slash", steps).near(0.72 * 60 / 0.85, 1);
  drive.expect("damage", enemy_health_lost(drive.world())).near(66 * 0.7, 0.01);
}

Script turn_through_swing(Drive& drive) {
  const ActionMarks marks = marks_of(Move::slash_left);
  double turned[5] = {};
  co_await tap_at_time(drive, 0.1, "attack");
  do {
    const float yaw = own<Body>(drive).yaw;
    swipe_view(drive, {0.03f, 0});
    co_await drive.ticks(1);
    const ActionWindow window = interruption_at(marks, own<Act>(drive).phase).window;
    turned[static_cast<int>(window)] += angle_delta(yaw, own<Body>(drive).yaw);
  } while (own<Act>(drive).phase < marks.chain && drive.now() < 2);
  drive.expect("turn in 17 steps of wind-up", turned[0]).near(17 * 0.03, 0.01);
  drive.expect("turn in 3 steps of early strike", turned[1]).is(between(0.03, 0.07));
  drive.expect("turn once committed", turned[2] + turned[3]).equals(0);
}

Script cut_swing_short(Drive& drive, float phase, const char* button, Move expected) {
  drive.tap("attack");
  co_await drive.ticks(1);
  co_await drive.until("the swing gets there", [&] { return own<Act>(drive).phase >= phase; }, 2);
  drive.hold(button);
  co_await drive.ticks(1);
  const bool cut = !is_commander_cut(own<Act>(drive).move);
  drive.expect_that(fmt::format("{} at {} gives {}", button, phase, spec_of(expected).name),
                    expected == Move::none ? !cut : own<Act>(drive).move == expected);
  drive.release(button);
  co_await drive.seconds(0.2);
  co_await await_rest(drive);
  co_await drive.until("the chain is forgotten", [&] { return own<Arms>(drive).combo == 0; }, 2);
}

Script cancel_swings(Drive& drive) {
  co_await cut_swing_short(drive, 0.1f, "guard", Move::guard);
  co_await cut_swing_short(drive, 0.38f, "guard", Move::none);
  co_await cut_swing_short(drive, 0.58f, "guard", Move::guard);
  co_await cut_swing_short(drive, 0.38f, "dodge", Move::roll);
  co_await cut_swing_short(drive, 0.46f, "dodge", Move::none);
}

Script watch_hit_pause(Drive& drive) {
  co_await tap_at_time(drive, 0.1, "attack");
  co_await drive.until("the blow lands", [&] { return own<Arms>(drive).hits_landed > 0; }, 1);
  const Entity walker = enemies_in(drive.world()).back();
  int paused = 0;
  for (; own<Fighter>(drive).hit_pause > 0; ++paused) {
    const float phase = own<Act>(drive).phase;
    const Vec2 at = drive.world().get<Body>(walker).at;
    co_await drive.ticks(1);
    drive.expect("the swing's progress", own<Act>(drive).phase - phase).near(step_seconds / 0.72, 1e-5);
    drive.expect("another's stride", distance(at, drive.world().get<Body>(walker).at)).at_least(0.02);
    drive.expect("time scale", drive.world().time().scale).equals(1);
  }
  drive.expect("steps of hit pause", paused).equals(3);
}

}  // namespace

void add_attack_scenarios(Book& book) {
  book.add("rpg_one_press_one_attack", "Each press is one attack, however long it is held.", Bout{},
           press_and_hold_attack);
  book.add("rpg_attack_buffer_window", "A press waits 0.15 s for the chain, or all through a roll if it is held.",
           Bout{}, press_early_and_late);
  book.add("rpg_attack_whiff_recovery", "A miss hurts nobody, and he recovers.",
           Bout{.enemies = {{0, -22}}, .passive = true},
           [](Drive& drive) { return swing_at_nothing(drive, 0.6, 3.2); });
  const auto behind = [](Piece::Kind kind, Bout bout) {
    return [kind, bout = std::move(bout)](World& world) {
      lay_field(world, {.pieces = {{kind}}});
      bout(world);
    };
  };
  book.add("rpg_attack_wall_contact", "No blow passes through a house, or cuts its corner.",
           behind(Piece::Kind::house, {.enemies = {{0, -2.6f}, {1.54f, 0.7f}}, .passive = true, .at = {0, 4}}),
           swing_at_house);
  book.add("rpg_attack_thin_wall", "A wall stops a blow at an enemy who is well within reach.",
           behind(Piece::Kind::wall, {.enemies = {{0, -0.7f}}, .passive = true, .at = {0, 0.7f}}),
           [](Drive& drive) { return swing_at_nothing(drive, 0.1, 1); });
  book.add("rpg_stamina_refusal_and_recovery", "Swinging on and on is refused in the end, and rest mends that.", Bout{},
           swing_until_spent);
  book.add("rpg_strike_lunge", "A swing carries him to an enemy just out of reach, and no nearer than he should be.",
           Bout{.enemies = {{0, -2.6f}}, .passive = true}, lunge_at_enemy);
  book.add("rpg_swing_speed", "A swipe of the view quickens a light attack by up to 35%, and never a heavy one.",
           Bout{}, swipe_and_swing);
  book.add("rpg_tired_swing", "Under 20 stamina a swing is slower and weaker.",
           Bout{.enemies = {{0, -1.5f}}, .passive = true, .stamina = 14}, swing_tired);
  book.add("rpg_attack_redirect", "He can aim a wind-up, nudge an early strike, and not turn once committed.", Bout{},
           turn_through_swing);
  book.add("rpg_attack_cancels", "The guard cuts short a wind-up or a recovery, and a roll all but the committed part.",
           Bout{.stamina = 600}, cancel_swings);
  book.add(
      "rpg_hit_pause", "Hit pause lasts 0.045 s, and stops neither his swing nor anybody else.",
      [](World& world) {
        Bout{.enemies = {{0, -1.5f}}, .passive = true}(world);
        spawn_fighter(world, {.at = {0, 4.8f}});
      },
      watch_hit_pause);
}

}  // namespace commander
