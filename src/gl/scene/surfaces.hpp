#pragma once

#include <array>

#include "gl/scene/calls.hpp"

namespace reprise::gl3d {

/// How the buffers hold linear light.
struct LightStorage {
  /// Half floats, where the device can draw into them. Otherwise sRGB bytes, dimmed to leave room above white.
  static LightStorage best();

  GLint format = GL_RGBA16F;
  float scale = 1;
};

/// A picture to draw into and then read.
class Surface {
 public:
  /// Makes it, the first time, and returns whether the device could. `depth` is a texture of the same size, or 0.
  bool try_to_draw_into(IVec2 size, GLint format, GLuint depth = 0);
  /// Throws when it couldn't.
  void draw_into(IVec2 size, GLint format, GLuint depth = 0);
  void bind(GLuint unit) { bind_texture(unit, texture_.name()); }

 private:
  Object texture_{Object::texture};
  Object framebuffer_{Object::framebuffer};
};

/// What views of one size are drawn through. Each is made only if a step needs it.
struct Surfaces {
  GLuint depth();

  IVec2 size{};
  bool used_this_frame = true;
  Surface light, outline_mask, display;
  std::array<Surface, 2> passes;
  std::array<Surface, 6> bloom;
  Object depth_texture{Object::texture};
};

}  // namespace reprise::gl3d
