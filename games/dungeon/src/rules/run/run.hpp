#pragma once

// A run goes from the title to a win or a loss, and from either to a new floor.

#include <reprise/input/input.hpp>

#include "rules/enemies/enemies.hpp"

namespace dungeon {

enum class Phase : u8 { title, playing, won, lost };

struct Run {
  Phase phase = Phase::title;
  /// How many floors came before this one.
  int restarts = 0;
  int steps = 0;
  int kills = 0;
};

struct PhaseChanged {
  Phase phase = Phase::title;
};

/// Empties the world, and makes a new floor whose first room is the current one.
void lay_floor(World& world);
void start_run(World& world, Run& run, const Input& input);
void end_run(World& world, Run& run, const Floor& floor, Reader<EnemyDied> deaths);

}  // namespace dungeon
