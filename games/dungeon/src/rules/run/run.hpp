#pragma once

// A run goes from the title to a win or a loss, and from either to a new floor or the title.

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
  /// What the second hero lacked on leaving, so that leaving and joining again heals nothing.
  int partner_wounds = 0;
  /// Which records it broke.
  bool quickest = false;
  bool deadliest = false;
};

/// Saved from one launch to the next. A run counts when it ends.
struct Records {
  int runs = 0;
  int wins = 0;
  /// Of the quickest win, or 0 before the first.
  int fewest_steps = 0;
  int most_kills = 0;
};

/// A command, and not an action: to the explorer, a button that ends any run would be a way out of every dead end.
struct GiveUp {};

struct PhaseChanged {
  Phase phase = Phase::title;
};

/// Empties the world, and makes a new floor whose first room is the current one.
void lay_floor(World& world);
void start_run(World& world, Run& run, const Input& input);
/// It runs every tick, since the choice is made during a pause.
void give_up(World& world, Run& run, Reader<GiveUp> choices);
void end_run(World& world, Run& run, const Floor& floor, Reader<EnemyDied> deaths);

}  // namespace dungeon
