#pragma once

#include "rules/combat/pressure.hpp"
#include "rules/enemies/tuning.hpp"

namespace metroidvania {

enum class EnemyKind : u8 {
  dummy,
  walker,
  drone,
  turret,
  loader,
  coil,
  crawler,
  leaper,
  lancer,
  wisp,
  mortar,
  warden,
  dredger,
  herald
};
enum class Temper : u8 { still, patrols, fights };
/// How the tether has it: solid and in place, solid and flying to the hero, or in the hero's hand.
enum class Grasp : u8 { none, pinned, pulled, caught };

struct Enemy {
  EnemyKind kind{};
  Temper temper{};
  Vec2 home{};
  /// The area of its encounter, if it has one. It keeps to it, and hunts the hero there whatever its sight.
  Rect arena{};
  Vec2 velocity{};
  /// Its attack.
  AbilityLane lane;
  /// Of a shot, settled when the telegraph begins.
  Vec2 aim{1, 0};
  /// Where a leap, a dive, a shell or a boss's attack will end; and where a dive began.
  Vec2 mark{};
  Vec2 perch{};
  /// Steps until it chooses again.
  int deciding = 0;
  Grasp grasp{};
  /// The tether has let go in this step, and the body isn't its own until the next.
  bool yields = false;
  /// Its aura's present touch.
  u32 touch = 0;
};

/// Keeps one enemy in a gym, and brings it back after it is defeated.
struct Spawner {
  EnemyKind kind{};
  Temper temper{};
  Entity enemy;
  int waited = 0;
};

const EnemyKindTuning& tuning_of(const World& world, EnemyKind kind);
Heft heft_of(const World& world, Entity enemy);
Rect box_of(const World& world, Entity enemy);
inline Vec2 middle_of(const World& world, Entity enemy) { return box_of(world, enemy).center(); }
/// Where the hero's middle should be, now, to make progress against it.
Vec2 weak_point(const World& world, Entity enemy);
/// From 0 to a little over 1. It rises with damage, and with a shield or a posture broken.
float progress_against(const World& world, Entity enemy);

/// It faces left, where the hero comes from.
Entity spawn_enemy(World& world, EnemyKind kind, Temper temper, Vec2 feet, const Rect& arena = {});
void run_spawners(World& world);
/// Of those with no health, those that fell out of the section, and those that were crushed.
void clear_defeated(World& world, const Reader<Crushed>& crushes);

}  // namespace metroidvania
