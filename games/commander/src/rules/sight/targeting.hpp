#pragma once

#include <array>

#include "rules/basics.hpp"

namespace commander {

/// An event.
struct LockChanged {
  enum class What : u8 {
    locked,    ///< On a first target, or on another
    refused,   ///< There was nobody to lock on to
    released,  ///< By the player's own doing
    lost,      ///< The target died, hid or got away
  };

  What what = What::locked;
  Entity target;
};

/// A resource: how many of each there have been.
struct LockTally {
  [[nodiscard]] int of(LockChanged::What what) const { return counts[static_cast<int>(what)]; }

  std::array<int, 4> counts{};
};

}  // namespace commander
