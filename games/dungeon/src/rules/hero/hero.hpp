#pragma once

#include <reprise/input/input.hpp>

#include "rules/floor/floor.hpp"
#include "rules/hero/tuning.hpp"
#include "rules/pause/pause.hpp"
#include "rules/run/run.hpp"
#include "rules/treasure/treasure.hpp"

namespace dungeon {

struct Hero {
  int seat = 0;
  /// The way of the last step taken.
  Side facing = Side::down;
  int invulnerable = 0;
};

/// What a hero's player asks for in this step. The other rules read this and never the input.
struct Intent {
  Vec2 move{};
  bool attacks = false;
  Side aim = Side::down;
  /// More than one only when a hit-stop has let presses gather.
  int swaps = 0;
};

/// On a hero with no health left.
struct Fallen {};

struct HeroHurt {
  Entity hero;
  Vec2 at{};
  int damage = 0;
};
struct HeroFell {
  Entity hero;
  Vec2 at{};
};

Entity spawn_hero(World& world, int seat, Vec2 at);
/// Nobody, when the seat's hero has fallen or it has none.
Entity hero_in_seat(const World& world, int seat);
/// Nobody, when every hero has fallen.
Entity nearest_hero(const World& world, Vec2 to);
inline bool anyone_stands(const World& world) { return !world.query<With<Hero>, Without<Fallen>>().empty(); }
float walking_speed(const World& world, const Relics& relics);
/// Wounds each hero whose body reaches into the circle, unless invulnerable. True if anyone was wounded.
bool hurt_heroes(World& world, Vec2 center, float radius, int damage);

void read_intents(Query<Hero, Intent, Maybe<const Fallen>> heroes, const Input& input, const Run& run,
                  const Pause& pause);
void recover_heroes(Query<Hero> heroes);
void walk(Query<Transform, const Intent, const Body, const Relics> heroes, const World& world, const Floor& floor);

}  // namespace dungeon
