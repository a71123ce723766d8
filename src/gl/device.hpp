#pragma once

#include <reprise/gl/backend.hpp>

#include "gl/textures.hpp"

namespace reprise {

/// Made anew for each frame. A painter is called with the scissor on its viewport. It leaves blending and the scissor
/// on, depth and culling off, texture units 1 and 2 alone, and `attributes` and `instances` bound.
struct ScenePainter::Device {
  detail::Textures& textures;
  GlLoader loader = nullptr;
  GLuint attributes = 0;
  GLuint instances = 0;
  /// Of the frame or the target that the view draws into.
  IVec2 size{};
  /// For the painter to set.
  bool frame_begun = false;
};

}  // namespace reprise
