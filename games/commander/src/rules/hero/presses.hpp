#pragma once

// Every press gets one answer: consumed, refused or dropped. Releases are accounted for here, and need none.

#include <array>

#include <reprise/input/input.hpp>
#include <reprise/melee/buffer.hpp>

#include "rules/hero/hero.hpp"

namespace commander {

/// For a press of this step. Call it, or `defer`, once at most: a press that gets neither is counted as refused.
void answer(World& world, const Press& press, PressFate fate);

/// Takes a press of this step into a buffer. Whoever does owes it one `answer_late`.
void defer(World& world, const Press& press);
/// `steps_ago` counts from the step of the press, and may be 0. One that expires or overflows is refused; only one that
/// a ControlReleased takes away is dropped.
void answer_late(World& world, Button button, PressFate fate, int steps_ago);
/// Answers all that wait in a buffer of Buttons as dropped.
void drop_waiting(World& world, InputBuffer& buffer);

/// The action's.
std::string_view name_of(Button button);

struct EdgeCounts {
  [[nodiscard]] int unanswered() const { return presses - consumed - refused - dropped; }

  int presses = 0;
  int releases = 0;
  int consumed = 0;
  int refused = 0;
  int dropped = 0;
};

/// A resource: all edges so far.
struct Edges {
  [[nodiscard]] const EdgeCounts& of(Button button) const { return buttons[static_cast<int>(button)]; }
  [[nodiscard]] EdgeCounts total() const;

  std::array<EdgeCounts, button_count> buttons{};
  /// Presses of this step that nobody has answered or deferred yet.
  std::array<bool, button_count> open{};
  /// Drops that no release of control explains.
  int stray_drops = 0;
  int releases_of_control = 0;
  u64 released_step = 0;
};

}  // namespace commander
