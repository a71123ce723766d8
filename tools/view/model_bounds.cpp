#include "view/studio.hpp"

namespace reprise::tool {
namespace {

constexpr int moments_measured = 16;
/// Of each pose. A larger model is measured by some of its vertices.
constexpr u64 vertices_measured = 60'000;

Vec3 posed_vertex(const Geometry& geometry, std::size_t vertex, std::span<const float> weights, const Skin* skin,
                  const std::vector<Mat4>& nodes) {
  Vec3 point = geometry.positions[vertex];
  for (std::size_t morph = 0; morph < weights.size(); ++morph) {
    if (const std::vector<Vec3>& shifts = geometry.morphs[morph].positions; !shifts.empty())
      point += shifts[vertex] * weights[morph];
  }
  if (!skin) return point;
  Vec3 sum(0);
  for (int slot = 0; slot < 4; ++slot) {
    const u16 joint = geometry.skinning[vertex].joints[slot];
    sum += Vec3(nodes[skin->joints[joint]] * (skin->inverse_binds[joint] * Vec4(point, 1))) *
           geometry.skinning[vertex].weights[slot];
  }
  return sum;
}

void add_pose(const ModelData& model, const Pose& pose, u64 stride, Bounds& bounds) {
  std::vector<Mat4> nodes;
  place_nodes(model, pose, nodes);
  std::span<const float> later_weights = pose.weights;
  u64 next = 0;
  for (std::size_t place = 0; place < nodes.size(); ++place) {
    const ModelNode& node = model.nodes[place];
    const std::span<const float> weights = later_weights.first(node.weights.size());
    later_weights = later_weights.subspan(weights.size());
    if (node.mesh < 0) continue;
    for (const auto& [geometry, material] : model.meshes[node.mesh].primitives) {
      const Skin* skin = node.skin < 0 || geometry.skinning.empty() ? nullptr : &model.skins[node.skin];
      const u64 count = geometry.positions.size(), all = count * std::max<u64>(node.instances.size(), 1);
      // A small part may be the widest, such as a floor, so each gives a few.
      const u64 step = std::clamp<u64>(all / 8, 1, stride);
      for (next %= step; next < all; next += step) {
        Vec4 point(posed_vertex(geometry, next % count, weights, skin, nodes), 1);
        if (!skin) point = nodes[place] * (node.instances.empty() ? point : node.instances[next / count] * point);
        if (length(point) < 1e15f) bounds.add(point);
      }
    }
  }
}

}  // namespace

Bounds bounds_through(const ModelData& model, int clip) {
  u64 vertices = 0;
  for (const ModelNode& node : model.nodes) {
    if (node.mesh < 0) continue;
    for (const ModelPrimitive& primitive : model.meshes[node.mesh].primitives) {
      vertices += primitive.geometry.positions.size() * std::max<u64>(node.instances.size(), 1);
    }
  }
  Bounds bounds;
  Pose pose;
  for (int moment = 0; moment <= (clip < 0 ? 0 : moments_measured); ++moment) {
    const ClipSample sample{clip, clip < 0 ? 0 : model.clips[clip].seconds * moment / moments_measured};
    sample_pose(model, {&sample, clip < 0 ? 0u : 1u}, pose);
    add_pose(model, pose, vertices / vertices_measured + 1, bounds);
  }
  return bounds;
}

}  // namespace reprise::tool
