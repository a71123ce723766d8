#pragma once

#include <reprise/core/time.hpp>

namespace reprise {

/// `Time::now`, with the part of a step that has passed since. What is animated by it moves in every frame, however few
/// steps there are, and stops for a pause or a hit-stop.
inline float smooth_now(const Time& time) { return static_cast<float>(time.now) + time.alpha * time.dt; }

}  // namespace reprise
