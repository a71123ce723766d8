#include "gl/programs.hpp"

#include <fmt/core.h>

#include <string>
#include <utility>

namespace reprise::detail {
namespace {

constexpr char vertex_source[] =
#include "instance_vert.inc"
    ;
constexpr char fragment_source[] =
#include "instance_frag.inc"
    ;

std::string preamble(int variant) {
  std::string text =
      "precision highp float;\nprecision highp int;\n"
      "precision highp sampler2D;\nprecision highp sampler2DArray;\n";
  const auto constant = [&](std::string_view name, auto value) {
    text += fmt::format("const int {} = {};\n", name, static_cast<int>(value));
  };
  constant("kind_tile", Instance::Kind::tile);
  constant("kind_rect", Instance::Kind::rect);
  constant("kind_box", Instance::Kind::box);
  constant("kind_ellipse", Instance::Kind::ellipse);
  constant("kind_arc", Instance::Kind::arc);
  constant("kind_pie", Instance::Kind::pie);
  constant("kind_polygon", Instance::Kind::polygon);
  constant("kind_picture", Instance::Kind::picture);
  constant("kind_glyph", Instance::Kind::glyph);
  constant("kind_light", Instance::Kind::light);
  constant("additive", Instance::additive);
  constant("nearest", Instance::nearest);
  constant("linear_gradient", Instance::linear_gradient);
  constant("radial_gradient", Instance::radial_gradient);
  constant("first_band", Instance::first_band);
  constant("last_band", Instance::last_band);
  constant("band_row", band_row);
  constant("band_row_bits", band_row_bits);
  text += fmt::format("const float glyph_reach = {:.1f};\nconst float glyph_fine_reach = {:.1f};\n", GlyphField::reach,
                      GlyphField::fine_reach);
  if (variant == general_variant) return text + "#define KIND v_header.x\n#define STYLED true\n#line 1\n";
  return text + fmt::format("#define KIND {}\n#define STYLED {}\n#line 1\n", variant / 2, variant % 2 == 1);
}

const char* shader_version() {
  const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  const bool is_core = version != nullptr && !std::string_view(version).starts_with("OpenGL ES");
  return is_core ? "#version 330 core\n" : "#version 300 es\n";
}

Program link_program(int variant, const std::string& custom = {}) {
  const std::string start = preamble(variant);
  const std::string fragment =
      custom.empty() ? fragment_source : fmt::format("#define CUSTOM\n{}\n#line 1\n{}\n", fragment_source, custom);
  const GLuint name = link_shaders(start + vertex_source, start + fragment);
  glUseProgram(name);
  const auto uniform = [name](const char* wanted) { return glGetUniformLocation(name, wanted); };
  glUniform1i(uniform("pages"), pages_unit);
  glUniform1i(uniform("bands"), bands_unit);
  return {name, uniform("to_screen"), uniform("screen"), uniform("texel_size"), uniform("parameters"), uniform("time")};
}

}  // namespace

std::string attach_shader(GLuint program, GLenum stage, const std::string& source) {
  const GLuint shader = glCreateShader(stage);
  const std::array texts{shader_version(), source.c_str()};
  glShaderSource(shader, texts.size(), texts.data(), nullptr);
  glCompileShader(shader);
  std::array<char, 2048> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return log.data();
}

GLuint link_shaders(const std::string& vertex, const std::string& fragment) {
  const GLuint name = glCreateProgram();
  std::string messages = attach_shader(name, GL_VERTEX_SHADER, vertex);
  messages += attach_shader(name, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(name);
  GLint linked = GL_FALSE;
  glGetProgramiv(name, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 2048> log{};
    glGetProgramInfoLog(name, log.size(), nullptr, log.data());
    glDeleteProgram(name);
    fail("The graphics driver refused the 2D shader. Update it, or set LIBGL_ALWAYS_SOFTWARE=1. It said:\n{}{}",
         messages, log.data());
  }
  return name;
}

Programs::~Programs() {
  for (const Program& program : programs_) glDeleteProgram(program.name);
  for (const auto& each : custom_) glDeleteProgram(each.second.program.name);
}

const Program& Programs::use(int variant) {
  Program& program = programs_[variant];
  if (program.name == 0) program = link_program(variant);
  glUseProgram(program.name);
  return program;
}

const Program& Programs::use(const Shader& shader) {
  constexpr int treated_picture = 2 * static_cast<int>(Instance::Kind::picture) + 1;
  Custom& custom = custom_[shader.name];
  if (custom.source != shader.source) {
    custom.source = shader.source;
    try {
      glDeleteProgram(std::exchange(custom.program, link_program(treated_picture, shader.source)).name);
    } catch (const Error& error) {
      const std::string_view what = error.what();
      fmt::print(stderr, "The shader '{}' doesn't compile, so it isn't used. It must define vec4 shade(vec2 uv).{}\n",
                 shader.name, what.substr(what.find('\n')));
    }
  }
  if (custom.program.name == 0) return use(treated_picture);
  glUseProgram(custom.program.name);
  return custom.program;
}

}  // namespace reprise::detail
