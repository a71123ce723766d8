#pragma once

// Every way in which the hero is put somewhere: after a death, a load, a doorway or a crush.

#include "rules/world/progression.hpp"

namespace metroidvania {

struct Hero;

struct Checkpoint {
  Vec2 feet{};
};

/// A command: the lasting part of a run, in place of the present one.
struct LoadRun {
  Checkpoint checkpoint;
  Progression progression;
};

struct Arrival {
  bool due = false;
  Vec2 feet{};
  /// With full health and energy.
  bool rested = false;
  /// Where the hero came into this section, and is put back after a crush.
  Vec2 entrance{};
};

/// Takes effect in the next motion stage.
void send_hero(World& world, Vec2 feet, bool rested);
/// If an arrival is due, it takes the motor's place for this step.
bool arrive(Hero& hero);

void kill(Hero& hero);
/// Acts on falls out of the section, crushes, deaths that have run their time, and loads.
void mind_fates(Hero& hero, const Reader<Crushed>& crushes, const Reader<LoadRun>& loads);

}  // namespace metroidvania
