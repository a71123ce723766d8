#pragma once

#include <reprise/core/numbers.hpp>

namespace reprise {

/// A world's clock. Fixed systems see a `frame_dt` and a `real_dt` equal to `dt`, and an `alpha` of 0, so that no rule
/// can depend on the frame rate.
struct Time {
  /// Seconds in a step. It never changes: slow motion takes fewer steps.
  float dt = 0;
  /// Seconds that this frame took, times `scale`.
  float frame_dt = 0;
  /// The same, whatever `scale` is: for menus and sound, which go on while the world is frozen.
  float real_dt = 0;
  /// From 0 to 1: how far the frame is from the last step to the next. Draw `lerp(previous, current, alpha)`.
  float alpha = 0;
  /// 1 is normal speed, 0 is frozen.
  float scale = 1;
  /// `step * dt`.
  double now = 0;
  /// Steps that this world has begun, so 1 during its first.
  u64 step = 0;
  /// Ticks that the game has begun. They never stop, whatever a world's scale.
  u64 tick = 0;
};

}  // namespace reprise
