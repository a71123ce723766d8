#pragma once

#include <deque>

#include "posture.hpp"

namespace commander::art {

/// Key postures and footsteps, at phases from 0 to 1. Both are added in order.
class Motion {
 public:
  explicit Motion(const Posture& start) : keys_{{0, start}} {}

  /// It begins as a copy of the key before.
  Posture& key(float phase) { return key(phase, keys_.back().posture); }
  Posture& key(float phase, const Posture& posture);
  /// The foot rises, travels until it is this far to the right and ahead of where it began the clip, and comes down.
  void step(Side side, float from, float to, Vec2 offset = {});

  [[nodiscard]] Posture at(float phase) const;

 private:
  struct Key {
    float phase;
    Posture posture;
  };
  struct Footstep {
    Side side;
    float from, to;
    Vec2 place;
  };

  [[nodiscard]] Posture between_keys(float phase) const;

  std::deque<Key> keys_;
  std::vector<Footstep> steps_;
};

}  // namespace commander::art
