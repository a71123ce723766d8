#include "staging.hpp"

namespace dungeon {
namespace {

/// Pixels a second.
constexpr double hero_pace = 3.2 * 60;

void stand_left(World& world, const Knobs&) { begin_at(world, middle() - Vec2(200, 100)); }

Script walk_right(Drive& drive) {
  drive.steer("move", {1, 0});
  co_await drive.seconds(2);
  drive.expect("the distance walked", hero_place(drive).x - (middle().x - 200)).near(2 * hero_pace, 0.01);
  drive.expect(drive.trace("hero.x")).rate(near(hero_pace, 0.05));
  // The drive wakes within a frame, which isn't counted yet.
  drive.expect("the seconds that it took on screen", drive.seconds_shown()).near(2, 0.04);
}

Script walk_diagonally(Drive& drive) {
  const Vec2 from = hero_place(drive);
  drive.steer("move", {1, 1});
  co_await drive.seconds(1);
  drive.expect("the distance walked", distance(hero_place(drive), from)).near(hero_pace, 0.01);
}

Script press_into_the_wall(Drive& drive) {
  drive.steer("move", {1, -1});
  co_await drive.seconds(2);
  const double against_the_wall = room_inside.min.y + 13;
  drive.expect(drive.trace("hero.y"))
      .always(at_least(against_the_wall - 0.01))
      .within(1, near(against_the_wall, 0.01))
      .no_pumping(0, 0.01);
  drive.expect(drive.trace("hero.x")).rate(at_least(0.7 * hero_pace));
}

}  // namespace

std::vector<Scenario> movement_scenarios() {
  return {
      {.id = "pace_at_144",
       .claim = "The hero walks 192 pixels a second on a 144 Hz screen.",
       .scene = stand_left,
       .fps = 144,
       .drive = walk_right},
      {.id = "pace_through_hitches",
       .claim = "The hero keeps that pace at 30 frames a second, through long frames.",
       .scene = stand_left,
       .fps = 30,
       .hitches = {{.at_seconds = 0.5, .frame_ms = 50}, {.at_seconds = 1.2, .frame_ms = 80}},
       .drive = walk_right},
      {.id = "diagonal_pace",
       .claim = "Walking diagonally is no faster.",
       .scene = stand_left,
       .drive = walk_diagonally},
      {.id = "wall_slide",
       .claim = "Pressing into a wall slides along it, with no shudder.",
       .scene =
           [](World& world, const Knobs&) {
             begin_at(world, middle() - Vec2(200, 100));
             place_dummy(world, middle() + Vec2(200, 150));
           },
       .drive = press_into_the_wall},
  };
}

}  // namespace dungeon
