#include "sculpt.hpp"

namespace commander::art {

u32 Sculpt::add_vertex(int joint, Paint paint, Vec3 place, const Ring& ring, float shade) {
  Geometry& geometry = paint.team ? team_ : body_;
  geometry.positions.push_back(bound_place(skeleton_, joint) + place);
  geometry.colors.push_back(lerp(paint.color, Color("#201820"), shade));
  JointWeights weights{{static_cast<u16>(joint), static_cast<u16>(ring.also), 0, 0},
                       {1 - ring.share, ring.share, 0, 0}};
  if (ring.share == 1) weights = {{static_cast<u16>(ring.also), 0, 0, 0}, {1, 0, 0, 0}};
  geometry.skinning.push_back(weights);
  return static_cast<u32>(geometry.positions.size() - 1);
}

void Sculpt::add_triangle(Paint paint, u32 a, u32 b, u32 c) {
  std::vector<u32>& indices = (paint.team ? team_ : body_).indices;
  if (a != b && b != c && a != c) indices.insert(indices.end(), {a, b, c});
}

void Sculpt::loft(const Shape& shape, const std::vector<Ring>& rings) {
  const float wedge = tau / static_cast<float>(shape.sides), to_corner = shape.sides == 4 ? std::sqrt(2.f) : 1;
  std::vector<std::vector<u32>> levels;
  for (const Ring& ring : rings) {
    // Darker toward the bottom, which stands in for the shadow of one part on the next.
    const float shade = 0.16f * (1 - clamp01(inverse_lerp(rings.front().y, rings.back().y, ring.y)));
    std::vector<u32>& level = levels.emplace_back();
    for (int side = 0; side < shape.sides; ++side) {
      const float angle = (static_cast<float>(side) + 0.5f) * wedge;
      const Vec3 place{-sin(angle) * ring.across * to_corner, ring.y, ring.z - cos(angle) * ring.deep * to_corner};
      const bool same_point = side > 0 && ring.across == 0 && ring.deep == 0;
      level.push_back(same_point
                          ? level[0]
                          : add_vertex(shape.joint, shape.paint, (shape.at * Placement{place}).position, ring, shade));
    }
  }
  for (int side = 0; side < shape.sides; ++side) {
    const int next = (side + 1) % shape.sides;
    for (std::size_t upper = 1; upper < levels.size(); ++upper) {
      add_triangle(shape.paint, levels[upper - 1][side], levels[upper - 1][next], levels[upper][next]);
      add_triangle(shape.paint, levels[upper - 1][side], levels[upper][next], levels[upper][side]);
    }
    if (!shape.capped) continue;
    add_triangle(shape.paint, levels.front()[0], levels.front()[next], levels.front()[side]);
    add_triangle(shape.paint, levels.back()[0], levels.back()[side], levels.back()[next]);
  }
}

void Sculpt::box(int joint, Paint paint, const Placement& middle, Vec3 size) {
  const Vec3 half = size / 2.f;
  loft({joint, paint, 4, middle}, {{-half.y, half.x, half.z}, {half.y, half.x, half.z}});
}

void Sculpt::sheet(int joint, Paint paint, const std::vector<std::vector<Vec3>>& rows, const std::vector<Ring>& rings) {
  std::vector<u32> above;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::vector<u32> level;
    for (const Vec3 place : rows[row]) {
      level.push_back(add_vertex(joint, paint, place, rings.empty() ? Ring{} : rings[row], 0));
    }
    for (std::size_t at = 1; at < above.size(); ++at) {
      add_triangle(paint, above[at - 1], above[at], level[at]);
      add_triangle(paint, above[at - 1], level[at], level[at - 1]);
      add_triangle(paint, above[at - 1], level[at], above[at]);
      add_triangle(paint, above[at - 1], level[at - 1], level[at]);
    }
    above = level;
  }
}

ModelData Sculpt::model(std::string_view name, const Frame& rest, std::vector<ModelClip> clips) const {
  ModelData model{.meshes = {{std::string(name), {{body_, 0}}}},
                  .materials = {{.name = "body", .metalness = 0, .roughness = 0.7f}},
                  .skins = {Skin{}},
                  .clips = std::move(clips)};
  if (!team_.positions.empty()) {
    model.materials.push_back({.name = "team", .metalness = 0, .roughness = 0.9f});
    model.meshes[0].primitives.push_back({team_, 1});
  }
  for (int joint = 0; joint < static_cast<int>(skeleton_.size()); ++joint) {
    model.nodes.push_back({.name = std::string(skeleton_[joint].name),
                           .parent = skeleton_[joint].parent,
                           .position = rest[joint].position,
                           .rotation = normalize(rest[joint].rotation)});
    model.skins[0].joints.push_back(joint);
    model.skins[0].inverse_binds.push_back(compose(-bound_place(skeleton_, joint), no_rotation, Vec3(1)));
  }
  model.nodes.push_back({.name = std::string(name), .mesh = 0, .skin = 0});
  return model;
}

}  // namespace commander::art
