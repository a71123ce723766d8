#pragma once

#include <vector>

#include "look/overhead/overhead.hpp"

namespace commander {

/// Fingers on the field, seen from overhead. One taps, or drags the ground; two pinch and twist it.
class Gestures {
 public:
  /// True when a finger lifts that has only tapped.
  bool follow(const TouchEvent& event, const World& world, Overhead& overhead);
  void forget() { fingers_.clear(); }

 private:
  struct Finger {
    int id = 0;
    Vec2 at{};
    /// It has gone too far to be a tap, or has had company.
    bool steers = false;
  };

  void move(Finger& finger, Vec2 to, const World& world, Overhead& overhead);

  std::vector<Finger> fingers_;
};

}  // namespace commander
