// Walking and running.

#include <algorithm>

#include "motor_parts.hpp"

namespace commander {
namespace {

constexpr float walking_pace = 2.6875f;
constexpr float sprinting_pace = 5.375f;

Script walk_eight_ways(Drive& drive) {
  constexpr Vec2 sticks[] = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
  constexpr float scales[] = {1, 1, 0.86f, 0.72f, 0.72f, 0.72f, 0.86f, 1};
  co_await at_time(drive, 0.3);
  for (int way = 0; way < 8; ++way) {
    drive.steer("move", sticks[way]);
    co_await drive.seconds(1);
    const Vec2 expected = direction(sticks[way] * Vec2(1, -1)) * walking_pace * scales[way];
    drive.expect("error in velocity", distance(own<Body>(drive).facts.velocity, expected)).at_most(0.01);
  }
  drive.steer("move", {});
  co_await at_time(drive, 9);
  drive.expect(drive.trace("motor.speed").peak()).at_most(walking_pace + 0.001);
  drive.expect(drive.trace("motor.moving").between(0.35, 8.3)).always(exactly(1));
  drive.expect(drive.trace("motor.moving").since(8.45)).always(exactly(0));
  drive.expect(drive.trace("motor.yaw")).always(exactly(0));
}

Script slide_along_house(Drive& drive) {
  co_await at_time(drive, 0.3);
  drive.steer("move", {0, 1});
  co_await at_time(drive, 2.3);
  const Vec2 met = own<Body>(drive).at;
  drive.expect("distance to the house's middle", met.y).near(1.55, 0.01);
  co_await at_time(drive, 2.5);
  drive.expect_that("he slides", own<Body>(drive).facts.sliding);
  drive.expect("speed stored against the wall", own<Motor>(drive).velocity.y).near(0, 0.01);
  co_await at_time(drive, 4);
  drive.expect("distance slid", distance(own<Body>(drive).at, met)).at_least(1.5);
  co_await at_time(drive, 9);
  drive.expect(drive.trace("motor.moving").since(0.35)).always(exactly(1));
  drive.expect("speed past the house", ground_speed(drive)).near(walking_pace, 0.01);
}

Script reverse_at_a_run(Drive& drive) {
  drive.steer("move", {0, 1});
  drive.hold("sprint");
  co_await drive.ticks(6);
  drive.expect("speed after 0.1 s", ground_speed(drive)).near(3, 0.001);
  co_await at_time(drive, 0.5);
  drive.steer("move", {0, -1});
  co_await drive.ticks(6);
  drive.expect("speed after braking for 0.1 s", ground_speed(drive)).near(sprinting_pace - 3.6, 0.001);
  float slowest = sprinting_pace;
  for (int tick = 0; tick < 24; ++tick) {
    co_await drive.ticks(1);
    slowest = std::min(slowest, ground_speed(drive));
  }
  drive.expect("slowest speed", slowest).at_most(0.3);
  drive.expect("speed backward", own<Motor>(drive).velocity.y).near(sprinting_pace * 0.72, 0.01);
  drive.expect(drive.trace("motor.x")).always(near(0, 1e-4));
  drive.expect(drive.trace("motor.moving").since(0.05)).always(exactly(1));
}

Script walk_and_be_drawn(Drive& drive) {
  drive.steer("move", {0, 1});
  drive.steer("turn", {-1, 0});
  co_await at_time(drive, 1);
  drive.steer("move", {});
  drive.steer("turn", {});
  co_await at_time(drive, 1.5);
  const Body& body = own<Body>(drive);
  drive.expect("metres walked", length(body.at)).at_least(2);
  drive.expect(drive.trace("motor.presented.lag")).always(at_most(walking_pace * step_seconds + 1e-4));
  drive.expect(drive.value("motor.presented.x")).near(body.at.x, 1e-4);
  drive.expect(drive.value("motor.presented.z")).near(body.at.y, 1e-4);
  drive.expect(drive.value("motor.presented.yaw")).near(to_radians(105), 1e-3);
}

Script sprint_until_winded(Drive& drive) {
  drive.hold("sprint");
  co_await at_time(drive, 0.5);
  drive.expect("stamina, standing", own<Stamina>(drive).left).equals(100);
  drive.steer("move", {0, 1});
  co_await at_time(drive, 2.5);
  drive.expect("speed", ground_speed(drive)).near(sprinting_pace, 0.001);
  drive.expect("stamina after 2 s", own<Stamina>(drive).left).near(60, 0.01);
  co_await at_time(drive, 6.2);
  drive.expect("speed when winded", ground_speed(drive)).near(walking_pace, 0.001);
  drive.expect("stamina before it recovers", own<Stamina>(drive).left).at_most(0.34);
  drive.tap("sprint");
  drive.hold("sprint");
  co_await at_time(drive, 7.15);
  drive.expect_that("he can't start with under 10 stamina", !own<Motor>(drive).sprinting);
  drive.expect("stamina after 0.9 s of recovery", own<Stamina>(drive).left).near(9, 0.5);
  co_await at_time(drive, 7.4);
  drive.expect(drive.trace("motor.sprinting").between(5.6, 7.15)).always(exactly(0));
  drive.expect_that("he starts again at 10", own<Motor>(drive).sprinting);
}

Script cross_gait_floor(Drive& drive) {
  drive.steer("move", {0, 0.05f});
  co_await drive.ticks(1);
  drive.expect_that("starting off is moving", own<Motor>(drive).moving && ground_speed(drive) < 0.6f);
  co_await at_time(drive, 0.8);
  drive.expect("the slowest walk", ground_speed(drive)).is(between(0.6, 0.7));
  drive.steer("move", {0, 1});
  co_await at_time(drive, 1.2);
  drive.steer("move", {});
  for (int tick = 0; tick < 5; ++tick) {
    co_await drive.ticks(1);
    drive.expect_that("braking, he moves while above the floor",
                      own<Motor>(drive).moving == (ground_speed(drive) >= 0.6f));
  }
  drive.expect("speed at rest", ground_speed(drive)).equals(0);
  drive.steer("move", {0, 1});
  co_await at_time(drive, 3.5);
  drive.expect_that("a wall ahead stops him, and his gait",
                    own<Body>(drive).facts.blocked && !own<Motor>(drive).moving);
  drive.expect("speed kept against the wall", length(own<Motor>(drive).velocity)).at_most(0.001);
  drive.expect(drive.trace("motor.moving").since(1.4)).at_most_times(1, exactly(0));
}

Script circle_locked_enemy(Drive& drive) {
  co_await at_time(drive, 0.2);
  drive.tap("lock");
  co_await at_time(drive, 0.5);
  const Entity enemy = own<Sight>(drive).locked;
  drive.expect_that("he has a lock", drive.world().alive(enemy));
  if (!drive.world().alive(enemy)) co_return;
  const auto toward = [&] { return drive.world().get<Body>(enemy).at - own<Body>(drive).at; };
  const float radius = length(toward());
  drive.steer("move", {1, 0});
  co_await at_time(drive, 4.5);
  drive.expect("distance after circling", length(toward())).near(radius, 0.03);
  drive.expect("angle gone round", yaw_of(toward())).near(9.2 / radius, 0.05);
  drive.expect("his facing, off the enemy", angle_delta(own<Body>(drive).yaw, yaw_of(toward()))).near(0, 0.1);
  drive.steer("move", {0, 1});
  co_await at_time(drive, 5.5);
  drive.expect("distance closed", radius - length(toward())).near(2.6, 0.15);
}

}  // namespace

void add_motor_scenarios(Book& book) {
  add_motor_probes(book);
  const auto facing_house = [](Vec2 at, float yaw) {
    return [=](World& world) {
      lay_field(world, {.pieces = {{Piece::Kind::house}}});
      spawn_commander(world, at, yaw);
    };
  };
  book.add("rpg_motor_diagonal", "Each of eight ways has its own speed, and no diagonal is faster.", stand_at_origin,
           walk_eight_ways);
  book.add("rpg_obstacle_slide", "Walking into a house at a slant, he slides along it and keeps his gait.",
           facing_house({2, 6}, to_radians(30)), slide_along_house);
  book.add("rpg_motor_reversal", "He gains 30 m/s a second, sheds 36, and reverses through a standstill.",
           stand_at_origin, reverse_at_a_run);
  book.add(
      "rpg_motor_sprint", "A sprint is twice a walk, drains stamina, and ends when there is none.",
      [](World& world) { spawn_commander(world, {0, 30}, 0); }, sprint_until_winded);
  book.add("rpg_motor_gait_floor", "His gait starts with the stick, and stops under 0.6 m/s or against a wall.",
           facing_house({0, 6}, 0), cross_gait_floor);
  book.add(
      "rpg_motor_circling", "Locked on, the stick takes him round his enemy, or closer.",
      [](World& world) {
        stand_at_origin(world);
        spawn_fighter(world, {.at = {0, -8}, .yaw = pi, .passive = true});
      },
      circle_locked_enemy);
  book.add("rpg_motor_presented_pose", "He is drawn no more than a step behind, and at rest just where he is.",
           stand_at_origin, walk_and_be_drawn);
  add_leap_scenarios(book);
  add_input_scenarios(book);
}

}  // namespace commander
