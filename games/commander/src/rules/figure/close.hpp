#pragma once

// The commander and the few around him are posed in full at each step: their fades never jerk a hand, and their feet
// are planted. No rule reads any of this.

#include "rules/figure/footwork.hpp"
#include "rules/figure/wanted_pose.hpp"

namespace commander {

/// A close figure at one step.
struct Bearing {
  /// As the clips have them, faded.
  List<Decomposed, 32> nodes;
  /// How far the hips are lowered from there.
  float sink = 0;
  std::array<Foot, 2> feet{};
  /// From 1 to 0: how firmly the feet are pinned. The dying let go.
  float grip = 1;
  /// How far the clips themselves have moved each hand, in all.
  std::array<double, 2> clip_travel{};
};

struct CloseFigure {
  Entity figure;
  /// The step at which it came close, or was last put somewhere else.
  u64 since_step = 0;
  Bearing last;
  Bearing now;
  Vec2 at{};
  float wanted_sink = 0;
  float fade_steps = 0;
  u32 serial = 0;
};

/// A resource.
struct CloseFigures {
  [[nodiscard]] const CloseFigure* find(Entity figure) const {
    for (const CloseFigure& each : all) {
      if (each.figure == figure) return &each;
    }
    return nullptr;
  }

  std::vector<CloseFigure> all;
};

/// Working memory.
struct PoseBench {
  Pose wanted, trial, spare;
};

void choose_close_figures(World& world);
void step_close_figure(CloseFigure& close, const Sitter& sitter, const World& world, PoseBench& bench);

}  // namespace commander
