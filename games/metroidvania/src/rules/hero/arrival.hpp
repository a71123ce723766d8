#pragma once

// Every way in which the hero is put somewhere: after a death, a load, a doorway or a crush.

#include "rules/basics.hpp"

namespace metroidvania {

struct Hero;

struct Checkpoint {
  Vec2 feet{};
};

struct Arrival {
  bool due = false;
  Vec2 feet{};
  /// With full health and energy.
  bool rested = false;
  /// Where the hero came into this section, and is put back after a crush.
  Vec2 entrance{};
  /// Where a hazard puts her back.
  Vec2 safe_ground{};
  /// With 0, the way that she already faces.
  int facing = 0;
};

/// Takes effect in the next motion stage.
void send_hero(World& world, Vec2 feet, bool rested, int facing = 0);
/// Wounds the hero, and puts her back there.
void set_back(Hero& hero, float damage, Vec2 feet);
/// If an arrival is due, it takes the motor's place for this step.
bool arrive(Hero& hero);

void kill(Hero& hero);
/// Acts on falls out of the section, crushes, and deaths that have run their time.
void mind_fates(Hero& hero, const Reader<Crushed>& crushes);

}  // namespace metroidvania
