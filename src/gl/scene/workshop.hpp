#pragma once

#include "gl/device.hpp"
#include "gl/scene/lighting.hpp"
#include "gl/scene/pictures.hpp"
#include "gl/scene/shaders.hpp"

namespace reprise::gl3d {

/// What the steps of one view share.
struct Workshop {
  /// Draws over the whole viewport with the program in use.
  void cover() const {
    glBindVertexArray(no_attributes);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3, 1);
    ++cost.draw_calls;
  }

  const Scene3D& scene;
  const Lighting& lighting;
  const Abilities& abilities;
  Shaders& shaders;
  Pictures& pictures;
  detail::Textures& targets;
  DrawCost& cost;
  GLuint no_attributes;
  Mat4 to_clip;
};

}  // namespace reprise::gl3d
