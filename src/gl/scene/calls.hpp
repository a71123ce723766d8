#pragma once

// What 3D needs of OpenGL beyond gl/functions.hpp.

#include <utility>

#include <reprise/gl/backend.hpp>

#include "gl/functions.hpp"

// clang-format off
#define REPRISE_GL3D_FUNCTIONS(EACH) \
  EACH(glBindBufferBase) EACH(glBindSampler) EACH(glDeleteSamplers) EACH(glDepthFunc) EACH(glDepthMask) \
  EACH(glDrawBuffers) EACH(glDrawElementsInstanced) EACH(glFramebufferTexture2D) EACH(glFrontFace) \
  EACH(glGenerateMipmap) EACH(glGenSamplers) EACH(glGetStringi) EACH(glGetUniformBlockIndex) EACH(glPolygonOffset) \
  EACH(glReadBuffer) EACH(glSamplerParameteri) EACH(glUniformBlockBinding) EACH(glUniformMatrix4fv)
// clang-format on

namespace reprise::gl3d {

#ifndef __EMSCRIPTEN__
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define REPRISE_GL_POINTER(name) inline decltype(&::name) name = nullptr;
REPRISE_GL3D_FUNCTIONS(REPRISE_GL_POINTER)  // NOLINT(readability-identifier-naming)
#undef REPRISE_GL_POINTER
#endif

struct Abilities {
  /// OpenGL 3.3, and not ES or WebGL.
  bool core = false;
  int largest_texture = 0;
  int anisotropy = 1;
};

/// Finds the functions, and turns on the extensions that there are. Throws when a function is missing.
Abilities prepare_device(GlLoader loader);

/// Texture units. Those below them are the 2D renderer's. The post steps use the maps' again.
enum Unit : GLuint {
  first_map_unit = 3,
  numbers_unit = first_map_unit + 5,
  morphs_unit,
  noise_unit,
  sun_shadows_unit,
  lamp_shadows_unit,
  /// Nothing reads it: it is where textures are filled.
  spare_unit,
  source_unit = first_map_unit,
  bloom_unit,
  mask_unit,
  depth_unit,
};

inline void bind_texture(GLuint unit, GLuint name, GLenum kind = GL_TEXTURE_2D) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(kind, name);
}

/// For the bound texture, which has no mipmaps. It also clamps it.
void filter_by(GLint filter, GLenum kind = GL_TEXTURE_2D);

// NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
inline const void* at_byte(std::size_t offset) { return reinterpret_cast<const void*>(offset); }

/// Owns one of the device's objects, which it makes when it is first asked for.
class Object {
 public:
  enum Kind : u8 { buffer, texture, framebuffer, vertex_array, sampler, program };

  explicit Object(Kind kind) : kind_(kind) {}
  Object(Object&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object();

  [[nodiscard]] bool exists() const { return name_ != 0; }
  GLuint name();

 private:
  Kind kind_;
  GLuint name_ = 0;
};

}  // namespace reprise::gl3d
