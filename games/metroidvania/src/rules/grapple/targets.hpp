#pragma once

#include "rules/grapple/tuning.hpp"

namespace metroidvania {

/// On an anchor or an enemy.
struct GrappleTarget {
  /// From the entity to where the tether holds.
  Vec2 offset{};
  /// The leash is this or the hero's reach, whichever is shorter.
  float range = 1e6f;
  bool enabled = true;
};

struct Anchor {
  /// Above 0, it is on for this many steps, and then off for as many.
  int blink_steps = 0;
};

/// A resource: the player's setting.
struct AimAssist {
  bool on = true;
};

Entity spawn_anchor(World& world, Vec2 at, Anchor anchor = {});
void blink_anchors(World& world);

Vec2 grapple_point(const World& world, Entity target);
float leash_of(const World& world, Entity target);
/// It is there, switched on, and not in armour.
bool admits_latch(const World& world, Entity target);
/// Of those in reach and in sight: inside the cone first, then by angle, by distance, and by id. Both the preview and
/// the shot ask this.
Entity best_target(const World& world, Vec2 origin, Vec2 aim);

}  // namespace metroidvania
