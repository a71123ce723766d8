#pragma once

#include "gl/scene/batches.hpp"

namespace reprise::gl3d {

/// An array of shadow maps, which each view draws afresh.
class ShadowMaps {
 public:
  ShadowMaps(GLuint unit, GLint format) : unit_(unit), format_(format) {}

  /// Leaves them bound to their unit.
  void draw(const Workshop& shop, const ShadowLayers& layers, BatchPainter& batches);

 private:
  GLuint unit_;
  GLint format_;
  Object maps_{Object::texture};
  Object framebuffer_{Object::framebuffer};
  int size_ = 0;
  int count_ = 0;
};

}  // namespace reprise::gl3d
