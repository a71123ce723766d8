#include <algorithm>
#include <cmath>

#include "rules/army/drill.hpp"

namespace commander {

namespace {

/// One who has long got nowhere veers off for as long, to each side by turns.
Vec2 round_obstruction(Wayfarer& wayfarer, const Body& body, Vec2 velocity) {
  constexpr int patience = army_tuning::patience_steps;
  int& steps = wayfarer.balked_steps;
  if (steps < patience) {
    steps = body.facts.blocked ? steps + 1 : std::max(steps - 1, 0);
    return velocity;
  }
  if (++steps == 2 * patience) {
    steps = 0;
    wayfarer.veer = -wayfarer.veer;
  }
  return rotated(velocity, wayfarer.veer);
}

}  // namespace

void mind_the_way(ArmyStep& now, Wayfarer& wayfarer, Vec2 at, Vec2 goal) {
  constexpr float stale_goal = 4;
  const auto is_straight_to = [&](Vec2 place) { return now.ways.is_straight(now.field, at, place); };
  Corners& detour = wayfarer.detour;
  if (is_straight_to(goal)) return detour.clear();
  while (detour.size() > 1 && is_straight_to(detour[1])) detour.erase(0);
  const bool holds = !detour.empty() && distance(wayfarer.detour_goal, goal) < stale_goal && is_straight_to(detour[0]);
  if (holds || now.searches_left <= 0) return;
  --now.searches_left;
  detour = now.ways.route(now.field, at, goal, Berth::close);
  wayfarer.detour_goal = goal;
}

Vec2 velocity_toward(Wayfarer& wayfarer, Vec2 at, Vec2 goal, float speed, Vec2 drift) {
  constexpr float corner_gap = 0.35f;
  if (!wayfarer.detour.empty() && distance(at, wayfarer.detour[0]) < corner_gap) wayfarer.detour.erase(0);
  if (!wayfarer.detour.empty()) return direction(wayfarer.detour[0] - at) * speed;
  const float near_enough = wayfarer.resting ? army_tuning::restless_gap : army_tuning::arrived_gap;
  wayfarer.resting = drift == Vec2() && distance_squared(at, goal) < near_enough * near_enough;
  return wayfarer.resting ? Vec2() : clamp_length(drift + (goal - at) * army_tuning::closing_rate, speed);
}

Vec2 out_of_commanders_way(const ArmyStep& now, const Body& body) {
  using namespace army_tuning;
  if (!now.hero_body) return {};
  const Vec2 offset = body.at - now.hero_body->at, coming = now.hero_body->facts.wanted;
  if (length_squared(offset) > lane_length * lane_length || length_squared(coming) < 0.25f ||
      are_enemies(body.team, now.hero_body->team)) {
    return {};
  }
  const Vec2 side = perpendicular(direction(coming));
  const float across = dot(offset, side);
  if (dot(offset, coming) < 0 || abs(across) > lane_half_width) return {};
  // It slows toward the lane's edge, where it would otherwise turn straight back.
  return side * std::copysign(std::min(step_aside_speed, (lane_half_width - abs(across)) * 6), across);
}

void walk_at(Wayfarer& wayfarer, Body& body, Vec2 velocity) {
  // What it is kept from doing isn't saved up, to come all at once.
  constexpr float most_strain = 1.2f;
  if (velocity == Vec2() && wayfarer.velocity == Vec2()) return;
  velocity = round_obstruction(wayfarer, body, velocity);
  const Vec2 present = approach(body.facts.velocity, wayfarer.velocity, most_strain);
  body.wanted = wayfarer.velocity = approach(present, velocity, army_tuning::acceleration * step_seconds);
  body.steering = Steering::route;
}

void turn_toward(Body& body, Vec2 way) {
  using namespace army_tuning;
  constexpr float near_enough = to_radians(1.5f);
  if (way == Vec2()) return;
  const float turn = angle_delta(body.yaw, yaw_of(way));
  if (abs(turn) < near_enough) return;
  body.yaw = wrap_angle(body.yaw + clamp(turn * turn_easing, -turn_speed, turn_speed) * step_seconds);
}

bool is_stood_on(const Crowd& crowd, Vec2 place, float radius, Entity self) {
  constexpr float still = 0.5f * step_seconds;
  bool found = false;
  crowd.each_near(place, radius, [&](const Standing& other, float) {
    found = found || (other.entity != self && length_squared(other.stride) < still * still);
  });
  return found;
}

}  // namespace commander
