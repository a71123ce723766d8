#pragma once

#include <reprise/lab/trace.hpp>

#include "lab/watch/timeline.hpp"

namespace reprise::lab::watch {

struct Plot {
  Probe probe;
  /// One for each step that the game has reached; NaN where there was nothing to read.
  std::vector<float> values;
};

/// NaN when the probe finds nothing, or throws.
float read_probe(const Probe& probe, const World& world);
/// A number in an entity's component, or with nobody for an entity, in a resource.
Probe probe_of(const World& world, Entity entity, const Type& type, const std::string& path);

/// The probes' values at every step of a timeline.
class Plots {
 public:
  [[nodiscard]] const std::vector<Plot>& all() const { return plots_; }
  [[nodiscard]] bool has(std::string_view name) const;

  /// Fills in the probe's past too.
  void add(Probe probe, const Timeline& timeline);
  void remove(std::string_view name);
  /// Reads a step that is one further than any so far.
  void read(const Game& game);
  void forget_after(u64 step);

 private:
  std::vector<Plot> plots_;
  u64 reached_ = 0;
};

}  // namespace reprise::lab::watch
