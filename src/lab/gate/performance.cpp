#include "lab/gate/performance.hpp"

#include <algorithm>

namespace reprise::lab::gate {
namespace {

constexpr double frame_budget_begins_seconds = 0.25;

void add_cost(std::vector<SystemCost>& totals, const SystemCost& cost) {
  const auto total = std::ranges::find(totals, cost.name, &SystemCost::name);
  if (total == totals.end()) return totals.push_back(cost);
  total->total_ms += cost.total_ms;
  total->worst_ms = std::max(total->worst_ms, cost.worst_ms);
  total->runs += cost.runs;
}

}  // namespace

double percentile(std::vector<double>& costs, std::size_t percent) {
  if (costs.empty()) return NAN;
  const auto rank = costs.begin() + static_cast<std::ptrdiff_t>((costs.size() * percent + 99) / 100 - 1);
  std::nth_element(costs.begin(), rank, costs.end());
  return *rank;
}

Performance measure_performance(const Entry& entry, std::span<const Attempt> attempts) {
  Performance found;
  std::vector<double> prewarm, frames, simulation;
  FrameTiming dearest;
  for (const Attempt& attempt : attempts) {
    for (const FrameTiming& frame : attempt.result.frames) {
      const bool warm = entry.prewarm_seconds == 0 || frame.time > entry.prewarm_seconds;
      (warm ? frames : prewarm).push_back(frame.frame_ms);
      if (warm) simulation.push_back(frame.simulation_ms);
      if (frame.time >= frame_budget_begins_seconds && frame.frame_ms > dearest.frame_ms) dearest = frame;
    }
    for (const SystemCost& cost : attempt.result.systems) add_cost(found.systems, cost);
    if (found.misses.empty()) found.misses = attempt.slowness;
  }
  std::ranges::sort(found.systems, std::greater(), &SystemCost::total_ms);
  found.prewarm_frames = prewarm.size();
  found.prewarm_max_ms = percentile(prewarm, 100);
  found.frames = frames.size();
  found.p50_ms = percentile(frames, 50);
  found.p95_ms = percentile(frames, 95);
  found.p99_ms = percentile(frames, 99);
  found.worst_ms = percentile(frames, 100);
  found.simulation_p95_ms = percentile(simulation, 95);

  const auto check = [&](const char* code, const char* what, double cost, double budget, double time) {
    if (std::isnan(cost) || cost <= budget) return;
    found.misses.push_back(
        {code, what, time, cost, at_most(budget), false,
         fmt::format("{}: {} took {:.3g} ms, but its budget is {:g} ms.", code, what, cost, budget)});
  };
  const Budget& budget = entry.budget;
  check("performance_p95", "the p95 frame", found.p95_ms, budget.p95_ms, NAN);
  check("performance_p99", "the p99 frame", found.p99_ms, budget.p99_ms, NAN);
  check("performance_worst", "the worst frame after the prewarm", found.worst_ms, budget.worst_ms, NAN);
  check("performance_simulation_p95", "the p95 simulation", found.simulation_p95_ms, budget.simulation_p95_ms, NAN);
  check("frame_budget_exceeded", "a frame", dearest.frame_ms, budget.frame_budget_ms, dearest.time);
  return found;
}

}  // namespace reprise::lab::gate
