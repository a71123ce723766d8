#pragma once

#include "look/paint.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/hero/hero.hpp"
#include "rules/weapons/weapons.hpp"

namespace dungeon {

/// In the View, one for each hero and enemy: all that their animation needs to remember.
struct Puppet {
  Entity actor;
  Vec2 at{};
  Vec2 velocity{};
  /// The walk cycle, in radians. It follows the ground covered, so feet don't skate.
  float stride = 0;
  /// Where it looks, turning smoothly.
  Vec2 gaze{0, 1};
  /// Starts at a different time for each, so that a crowd doesn't blink as one.
  float clock = 0;
  Side aim = Side::down;
  float since_attack = long_ago;
  float since_swap = long_ago;
  float since_hurt = long_ago;
  float since_glance = long_ago;
  /// See `Staging::calm`.
  bool calm = false;
  /// Trails its share of health, so that a bar can show what was just lost.
  float shown_health = 1;

  /// From 0 when standing to 1 when walking.
  [[nodiscard]] float pace() const { return clamp01(length(velocity) / 50); }
  [[nodiscard]] float eyes_open() const { return 1 - 0.9f * hump(repeat(clock, 3.1f) / 0.18f); }
};

void animate_puppets(View& view, const World& world, const Time& time);
void cue_puppets(View& view, Reader<Attacked> attacks, Reader<WeaponSwapped> swaps, Reader<HeroHurt> wounds,
                 Reader<EnemyHurt> hits, Reader<BlowGlanced> glances);

}  // namespace dungeon
