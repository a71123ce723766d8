#pragma once

#include "rules/combat/moves.hpp"
#include "rules/field/bodies.hpp"

namespace commander {

/// On everybody, sheep too, with a Body and an Act.
struct Fighter {
  [[nodiscard]] bool alive() const { return health > 0; }

  Kind kind = Kind::swordsman;
  Weapon weapon = Weapon::sword;
  float health = 100;
  float most_health = 100;
  /// What one plain blow of its own takes.
  float damage = 0;
  /// It grows with each blow, up to 100, where it breaks.
  float posture = 0;
  /// It never attacks.
  bool passive = false;
  /// The duel around the commander has taken it over, so the army's rules leave it alone.
  bool duelling = false;
  /// A blow that landed in the middle of its own swing tilts it without ending that: radians, toward `recoil_way`.
  float recoil = 0;
  Vec2 recoil_way{};
  /// Steps for which its drawn pose holds still. Its rules go on.
  int hit_pause = 0;
};

struct KindSpec {
  Weapon weapon;
  float health, speed, damage, reach, seconds_between_blows;
};

constexpr KindSpec spec_of(Kind kind) {
  constexpr KindSpec specs[] = {{Weapon::sword, 3300, 2.15f, 66, 1.8f, 0.72f},
                                {Weapon::sword, 200, 2.1f, 26, 1.6f, 1.6f},
                                {Weapon::spear, 180, 2.5f, 19, 2.5f, 1.5f},
                                {Weapon::bow, 82, 3, 25, 18, 3},
                                {Weapon::none, 60, 1.8f, 0, 0, 0},
                                {Weapon::none, 30, 1, 0, 0, 0}};
  return specs[static_cast<int>(kind)];
}

constexpr bool is_armed(Kind kind) { return spec_of(kind).weapon != Weapon::none; }

struct Recruit {
  Kind kind = Kind::swordsman;
  Team team = Team::theirs;
  Vec2 at{};
  float yaw = 0;
  /// With 0, its kind's.
  float health = 0;
  bool passive = false;
};

/// One figure, standing by itself, with all that its kind needs. See also `spawn_commander` and `spawn_squad`.
Entity spawn_fighter(World& world, const Recruit& recruit);

}  // namespace commander
