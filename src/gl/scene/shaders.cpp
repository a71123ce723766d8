#include "gl/scene/shaders.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "gl/programs.hpp"

namespace reprise::gl3d {
namespace {

void find_uniforms(Linked& linked) {
  const GLuint program = linked.program.name();
  const auto find = [program](const char* name) { return glGetUniformLocation(program, name); };
  const auto read_from = [&](const char* name, GLuint unit) { glUniform1i(find(name), static_cast<GLint>(unit)); };
  glUseProgram(program);
  GLuint unit = first_map_unit;
  for (const MapSlot& slot : map_slots) read_from(slot.name, unit++);
  read_from("scene_numbers", numbers_unit);
  read_from("morph_targets", morphs_unit);
  read_from("cloud_noise", noise_unit);
  read_from("sun_shadows", sun_shadows_unit);
  read_from("lamp_shadows", lamp_shadows_unit);
  read_from("source_picture", source_unit);
  read_from("bloom_picture", bloom_unit);
  read_from("outline_mask", mask_unit);
  read_from("scene_depth", depth_unit);
  const GLuint block = glGetUniformBlockIndex(program, "SceneBlock");
  if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, 0);
  linked.given = find("given_values");
  linked.to_clip = find("world_to_clip");
  linked.readings = find("map_readings");
}

}  // namespace

void Linked::give(std::span<const Vec4> values) const {
  if (!values.empty()) glUniform4fv(given, static_cast<GLsizei>(values.size()), &values.front().x);
}

const Linked* Shaders::use_one_of(Variants& variants, const Recipe& recipe, const CustomShader* custom) {
  if (const auto found = variants.programs.find(recipe); found != variants.programs.end()) {
    glUseProgram(found->second.program.name());
    return &found->second;
  }
  Linked linked;
  const GLuint program = linked.program.name();
  const Sources sources = sources_for(recipe, custom);
  messages_ = detail::attach_shader(program, GL_VERTEX_SHADER, sources.vertex);
  messages_ += detail::attach_shader(program, GL_FRAGMENT_SHADER, sources.fragment);
  glLinkProgram(program);
  GLint accepted = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &accepted);
  if (accepted == GL_FALSE) {
    std::array<char, 2048> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    if (messages_.empty()) messages_ = log.data();
    return nullptr;
  }
  find_uniforms(linked);
  return &variants.programs.emplace(recipe, std::move(linked)).first->second;
}

const Linked& Shaders::use(const Recipe& recipe) {
  const Linked* linked = use_one_of(own_, recipe, nullptr);
  if (linked == nullptr) fail("its driver refused a shader, saying:\n{}", messages_);
  return *linked;
}

const Linked* Shaders::use(const Recipe& recipe, const std::shared_ptr<const CustomShader>& custom) {
  Variants& variants = custom_.of(custom);
  if (variants.refused) return nullptr;
  const Linked* linked = use_one_of(variants, recipe, custom.get());
  if (linked == nullptr) {
    variants.refused = true;
    const bool is_pass = recipe.job == Job::pass;
    fmt::print(stderr, "The {} '{}', from {}, doesn't compile, so it is {}.\n{}", is_pass ? "pass" : "material",
               custom->name, custom->origin, is_pass ? "left out" : "drawn in magenta",
               explain_refusal(*custom, messages_));
  }
  return linked;
}

}  // namespace reprise::gl3d
