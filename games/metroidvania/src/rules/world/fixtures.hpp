#pragma once

// What a map's objects become. Each is on an entity with a Transform.

#include "rules/content/section_def.hpp"

namespace metroidvania {

/// At its feet, as are the next two. A Terminal has one too.
struct Beacon {
  Id id;
};

struct Collectible {
  Id reward;
};

struct Person {
  Id id;
  int figure = 0;
};

/// Centred on its entity. A platform is a Slab with a Shuttle instead.
struct Mechanism {
  MechanismDef def;
  /// A flicker, a gate, a shutter or a breakable is solid; a lever has been used.
  bool on = false;
  /// The world's step in which that last changed, or in which a spring last threw.
  u64 changed_step = 0;
};

struct Hero;

/// The terminal, person or lever that the primary button would use, if any.
Entity usable_at(const World& world, Vec2 feet);
void use(Hero& hero, Entity usable);
/// Checkpoints and collectibles.
void touch_fixtures(Hero& hero);

/// Whether a gate with this link is open.
bool is_open(const World& world, const Id& link);
/// Until a flicker next comes or goes.
int steps_to_flicker(const World& world, const MechanismDef& def);
void lay_mechanism(World& world, const MechanismDef& def);
/// In the support stage.
void work_mechanisms(Hero& hero);
/// Opens the breakables that a blade or a shot reaches.
void break_walls(World& world, const Rect& struck);

}  // namespace metroidvania
