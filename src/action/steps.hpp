#pragma once

#include <algorithm>

#include <reprise/core/world.hpp>

namespace reprise::detail {

/// The nearest count of steps, and at least one for any time at all.
inline double whole_steps(float seconds, float dt) {
  return seconds > 0 ? std::max(1.0, std::round(double{seconds} / dt)) : 0;
}

void check_seconds(std::string_view what, float seconds);
/// Throws unless the module that `call` needs is in use.
void require_timing(const World& world, std::string_view call);

}  // namespace reprise::detail
