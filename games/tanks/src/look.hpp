#pragma once

#include <deque>
#include <map>

#include "tanks.hpp"

namespace tanks {

inline constexpr Color ink = "#151a2e", steel = "#dfe5f5", hot = "#ff7a2f", beam = "#ff2f7d";

/// What this round has shown so far, by which changes are noticed.
struct Traces {
  struct Seen {
    Vec2 at{};
    float travelled = 0;
    double fired_at = -1;
    int count = 0;
  };

  u64 seed = 0;
  std::map<Entity, Seen> seen;
  std::deque<Placement> tracks;
};

inline Color color_of(Weapon weapon) {
  return weapon == Weapon::laser ? beam : weapon == Weapon::shotgun ? hot : steel;
}

/// Sounds, particles and tracks.
void add_feedback(Game& game);

}  // namespace tanks
