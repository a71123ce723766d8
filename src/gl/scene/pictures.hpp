#pragma once

#include <array>

#include <reprise/draw3d/scene.hpp>

#include "gl/scene/calls.hpp"
#include "gl/scene/copies.hpp"
#include "gl/textures.hpp"

namespace reprise::gl3d {

/// Alpha is left as it is.
Vec4 linear_of(Color color);

enum class Encoding : u8 {
  data,
  srgb,
  /// With alpha multiplied in, so that filtering doesn't draw in the colours of clear texels.
  see_through,
};

/// The device's copies of the images that finishes read.
class Pictures {
 public:
  explicit Pictures(const Abilities& abilities) : abilities_(abilities) {}

  /// Returns how many texels it had to upload.
  std::size_t bind(GLuint unit, const FinishMap& map, Encoding encoding, int anisotropy, detail::Textures& targets);
  /// The texture that clouds and stars are shaped by.
  void bind_noise();
  void drop_expired() { images_.drop_expired(); }

 private:
  struct Encoded {
    std::array<Object, 3> textures{Object(Object::texture), Object(Object::texture), Object(Object::texture)};
  };

  GLuint sampler_for(const ModelTexture& reading, bool has_mipmaps, int anisotropy);

  Abilities abilities_;
  Copies<Image, Encoded> images_;
  std::map<std::array<GLint, 5>, Object> samplers_;
  Object noise_{Object::texture};
};

}  // namespace reprise::gl3d
