#pragma once

// The boss has only ten points of health, so what makes him a finale is his ward: he can be wounded only in the
// opening that follows each string of attacks.

#include "rules/boss/tuning.hpp"
#include "rules/floor/floor.hpp"

namespace dungeon {

enum class BossAttack : u8 { charge, burst, leap };
enum class BossAct : u8 { waking, winding_up, attacking, open };

struct Boss {
  BossAct act = BossAct::waking;
  BossAttack attack = BossAttack::charge;
  /// Into the act.
  int steps = 0;
  /// The attack's direction, and where a charge or a leap will end.
  Vec2 heading{0, 1};
  Vec2 target{};
  int attacks_left = 0;
  int health_at_opening = 0;
};

struct Ember {
  Vec2 velocity{};
};

struct BossWoundUp {
  BossAttack attack = BossAttack::charge;
};
/// A charge met the wall, a leap landed, or a wave of embers left.
struct BossStruck {
  BossAttack attack = BossAttack::charge;
  Vec2 at{};
};

Entity spawn_boss(World& world, Vec2 at);
inline bool is_enraged(const Health& health, const BossTuning& tuning) {
  return health.share() <= tuning.enraged_below;
}
inline int wind_up_steps(const Health& health, const BossTuning& tuning) {
  return is_enraged(health, tuning) ? tuning.enraged_wind_up : tuning.wind_up;
}

void direct_boss(World& world, const BossTuning& tuning);
void fly_embers(World& world, const BossTuning& tuning, const Floor& floor);

}  // namespace dungeon
