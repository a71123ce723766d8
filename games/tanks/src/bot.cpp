#include <algorithm>

#include "tanks.hpp"

namespace tanks {
namespace {

constexpr float warning_seconds = 0.8f, longest_shot = 3.2f;
constexpr int angles_tried = 24;

/// Which way to get clear of a shell that is about to hit.
std::optional<Vec2> way_out(const World& world, Entity tank, Vec2 at) {
  std::optional<Vec2> way;
  world.each([&](Entity entity, Shell shell) {
    const Entity shooter = body_of(world, seat_of(world, entity));
    fly(world.resource<Maze>(), shell, shell_speed * std::min(warning_seconds, shell.seconds_left),
        [&](Vec2 from, float length) {
          if (tank_struck(world, shell, from, length, shooter, 0.08f) != tank) return true;
          way = perpendicular(shell.heading) * (cross(shell.heading, at - from) < 0 ? -1.f : 1.f);
          return false;
        });
  });
  return way;
}

/// Of the angles whose shell would hit someone else first, the one with the least turning and flying to do.
std::optional<float> best_shot(const World& world, Entity tank, Vec2 at, float facing, float toward_foe) {
  std::optional<float> best;
  float least = 1e9f;
  for (int tried = 0; tried <= angles_tried; ++tried) {
    const float angle = tried == 0 ? toward_foe : facing + tau * static_cast<float>(tried) / angles_tried;
    float cost = 2 * abs(angle_delta(facing, angle));
    Shell shell{.at = at, .heading = from_angle(angle)};
    fly(world.resource<Maze>(), shell, longest_shot, [&](Vec2 from, float length) {
      const Entity struck = tank_struck(world, shell, from, length, tank);
      if (struck && struck != tank && cost < least) best = angle, least = cost;
      cost += length + 1;
      return !struck;
    });
  }
  return best;
}

Plan think(const World& world, Entity tank, BotBrain& brain, Vec2 at, float facing) {
  const auto steps = world.resource<Maze>().steps_from(Maze::cell_at(at));
  const auto far = [&](const std::optional<Vec2>& place) {
    return place ? static_cast<float>(steps[Maze::cell_at(*place)]) : 1e9f;
  };
  std::optional<Vec2> foe, crate;
  world.each([&](Entity other, const Hull& hull, const Transform& place) {
    if (other != tank && hull.alive && far(place.xy()) < far(foe)) foe = place.xy();
  });
  world.each<With<Crate>>([&](const Transform& place) { crate = far(place.xy()) < far(crate) ? place.xy() : crate; });
  const auto shot = best_shot(world, tank, at, facing, angle_of(foe.value_or(at) - at));
  const auto escape = way_out(world, tank, at);
  const auto aim =
      static_cast<Plan::Aim>(std::max(0, brain.choose({1, 8 / (1 + far(crate)), shot ? 3.f : 0, escape ? 9.f : 0})));
  if (aim == Plan::Aim::dodge) return {aim, {}, angle_of(escape.value_or(at))};
  if (aim == Plan::Aim::shoot) return {aim, {}, brain.aim({}, from_angle(shot.value_or(0)))};
  return {aim, (aim == Plan::Aim::fetch ? crate : foe).value_or(at)};
}

}  // namespace

Order bot_order(const World& world, Entity tank, BotBrain& brain, Plan& plan) {
  const Vec2 at = world.get<Transform>(tank).xy();
  const float facing = angle_z(world.get<Transform>(tank).rotation);
  if (brain.thinks) plan = think(world, tank, brain, at, facing);
  if (plan.aim <= Plan::Aim::fetch) {
    const Maze& maze = world.resource<Maze>();
    const auto steps = maze.steps_from(Maze::cell_at(plan.goal));
    const int next = std::ranges::min(maze.neighbours[Maze::cell_at(at)], {}, [&](int cell) { return steps[cell]; });
    const Vec2 waypoint = steps[Maze::cell_at(at)] == 0 ? plan.goal : Maze::center_of(next);
    if (waypoint == at) return {};
    plan.angle = angle_of(waypoint - at);
  }
  const bool backs = plan.aim == Plan::Aim::dodge && abs(angle_delta(facing, plan.angle)) > pi / 2;
  const float turn = angle_delta(facing, plan.angle + (backs ? pi : 0));
  const bool shoots = plan.aim == Plan::Aim::shoot, fires = shoots && abs(turn) < 0.04f;
  // One shell for each thought, and then it moves on.
  if (fires) plan = {.goal = at};
  const float drive = shoots || (abs(turn) > 0.7f && plan.aim != Plan::Aim::dodge) ? 0.f : backs ? -1.f : 1.f;
  return {drive, clamp(20 * turn, -turn_speed, turn_speed), fires};
}

}  // namespace tanks
