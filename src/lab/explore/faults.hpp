#pragma once

#include <reprise/lab/lab.hpp>

namespace reprise::lab::explore {

enum class FaultKind : u8 { error, nan, invariant, dead_end, bot };

struct Fault {
  FaultKind kind = FaultKind::error;
  std::string what;

  /// The same fault, whichever entities and numbers its message names.
  [[nodiscard]] bool is_like(const Fault& other) const;
};

std::string_view name_of(FaultKind kind);

/// Runs one tick, and checks the invariants. After an error the game is in the middle of a step.
std::optional<Fault> checked_tick(const Playtest& playtest, Game& game, const Record& record);
/// This costs as much as a hash.
std::optional<Fault> nan_in(const Game& game);

/// Whether the run has been won or lost.
inline bool is_over(const Lab& lab, const World& world) {
  return lab.program.outcome && lab.program.outcome(world) != Outcome::none;
}

}  // namespace reprise::lab::explore
