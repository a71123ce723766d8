#pragma once

#include "gl/scene/surfaces.hpp"
#include "gl/scene/workshop.hpp"

namespace reprise::gl3d {

/// Where a view ends up.
struct Destination {
  GLuint framebuffer = 0;
  /// As OpenGL counts them.
  IVec2 corner{};
  IVec2 size{};
  /// A target's first row is its top.
  bool flipped = false;
};

/// Takes `surfaces.light` through the scene's passes, bloom, tone map, grading, outlines and FXAA.
void post_process(const Workshop& shop, Surfaces& surfaces, LightStorage storage, bool outlined, const Destination& to);

}  // namespace reprise::gl3d
