// The roll and the jump.

#include "motor_parts.hpp"
#include "rules/hero/legs.hpp"
#include "rules/hero/motor_log.hpp"
#include "rules/hero/presses.hpp"

namespace commander {
namespace {

Script roll_until_tired(Drive& drive) {
  drive.tap("dodge");
  for (int step = 0; step < 24; ++step) {
    co_await drive.ticks(1);
    drive.expect_that("he is rolling", own<Act>(drive).move == Move::roll && own<Motor>(drive).roll_step == step);
    drive.expect_that("he is invulnerable in the steps that begin before 0.12 s, and no others",
                      own<Motor>(drive).invulnerable == (step <= 7));
    if (step < 13) drive.expect("speed of the tumble", length(own<Body>(drive).facts.carried)).near(6.5, 0.001);
  }
  co_await drive.ticks(1);
  drive.expect_that("it is over in 0.4 s", !own<Act>(drive).busy() && own<Motor>(drive).roll_step < 0);
  drive.expect("distance ahead, with no stick", -own<Body>(drive).at.y).near(1.43, 0.001);
  drive.expect("stamina", own<Stamina>(drive).left).equals(82);

  drive.steer("move", {1, 0});
  co_await drive.seconds(0.2);
  const float from = own<Body>(drive).at.x;
  drive.tap("dodge");
  co_await drive.ticks(13);
  drive.expect("distance sideways, from a walk", own<Body>(drive).at.x - from).near(6.5 * 13 / 60, 0.001);
  co_await drive.ticks(8);
  drive.expect("speed getting up", ground_speed(drive)).near(0.86, 0.001);
  for (int roll = 0; roll < 4; ++roll) {
    drive.tap("dodge");
    co_await drive.seconds(0.45);
  }
  const EdgeCounts counts = drive.world().resource<Edges>().of(Button::dodge);
  drive.expect("rolls", counts.consumed).equals(5);
  drive.expect("rolls refused for want of stamina", counts.refused).equals(1);
}

Script jump_and_steer(Drive& drive) {
  drive.tap("jump");
  co_await drive.ticks(29);
  drive.expect("height", own<Body>(drive).lift).near(0.72, 0.001);
  drive.steer("move", {0, 1});
  co_await drive.ticks(15);
  drive.expect("speed after 0.25 s of steering in the air", ground_speed(drive)).near(1, 0.001);
  co_await drive.until("he lands", [&] { return !own<Motor>(drive).airborne; });
  drive.expect("seconds in the air", drive.now()).near(0.96, step_seconds);
  drive.expect_that("he stands", own<Body>(drive).lift == 0 && !own<Act>(drive).busy());
  drive.expect("stamina", own<Stamina>(drive).left).is(between(90, 92.5));
}

/// A roll frees him 24 steps after it began, and a jump 58.
Script press_leaps_early(Drive& drive) {
  struct Case {
    const char* first;
    int steps_between;
    const char* second;
    Move expected;
  };
  constexpr Case cases[] = {{"dodge", 12, "jump", Move::jump},
                            {"dodge", 11, "jump", Move::none},
                            {"jump", 46, "dodge", Move::roll},
                            {"jump", 45, "dodge", Move::none}};
  for (const Case& each : cases) {
    drive.tap(each.first);
    co_await drive.ticks(each.steps_between);
    drive.tap(each.second);
    co_await drive.ticks(15);
    drive.expect_that("a press waits for 0.2 s, and not a step longer", own<Act>(drive).move == each.expected);
    co_await drive.seconds(1);
  }
  const BufferCounts counts = own<Legs>(drive).buffer.counts;
  drive.expect("buffered", counts.buffered).equals(4);
  drive.expect("expired", counts.expired).equals(2);
  drive.expect("accepted", counts.accepted).equals(6);
}

Script jump_at_house(Drive& drive) {
  constexpr Vec2 sticks[] = {{0, 1}, {0.25f, 0.5f}, {0, -1}};
  for (int jump = 0; jump < 3; ++jump) {
    co_await at_time(drive, 0.3 + 2.5 * jump);
    drive.steer("move", sticks[jump]);
    co_await drive.seconds(0.3);
    drive.tap("jump");
    co_await drive.seconds(0.9);
    drive.expect_that("he is in the air", own<Motor>(drive).airborne);
    if (jump < 2) drive.expect("distance to the house's middle", own<Body>(drive).at.y).near(1.55, 0.01);
    drive.steer("move", {});
  }
  co_await at_time(drive, 8);
  drive.expect("clean landings", own<MotorLog>(drive).clean_landings).equals(3);
  drive.expect(drive.trace("motor.walkable")).always(exactly(1));
  drive.expect("distance from the house at the end", own<Body>(drive).at.y).at_least(3);
}

}  // namespace

void add_leap_scenarios(Book& book) {
  book.add("rpg_motor_roll", "A roll goes 1.43 m, is invulnerable for 0.12 s, and costs stamina.", stand_at_origin,
           roll_until_tired);
  book.add("rpg_motor_jump", "A jump is 0.72 m high and 0.96 s long, and can be steered a little.", stand_at_origin,
           jump_and_steer);
  book.add("rpg_motor_buffers", "A roll or a jump that is asked for up to 0.2 s early still happens.", stand_at_origin,
           press_leaps_early);
  book.add(
      "rpg_jump_into_facade", "Jumps at, along and away from a house all land cleanly.",
      [](World& world) {
        lay_field(world, {.pieces = {{Piece::Kind::house}}});
        spawn_commander(world, {0, 3.5f}, 0);
      },
      jump_at_house);
}

}  // namespace commander
