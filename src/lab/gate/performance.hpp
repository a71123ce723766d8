#pragma once

#include <cmath>

#include "lab/gate/gpu.hpp"

namespace reprise::lab::gate {

/// What the frames of all of a scenario's repeats cost. A figure is NaN when there was no frame for it.
struct Performance {
  std::size_t prewarm_frames = 0;
  double prewarm_max_ms = NAN;
  /// This and the figures below leave the prewarm out.
  std::size_t frames = 0;
  double p50_ms = NAN;
  double p95_ms = NAN;
  double p99_ms = NAN;
  double worst_ms = NAN;
  double simulation_p95_ms = NAN;
  /// Over every frame, the dearest first.
  std::vector<SystemCost> systems;
  /// The budgets that were missed.
  std::vector<Failure> misses;
  GpuTiming gpu;
};

Performance measure_performance(const Entry& entry, std::span<const Attempt> attempts);
/// By nearest rank, so it is always the cost of a real frame. It reorders the costs.
double percentile(std::vector<double>& costs, std::size_t percent);

}  // namespace reprise::lab::gate
