#include "rules/grapple/targets.hpp"

#include <tuple>

#include "rules/combat/pressure.hpp"
#include "rules/world/section.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {

Entity spawn_anchor(World& world, Vec2 at, Anchor anchor) {
  return world.spawn(InSection{}, Transform::at(at), anchor, GrappleTarget{});
}

void blink_anchors(World& world) {
  const u64 step = world.time().step;
  world.each([&](const Anchor& anchor, GrappleTarget& target) {
    if (anchor.blink_steps > 0) target.enabled = step / anchor.blink_steps % 2 == 0;
  });
}

Vec2 grapple_point(const World& world, Entity target) {
  return place_of(world, target) + world.get<GrappleTarget>(target).offset;
}

float leash_of(const World& world, Entity target) {
  return std::min(world.resource<GrappleTuning>().reach, world.get<GrappleTarget>(target).range);
}

bool admits_latch(const World& world, Entity target) {
  const auto* entry = world.find<GrappleTarget>(target);
  const auto* pressure = world.find<Pressure>(target);
  return entry != nullptr && entry->enabled && (pressure == nullptr || pressure->armour == 0);
}

Entity best_target(const World& world, Vec2 origin, Vec2 aim) {
  const GrappleTuning& tuning = world.resource<GrappleTuning>();
  constexpr int most_latches = 2;
  const float widest = tuning.cone_degrees + (world.resource<AimAssist>().on ? tuning.assist_degrees : 0);
  std::tuple<bool, float, float, Entity> best{true, 360, 0, {}};
  world.each<With<GrappleTarget>>([&](Entity target) {
    const Vec2 point = grapple_point(world, target), way = point - origin;
    const float gap = length(way);
    const auto* pressure = world.find<Pressure>(target);
    const bool wary = pressure != nullptr && pressure->latches >= most_latches;
    if (gap > leash_of(world, target) || !admits_latch(world, target) || wary) return;
    // In tenths of a degree, so that rounding never parts two targets on one line.
    const float degrees = std::round(10 * to_degrees(abs(atan2(cross(aim, way), dot(aim, way))))) / 10;
    const std::tuple rank{degrees > tuning.cone_degrees, degrees, gap, target};
    if (degrees <= widest && rank < best && !solid_between(world, origin, point)) best = rank;
  });
  return std::get<Entity>(best);
}

}  // namespace metroidvania
