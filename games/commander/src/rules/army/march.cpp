#include <algorithm>
#include <cmath>
#include <utility>

#include "rules/army/drill.hpp"

namespace commander {
namespace {

/// Returns the turn that is left.
float wheel_toward(World& world, Entity entity, Squad& squad, Drill& drill, Vec2 way) {
  using namespace army_tuning;
  const float turn = angle_delta(squad.yaw, yaw_of(way));
  if (abs(turn) < 1e-3f) return 0;
  const bool faces_about = abs(turn) > widest_wheel;
  // The outer file sets the pace of a wheel.
  const float arm = std::max(width_of(squad) / 2, 1.f);
  const float outer_pace =
      std::min(wheeling_pace * spec_of(squad.kind).speed, std::sqrt(2 * march_acceleration * abs(turn) * arm));
  const float rate =
      approach(drill.last_wheel, std::copysign(outer_pace / arm, turn), march_acceleration / arm * step_seconds);
  const float made = faces_about ? turn : clamp(rate * step_seconds, -abs(turn), abs(turn));
  squad.yaw = wrap_angle(squad.yaw + made);
  drill.forward = forward_of(squad.yaw);
  if (faces_about) {
    give_places(world, entity);
    drill.pace = 0;
  } else {
    drill.wheel = made / step_seconds;
  }
  return turn - made;
}

void follow_route(World& world, Entity entity, Squad& squad, Drill& drill) {
  using namespace army_tuning;
  const Vec2 corner = drill.route[0], way = direction(corner - squad.anchor);
  const float to_end = distance(squad.anchor, drill.route.back());
  // It begins to wheel before a corner, and pays no heed to a short leg.
  const bool looks_past = drill.route.size() > 1 && distance(squad.anchor, corner) < shortest_march;
  const Vec2 heading = (looks_past ? drill.route[1] : corner) - squad.anchor;
  const float turn = to_end > shortest_march ? wheel_toward(world, entity, squad, drill, heading) : 0;

  // Only what it had along its new way is kept, since its members can't turn on the spot.
  drill.pace *= std::max(dot(std::exchange(drill.way, way), way), 0.f);
  const float tidiness = lerp(1, slowest_march, smoothstep(tidy_lag, ragged_lag, drill.lag));
  const float squareness = lerp(1, slowest_march, smoothstep(0.02f, 0.6f, abs(turn)));
  const float stopping = std::sqrt(2 * march_acceleration * to_end) + 0.1f;
  const float pace = std::min(spec_of(squad.kind).speed * std::min(tidiness, squareness), stopping);
  drill.pace = std::min(approach(drill.pace, pace, march_acceleration * step_seconds), stopping);
  drill.velocity = way * drill.pace;
  squad.anchor = approach(squad.anchor, corner, drill.pace * step_seconds);
  if (squad.anchor == corner) drill.route.erase(0);
}

void halt_squad(Squad& squad, Drill& drill) {
  squad.order = {.to = squad.anchor, .facing = squad.order.facing};
  drill.route.clear();
}

/// Returns whether it has a route to follow.
bool keep_route(ArmyStep& now, Squad& squad, Drill& drill) {
  constexpr float stale_goal = 3, arrived = 0.05f;
  Order& order = squad.order;
  if (order.kind == Order::Kind::attack) {
    const std::optional<Vec2> target = whereabouts_of(now.world, order.target);
    if (!target) {
      halt_squad(squad, drill);
      return false;
    }
    order.to = *target;
    if (distance(order.to, drill.route_goal) > stale_goal) drill.route.clear();
  }
  if (!drill.route.empty()) return true;
  if (distance(squad.anchor, now.ways.nearest_to(now.field, order.to, squad.anchor)) < arrived) {
    if (order.kind != Order::Kind::attack) halt_squad(squad, drill);
    return false;
  }
  // A squad's search may be a long one, so it has the step to itself.
  if (now.searches_left <= 0) return false;
  now.searches_left = 0;
  drill.route = now.ways.route(now.field, squad.anchor, order.to, Berth::wide);
  drill.route_goal = order.to;
  return true;
}

}  // namespace

void march_squad(ArmyStep& now, Entity entity, Squad& squad, Drill& drill) {
  drill.velocity = {};
  drill.last_wheel = std::exchange(drill.wheel, 0);
  const bool holds = squad.order.kind == Order::Kind::hold;
  if (!is_armed(squad.kind)) {
    // Workers and sheep keep no formation, and each finds its own way to their new place.
    if (!holds && squad.order.kind != Order::Kind::attack) {
      squad.anchor = now.ways.nearest_to(now.field, squad.order.to, squad.middle);
    }
    return halt_squad(squad, drill);
  }

  if (squad.fighting) {
    drill.pace = 0;
    if (!now.is_turn_of(entity)) return;
    if (squad.kind != Kind::archer) {
      drill.placed = 0;
      // It forms up again wherever the fight has taken it.
      if (!holds) squad.anchor = now.ways.nearest_to(now.field, squad.middle, squad.anchor);
      drill.route.clear();
    }
    return;
  }

  if (drill.placed != squad.living && now.is_turn_of(entity)) give_places(now.world, entity);
  if (!holds && now.phase == Phase::battle && keep_route(now, squad, drill)) {
    return follow_route(now.world, entity, squad, drill);
  }
  drill.pace = 0;
  if (holds && squad.order.facing != Vec2()) wheel_toward(now.world, entity, squad, drill, squad.order.facing);
}

}  // namespace commander
