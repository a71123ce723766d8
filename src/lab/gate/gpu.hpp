#pragma once

// What the gate asks of the graphics device. It does so in a child, since a process with a context can't be forked.

#include <reprise/gl/backend.hpp>

#include "lab/gate/attempt.hpp"

namespace reprise::lab::gate {

/// A driver's first start can take far longer than a quick scenario is given.
constexpr double driver_patience_seconds = 60;

/// Each name is "unavailable" where there is no driver.
GlDevice describe_gpu();

struct GpuTiming {
  /// By the wall clock, from handing a frame over until the device has drawn it.
  std::vector<double> frames_ms;
  /// Why there are no frames.
  std::string trouble;
};

/// Plays the attempt's replay again, and draws the entry's `gpu_frames`, evenly spaced.
GpuTiming time_gpu(const Lab& lab, const Entry& entry, const Attempt& attempt);

}  // namespace reprise::lab::gate
