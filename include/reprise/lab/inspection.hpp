#pragma once

#include <reprise/lab/trace.hpp>
#include <reprise/render2d/module.hpp>

namespace reprise {

/// What `watch` needs to know about a game.
struct Inspection {
  /// Draws hit boxes and the like over the main world.
  std::function<void(Canvas&, const World&)> debug_shapes;
};

}  // namespace reprise
