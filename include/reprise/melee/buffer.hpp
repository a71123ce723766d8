#pragma once

// Keeps a press that came a little too soon. It is plain data, so keep it in a component of your own.

#include <reprise/core/containers.hpp>

namespace reprise {

/// What the game says when a press is tried.
enum class Attempt : u8 {
  accepted,  ///< Its action began
  not_yet,   ///< It may in a later step
  carried,   ///< The same, and this step doesn't count against its window: for a button held through a dodge
  refused,   ///< Waiting wouldn't help
};

struct WaitingPress {
  /// Numbered as the game likes.
  int action = 0;
  /// Since it was pushed.
  int steps = 0;
  /// How many of those were `carried`.
  int carried_steps = 0;
};

struct BufferCounts {
  int pushed = 0;
  int accepted = 0;
  /// Had to wait. Each of these is later counted under another outcome too.
  int buffered = 0;
  int refused = 0;
  int expired = 0;
  int overflow = 0;
  /// Taken away by `clear`.
  int dropped = 0;
};

/// In each step, `push` the new presses and then `serve` once.
struct InputBuffer {
  enum class Outcome : u8 { accepted, refused, expired };

  /// False, counting an overflow, when it is full.
  bool push(int action) {
    ++counts.pushed;
    if (waiting.full()) {
      ++counts.overflow;
      return false;
    }
    waiting.push_back({action});
    return true;
  }

  /// Calls `Attempt attempt(int action)` for each press, oldest first, until one is accepted, and
  /// `settled(WaitingPress, Outcome)` for each that leaves. Neither may push or clear.
  template <class Try, class Settled>
  void serve(Try attempt, Settled settled) {
    bool taken = false;
    for (int at = 0; at < waiting.size();) {
      const WaitingPress press = waiting[at];
      const Attempt result = taken ? Attempt::not_yet : attempt(press.action);
      if (result == Attempt::carried) ++waiting[at].carried_steps;
      if (result == Attempt::carried ||
          (result == Attempt::not_yet && press.steps - press.carried_steps < window_steps)) {
        if (waiting[at++].steps++ == 0) ++counts.buffered;
        continue;
      }
      waiting.erase(at);
      if (result == Attempt::accepted) {
        taken = true;
        ++counts.accepted;
        settled(press, Outcome::accepted);
      } else {
        ++(result == Attempt::refused ? counts.refused : counts.expired);
        settled(press, result == Attempt::refused ? Outcome::refused : Outcome::expired);
      }
    }
  }

  /// Calls `dropped(WaitingPress)` for each. Before a step's `serve`, its `steps` count up to that step.
  template <class Dropped>
  void clear(Dropped dropped) {
    for (const WaitingPress& press : waiting) dropped(press);
    counts.dropped += waiting.size();
    waiting.clear();
  }

  /// Whether each press ever pushed has had one outcome, or still waits.
  [[nodiscard]] bool adds_up() const {
    return counts.pushed ==
           counts.accepted + counts.refused + counts.expired + counts.overflow + counts.dropped + waiting.size();
  }

  /// A press is tried in its own step and in this many more. Nine is 0.15 s at 60 steps a second.
  int window_steps = 9;
  List<WaitingPress, 4> waiting;
  BufferCounts counts;
};

}  // namespace reprise
