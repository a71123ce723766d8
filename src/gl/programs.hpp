#pragma once

#include <array>
#include <map>
#include <string>

#include <reprise/draw/instance.hpp>

#include "gl/functions.hpp"

namespace reprise::detail {

inline constexpr int band_row_bits = 10;
inline constexpr int band_row = 1 << band_row_bits;
inline constexpr int pages_unit = 0;
inline constexpr int bands_unit = 1;

/// Compiles it for the current context's kind of OpenGL, and returns the compiler's messages.
std::string attach_shader(GLuint program, GLenum stage, const std::string& source);

/// The one shader comes in variants: a general one, and two for each kind with all that it doesn't need compiled out.
inline constexpr int general_variant = 2 * Instance::kind_count;

inline int variant_for(const Instance& instance) {
  const bool styled = instance.stroke.a > 0 || instance.fill_to.a > 0 || instance.softness != 0 ||
                      (instance.flags & (Instance::linear_gradient | Instance::radial_gradient)) != 0;
  return 2 * static_cast<int>(instance.kind) + (styled ? 1 : 0);
}

/// Throws, with the driver's messages, when it refuses them.
GLuint link_shaders(const std::string& vertex, const std::string& fragment);

struct Program {
  GLuint name = 0;
  GLint to_screen = -1;
  GLint screen = -1;
  GLint texel_size = -1;
  GLint parameters = -1;
  GLint time = -1;
};

/// Compiles each variant when it is first used.
class Programs {
 public:
  Programs() = default;
  Programs(const Programs&) = delete;
  Programs& operator=(const Programs&) = delete;
  ~Programs();

  const Program& use(int variant);
  /// One that doesn't compile is reported on standard error, and the last that did, or else the plain one, stands in.
  const Program& use(const Shader& shader);

 private:
  struct Custom {
    std::string source;
    Program program;
  };

  std::map<std::string, Custom> custom_;
  std::array<Program, general_variant + 1> programs_;
};

}  // namespace reprise::detail
