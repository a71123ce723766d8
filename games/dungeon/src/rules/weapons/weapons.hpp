#pragma once

#include "rules/floor/floor.hpp"
#include "rules/treasure/treasure.hpp"
#include "rules/weapons/tuning.hpp"

namespace dungeon {

enum class Weapon : u8 { pistol, knife };

struct Arms {
  Weapon weapon = Weapon::pistol;
  /// Shared by both weapons, so swapping never hurries an attack.
  int cooldown = 0;
};

struct Shot {
  Vec2 velocity{};
  int life = 0;
  bool pierces = false;
  List<Entity, 4> pierced;
  int seat = 0;
};

/// A stroke of the knife. It stays where it was made.
struct Swing {
  Rect area;
  /// Where the hero stood.
  Vec2 origin{};
  Side aim = Side::down;
  int life = 0;
  int seat = 0;
};

struct Attacked {
  Entity hero;
  Weapon weapon = Weapon::pistol;
  Side aim = Side::down;
};
struct WeaponSwapped {
  Entity hero;
  Weapon weapon = Weapon::pistol;
};
struct ShotHitWall {
  Vec2 at{};
};

int cooldown_of(const World& world, Weapon weapon, const Relics& relics);
/// What a swing from `origin` would cut.
Rect knife_area(const World& world, Vec2 origin, Side aim, const Relics& relics);

void attack(World& world);
void cut(World& world, const KnifeTuning& knife);
void fly_shots(World& world, const PistolTuning& pistol, const Floor& floor);

}  // namespace dungeon
