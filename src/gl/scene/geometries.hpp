#pragma once

#include <span>

#include <reprise/content/geometry.hpp>

#include "gl/scene/calls.hpp"

namespace reprise::gl3d {

/// Numbers that shaders read by their places.
class DataTexture {
 public:
  /// Leaves it bound to `unit`. Throws when the device can't hold them.
  void fill(GLuint unit, std::span<const Vec4> numbers, const Abilities& abilities);
  void bind(GLuint unit) { bind_texture(unit, texture_.name()); }

 private:
  Object texture_{Object::texture};
  int rows_ = 0;
};

/// A geometry on the device.
struct Uploaded {
  /// The places of an instance's attributes, which follow a vertex's.
  static constexpr GLuint first_instance_attribute = 7, attribute_count = 13;

  void fill(const Geometry& geometry, const Abilities& abilities);

  Object attributes{Object::vertex_array};
  Object vertices{Object::buffer};
  Object indices{Object::buffer};
  DataTexture morphs;
  /// The most joints that move any one vertex.
  u8 joint_count = 0;
  /// Of the box around it.
  Vec3 size{};
};

}  // namespace reprise::gl3d
