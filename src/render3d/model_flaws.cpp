#include <reprise/draw3d/shapes.hpp>

#include "render3d/model_shape.hpp"

namespace reprise::render3d {
namespace {

using Flaw = std::optional<std::string>;

bool is_none_or_in(int place, const auto& list) { return place >= -1 && place < std::ssize(list); }
bool is_in(int place, const auto& list) { return place >= 0 && place < std::ssize(list); }

Flaw flaw_of_meshes(const ModelData& model) {
  for (const ModelMesh& mesh : model.meshes) {
    for (const ModelPrimitive& primitive : mesh.primitives) {
      if (const Flaw flaw = flaw_of(primitive.geometry)) return fmt::format("in its mesh '{}', {}", mesh.name, *flaw);
      if (!is_none_or_in(primitive.material, model.materials)) {
        return fmt::format("its mesh '{}' names material {}. Add that, or give -1.", mesh.name, primitive.material);
      }
    }
  }
  return {};
}

/// How many joints a skin must have to move it.
std::size_t joints_needed(const ModelMesh& mesh) {
  std::size_t needed = 0;
  for (const ModelPrimitive& primitive : mesh.primitives) {
    for (const JointWeights& vertex : primitive.geometry.skinning) {
      for (int place = 0; place < 4; ++place) {
        if (vertex.weights[place] != 0) needed = std::max(needed, std::size_t{vertex.joints[place]} + 1);
      }
    }
  }
  return needed;
}

Flaw flaw_of_nodes(const ModelData& model) {
  constexpr std::size_t most_parts = 1 << 20;
  std::size_t parts = 0;
  std::vector<std::size_t> joints(model.meshes.size());
  std::ranges::transform(model.meshes, joints.begin(), joints_needed);
  for (int place = 0; place < std::ssize(model.nodes); ++place) {
    const ModelNode& node = model.nodes[place];
    if (node.parent < -1 || node.parent >= place) {
      return fmt::format("its node '{}' doesn't come after its parent. List parents first.", node.name);
    }
    if (!is_none_or_in(node.mesh, model.meshes) || !is_none_or_in(node.skin, model.skins) ||
        !is_none_or_in(node.light, model.lights)) {
      return fmt::format("its node '{}' names a mesh, a skin or a light that it lacks. Add that, or give -1.",
                         node.name);
    }
    if (node.mesh < 0) continue;
    const ModelMesh& mesh = model.meshes[node.mesh];
    parts += std::min<u64>(u64{mesh.primitives.size()} * std::max<u64>(node.instances.size(), 1), most_parts + 1);
    if (parts > most_parts) return fmt::format("it has over {} parts. Split it into several models.", most_parts);
    if (node.skin >= 0 && joints[node.mesh] > model.skins[node.skin].joints.size()) {
      return fmt::format("its mesh '{}' is moved by a joint that its skin lacks. Count joints as the skin lists them.",
                         mesh.name);
    }
  }
  return {};
}

bool is_whole(const ClipTrack& track, const ModelData& model) {
  if (!is_in(track.node, model.nodes) || track.times.empty()) return false;
  const std::size_t width = track.property == ClipTrack::Property::weights    ? model.nodes[track.node].weights.size()
                            : track.property == ClipTrack::Property::rotation ? 4
                                                                              : 3;
  return track.values.size() ==
         track.times.size() * width * (track.interpolation == ClipTrack::Interpolation::cubic ? 3 : 1);
}

}  // namespace

std::optional<std::string> flaw_of_model(const ModelData& model) {
  if (Flaw flaw = flaw_of_meshes(model)) return flaw;
  if (Flaw flaw = flaw_of_nodes(model)) return flaw;
  for (const Skin& skin : model.skins) {
    if (skin.joints.empty() || skin.joints.size() != skin.inverse_binds.size() ||
        !std::ranges::all_of(skin.joints, [&](int node) { return is_in(node, model.nodes); })) {
      return "one of its skins is incomplete. Give each joint a node and an inverse bind.";
    }
  }
  for (const Picture& picture : model.pictures) {
    if (!picture.image || has_pixels(*picture.image)) continue;
    return fmt::format("its picture '{}' has too few pixels. Make it with Image(width, height).", picture.name);
  }
  for (const ModelClip& clip : model.clips) {
    if (std::ranges::all_of(clip.tracks, [&](const ClipTrack& track) { return is_whole(track, model); })) continue;
    return fmt::format("its clip '{}' has an incomplete track. Give each a node, and values for each time.", clip.name);
  }
  return {};
}

}  // namespace reprise::render3d
