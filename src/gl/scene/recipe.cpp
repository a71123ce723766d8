#include "gl/scene/recipe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace reprise::gl3d {
namespace {

constexpr char common_glsl[] =
#include "common_glsl.inc"
    ;
constexpr char sky_glsl[] =
#include "sky_glsl.inc"
    ;
constexpr char light_glsl[] =
#include "light_glsl.inc"
    ;
constexpr char mesh_glsl[] =
#include "mesh_glsl.inc"
    ;
constexpr char mesh_vert[] =
#include "mesh_vert.inc"
    ;
constexpr char mesh_frag[] =
#include "mesh_frag.inc"
    ;
constexpr char flat_vert[] =
#include "flat_vert.inc"
    ;
constexpr char flat_frag[] =
#include "flat_frag.inc"
    ;
constexpr char screen_vert[] =
#include "screen_vert.inc"
    ;
constexpr char sky_frag[] =
#include "sky_frag.inc"
    ;
constexpr char pass_frag[] =
#include "pass_frag.inc"
    ;
constexpr char bloom_frag[] =
#include "bloom_frag.inc"
    ;
constexpr char resolve_frag[] =
#include "resolve_frag.inc"
    ;
constexpr char fxaa_frag[] =
#include "fxaa_frag.inc"
    ;

/// Each of a game's texts is numbered from its own multiple of this, since not every driver reports a source's number.
constexpr int lines_to_a_body = 10000;

struct Body {
  const char* name;
  std::string CustomShader::* text;
};
constexpr std::array<Body, 3> bodies{{{"helpers", &CustomShader::helpers},
                                      {"vertex body", &CustomShader::vertex},
                                      {"fragment body", &CustomShader::fragment}}};

std::string numbered_body(const CustomShader& custom, int body) {
  return fmt::format("\n#line {}\n{}\n", (body + 1) * lines_to_a_body + 1, custom.*bodies[body].text);
}

/// Declares `time` and `u`, and fills them from the scene's numbers or from the values given.
std::string custom_inputs(const CustomShader& custom, Job job) {
  constexpr std::array<std::pair<const char*, const char*>, 5> kinds{
      {{"float", ".x"}, {"bool", ".x != 0.0"}, {"vec2", ".xy"}, {"vec3", ".xyz"}, {"vec4", ""}}};
  std::string fields, loads;
  for (std::size_t index = 0; index < custom.uniforms.size(); ++index) {
    const CustomShader::Uniform& uniform = custom.uniforms[index];
    const auto [type, part] = kinds[static_cast<int>(uniform.kind)];
    fields += fmt::format("{} {}; ", type, uniform.name);
    loads += job == Job::pass
                 ? fmt::format("u.{} = given_values[{}]{};\n", uniform.name, index, part)
                 : fmt::format("u.{} = fetch_place(scene_numbers, first + {}){};\n", uniform.name, index, part);
  }
  return "struct CustomTime { float now; float dt; };\nCustomTime time;\n" +
         (fields.empty() ? "" : "struct CustomUniforms { " + fields + "};\nCustomUniforms u;\n") +
         "void load_custom(int first) {\ntime = CustomTime(scene_block.now, scene_block.frame_seconds);\n" + loads +
         "}\n";
}

void add_custom(Sources& sources, const CustomShader& custom, Job job) {
  const std::string inputs = custom_inputs(custom, job), helpers = numbered_body(custom, 0);
  sources.fragment += inputs + helpers + "vec4 custom_body() {" + numbered_body(custom, 2) + "}\n";
  if (job != Job::mesh) return;
  sources.vertex += inputs;
  if (custom.vertex.empty()) {
    sources.vertex += "vec3 custom_body() { return vec3(0.0); }\n";
    return;
  }
  // The helpers are in both stages, and some may be meant only for the fragment body.
  sources.vertex +=
      "#define dFdx(x) (0.0 * (x))\n#define dFdy(x) (0.0 * (x))\n#define fwidth(x) (0.0 * (x))\n"
      "vec3 lit(vec3 color, vec3 normal, float roughness, float metalness) { return color; }\n" +
      helpers + "vec3 custom_body() {" + numbered_body(custom, 1) + "}\n";
}

std::string switches_of(const Recipe& recipe, const CustomShader* custom) {
  std::string text;
  const auto define = [&](std::string name, std::size_t value) {
    for (char& letter : name) letter = letter == '_' ? letter : static_cast<char>(letter - 'a' + 'A');
    text += fmt::format("#define {} {}\n", name, value);
  };
#define REPRISE_GL3D_DEFINE(name) define(#name, recipe.name);
  REPRISE_GL3D_SWITCHES(REPRISE_GL3D_DEFINE)
#undef REPRISE_GL3D_DEFINE
  define("is_custom", custom != nullptr ? 1 : 0);
  define("given_values", std::max<std::size_t>(4, recipe.job == Job::pass ? custom->uniforms.size() : 0));
  define("most_lights", Scene3D::most_lights);
  define("most_shadows", Scene3D::most_shadows);
  define("data_row_bits", data_row_bits);
  return text;
}

Sources mesh_sources(const Recipe& recipe) {
  std::string fragment = std::string("#define VARYING in\n") + mesh_glsl;
  for (const MapSlot& slot : map_slots) {
    if (recipe.*slot.kind == 0) continue;
    fragment += fmt::format("uniform sampler2D{} {};\n", recipe.*slot.kind == 2 ? "Array" : "", slot.name);
  }
  if (recipe.is_lit != 0) fragment += std::string(sky_glsl) + light_glsl;
  return {std::string("#define VARYING out\n") + mesh_glsl + mesh_vert, fragment + mesh_frag};
}

Sources own_sources(const Recipe& recipe) {
  if (recipe.job == Job::mesh) return mesh_sources(recipe);
  if (recipe.job == Job::flat) return {flat_vert, flat_frag};
  if (recipe.job == Job::sky) return {screen_vert, std::string(sky_glsl) + sky_frag};
  if (recipe.job == Job::pass) return {screen_vert, pass_frag};
  if (recipe.job == Job::bloom) return {screen_vert, bloom_frag};
  return {screen_vert, recipe.job == Job::resolve ? resolve_frag : fxaa_frag};
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

/// Drivers start a message with "0:12(3): ", "ERROR: 0:12: " or "0(12) : ".
std::string explain_message(const CustomShader& custom, std::string_view message) {
  const std::size_t source = message.find_first_of("0123456789");
  const std::size_t start = message.find_first_of(":(", source), end = message.find(": ", start);
  int number = 0;
  if (end != std::string_view::npos) std::from_chars(message.data() + start + 1, message.data() + end, number);
  const int body = number / lines_to_a_body - 1;
  if (body < 0 || std::cmp_greater_equal(body, bodies.size())) return fmt::format("  {}\n", message);

  // What is missing from the last line is noticed only after it.
  std::string_view rest = custom.*bodies[body].text, text;
  int line = 0;
  while (line < number % lines_to_a_body && !rest.empty()) {
    text = take_line(rest);
    ++line;
  }
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return fmt::format("  In line {} of its {}{}\n    {}\n", line, bodies[body].name, message.substr(end), text);
}

}  // namespace

Sources sources_for(const Recipe& recipe, const CustomShader* custom) {
  const std::string start = switches_of(recipe, custom) + common_glsl;
  Sources sources = own_sources(recipe);
  if (custom != nullptr) add_custom(sources, *custom, recipe.job);
  return {start + sources.vertex, start + sources.fragment};
}

std::string explain_refusal(const CustomShader& custom, std::string_view messages) {
  std::string explained;
  while (!messages.empty()) {
    const std::string_view message = take_line(messages);
    const std::string more = message.empty() ? "" : explain_message(custom, message);
    // Both stages compile the helpers.
    if (explained.find(more) == std::string::npos) explained += more;
  }
  return explained;
}

}  // namespace reprise::gl3d
