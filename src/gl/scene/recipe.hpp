#pragma once

#include <array>
#include <string>

#include <reprise/draw3d/scene.hpp>

namespace reprise::gl3d {

/// Each is a macro of the shaders, in capitals. A software rasteriser runs every branch for every pixel, so all that a
/// draw call doesn't need is compiled out.
// clang-format off
#define REPRISE_GL3D_SWITCHES(EACH) \
  EACH(color_map) EACH(metal_rough_map) EACH(normal_map) EACH(occlusion_map) EACH(emissive_map) EACH(mesh_pass) \
  EACH(alpha_mode) EACH(is_lit) EACH(is_toon) EACH(is_double_sided) EACH(is_points) EACH(has_normals) \
  EACH(has_colors) EACH(has_morphs) EACH(joint_count) EACH(sun_count) EACH(shadowed_suns) EACH(has_lamps) \
  EACH(has_lamp_shadows) EACH(filters_shadows) EACH(has_sky) EACH(has_clouds) EACH(has_stars) EACH(fog_kind) \
  EACH(is_specks) EACH(is_flipped) EACH(bloom_step) EACH(tone_map) EACH(has_bloom) EACH(has_outline) \
  EACH(is_graded) EACH(is_see_through)
// clang-format on

enum class Job : u8 { mesh, flat, sky, pass, bloom, resolve, fxaa };

/// Which program to draw with.
struct Recipe {
  auto operator<=>(const Recipe&) const = default;

  Job job = Job::mesh;
#define REPRISE_GL3D_FIELD(name) u8 name = 0;
  REPRISE_GL3D_SWITCHES(REPRISE_GL3D_FIELD)
#undef REPRISE_GL3D_FIELD
};

/// A finish's maps, in the order of their texture units.
struct MapSlot {
  const char* name;
  FinishMap Finish::* map;
  u8 Recipe::* kind;
};
inline constexpr std::array<MapSlot, 5> map_slots{{
    {"color_map", &Finish::color_map, &Recipe::color_map},
    {"metal_rough_map", &Finish::metal_rough_map, &Recipe::metal_rough_map},
    {"normal_map", &Finish::normal_map, &Recipe::normal_map},
    {"occlusion_map", &Finish::occlusion_map, &Recipe::occlusion_map},
    {"emissive_map", &Finish::emissive_map, &Recipe::emissive_map},
}};

/// Textures of plain numbers are 2 to the power of this wide.
inline constexpr int data_row_bits = 11;

struct Sources {
  std::string vertex;
  std::string fragment;
};

/// All but their `#version`. `custom` may be null.
Sources sources_for(const Recipe& recipe, const CustomShader* custom);

/// The compiler's messages, with the body, the line and its text in place of each of its own line numbers.
std::string explain_refusal(const CustomShader& custom, std::string_view messages);

}  // namespace reprise::gl3d
