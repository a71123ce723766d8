#pragma once

// The characters. Each is drawn around the origin, which is the middle of its body as the rules see it.

#include "look/cast/puppet.hpp"

namespace dungeon {

enum class Mood : u8 { ready, cheering, fallen };

struct HeroPose {
  int seat = 0;
  Weapon weapon = Weapon::pistol;
  bool long_blade = false;
  Mood mood = Mood::ready;
  float flash = 0;
};

struct MonsterPose {
  /// From 0 to 1 as it rears up to attack.
  float wind_up = 0;
  /// From 1 to 0 as it recovers from a blow that it landed.
  float lunge = 0;
  float flash = 0;
  bool dazed = false;
  bool enraged = false;
};

/// How far below the origin each stands.
inline constexpr float hero_feet = 14;
inline float feet_of(EnemyKind kind) { return kind == EnemyKind::boss ? 25 : 16; }

void draw_hero(Canvas& canvas, const Puppet& puppet, const HeroPose& pose);
/// These point along +x from the hand.
void draw_pistol(Canvas& canvas);
void draw_knife(Canvas& canvas, bool long_blade);

void draw_golem(Canvas& canvas, const Puppet& puppet, const MonsterPose& pose);
void draw_bat(Canvas& canvas, const Puppet& puppet, const MonsterPose& pose);
void draw_king(Canvas& canvas, const Puppet& puppet, const MonsterPose& pose);
void draw_crown(Canvas& canvas);

inline void draw_monster(Canvas& canvas, EnemyKind kind, const Puppet& puppet, const MonsterPose& pose) {
  constexpr std::array figures{draw_golem, draw_bat, draw_king};
  figures[static_cast<int>(kind)](canvas, puppet, pose);
}

/// Stretches a figure about its feet, so that it stays on the ground.
inline Placement standing(float feet, Vec2 stretch, float lean = 0) {
  return {.at = Vec2(0, feet) - rotated({0, feet * stretch.y}, lean), .angle = lean, .stretch = stretch};
}

}  // namespace dungeon
