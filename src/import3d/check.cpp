#include "import3d/check.hpp"

#include <algorithm>
#include <cstring>

namespace reprise::importing {
namespace {

/// For a run of floats.
bool are_finite(const void* data, std::size_t size) {
  constexpr u32 exponent = 0x7f800000;
  bool finite = true;
  for (std::size_t at = 0; at < size; at += sizeof(u32)) {
    u32 bits = 0;
    std::memcpy(&bits, static_cast<const u8*>(data) + at, sizeof bits);
    finite &= (bits & exponent) != exponent;
  }
  return finite;
}
template <class T>
bool are_finite(const std::vector<T>& items) {
  return are_finite(items.data(), items.size() * sizeof(T));
}
template <class T>
bool are_finite(const T& value) {
  return are_finite(&value, sizeof value);
}

bool is_none_or_in(int index, const auto& list) { return index >= -1 && index < std::ssize(list); }
bool is_one(float number) { return nearly(number, 1, 0.01f); }

class ModelChecker {
 public:
  ModelChecker(const ModelData& model, std::string_view place, std::span<const int> node_places)
      : model_(model), place_(place), node_places_(node_places) {}

  void check_all() {
    each("picture", model_.pictures);
    each("material", model_.materials);
    each("light", model_.lights);
    each("mesh", model_.meshes);
    each("skin", model_.skins);
    each("node", model_.nodes);
    each("clip", model_.clips);
  }

 private:
  template <class Part>
  void each(std::string_view kind, const std::vector<Part>& parts) {
    kind_ = kind;
    for (index_ = 0; index_ < parts.size(); ++index_) {
      require(index_ < most_model_parts, "There are over 1,048,576 of its kind. Split the model.");
      check(parts[index_]);
    }
  }
  void require(bool holds, const char* message) const {
    if (holds) return;
    const auto in_file = std::ranges::find(node_places_, static_cast<int>(index_));
    const std::size_t number =
        kind_ == "node" && in_file != node_places_.end() ? in_file - node_places_.begin() : index_;
    throw BadInput(fmt::format("{}: {} {}: {}", place_, kind_, number, message));
  }
  void require_finite(const auto&... values) const {
    require((are_finite(values) && ...), "One of its numbers is infinite or not a number. Make them all finite.");
  }

  void check(const Picture& picture) const {
    const Image* image = picture.image.get();
    require(!image || (std::min(image->width, image->height) > 0 &&
                       image->pixels.size() == static_cast<u64>(image->width) * image->height),
            "Its size doesn't fit its pixels. Make it with Image(width, height).");
  }

  void check(const ModelMaterial& material) const {
    require_finite(material.color, material.metalness, material.roughness, material.emissive, material.normal_strength,
                   material.occlusion_strength, material.alpha_cutoff);
    require(material.alpha <= AlphaMode::blend, "Its `alpha` is no AlphaMode. Give it one.");
    for (const ModelTexture& map : {material.color_map, material.metal_rough_map, material.normal_map,
                                    material.occlusion_map, material.emissive_map}) {
      require_finite(map.offset, map.angle, map.scale);
      require(is_none_or_in(map.picture, model_.pictures), "A map's `picture` isn't in `pictures`. Use -1 for none.");
      require(std::max(map.wrap_u, map.wrap_v) <= Wrap::mirror, "A map's wrap is no Wrap. Give it one.");
    }
  }

  void check(const ModelLight& light) const {
    require_finite(light.color, light.intensity, light.range, light.inner_angle, light.outer_angle);
    require(light.kind <= ModelLight::Kind::spot, "Its `kind` is none of sun, point and spot. Give it one.");
  }

  void check(const ModelMesh& mesh) {
    joints_needed_.push_back(0);
    for (const ModelPrimitive& primitive : mesh.primitives) {
      const std::size_t morphs = primitive.geometry.morphs.size();
      require(is_none_or_in(primitive.material, model_.materials),
              "A `material` isn't in `materials`. Use -1 for none.");
      require(morphs == mesh.primitives[0].geometry.morphs.size() && morphs <= most_morph_targets,
              "Give each of its primitives the same number of morph targets, 1,024 at most.");
      check(primitive.geometry);
    }
  }

  void check(const Geometry& geometry) {
    const std::size_t count = geometry.positions.size();
    const auto fit = [&](const auto&... lists) {
      require(((lists.empty() || lists.size() == count) && ...),
              "Its vertices' lists differ in length. Make each empty, or as long as `positions`.");
    };
    require(count > 0, "A primitive has no positions. Leave it out.");
    fit(geometry.normals, geometry.uvs, geometry.second_uvs, geometry.colors, geometry.skinning);
    require_finite(geometry.positions, geometry.normals, geometry.uvs, geometry.second_uvs);
    require(geometry.topology <= Topology::points, "A `topology` is no Topology. Give it one.");
    require(geometry.corner_count() % (3 - static_cast<int>(geometry.topology)) == 0,
            "A primitive has corners left over. Give three to a triangle, and two to a line.");
    require(geometry.indices.empty() || std::ranges::max(geometry.indices) < count,
            "An index is past its last vertex. Keep each under the number of `positions`.");
    for (const MorphTarget& morph : geometry.morphs) {
      fit(morph.positions, morph.normals);
      require_finite(morph.positions, morph.normals);
    }
    for (const auto& [joints, weights] : geometry.skinning) {
      require(is_one(weights.x + weights.y + weights.z + weights.w) && min(weights, 0.f) == Vec4(0),
              "A vertex's joint weights don't add up to 1, or one is negative. Divide each by their sum.");
      joints_needed_.back() = std::max<std::size_t>(joints_needed_.back(), std::ranges::max(joints) + 1);
    }
  }

  void check(const Skin& skin) const {
    require(!skin.joints.empty() && skin.joints.size() == skin.inverse_binds.size(),
            "Give it at least one joint, and one of `inverse_binds` for each.");
    require_finite(skin.inverse_binds);
    for (const int joint : skin.joints) {
      require(joint >= 0 && joint < std::ssize(model_.nodes), "A joint isn't in `nodes`. Give each a node's place.");
    }
  }

  void check(const ModelNode& node) {
    require(is_none_or_in(node.parent, placed_), "It doesn't come after its `parent`. Put parents first.");
    require(is_none_or_in(node.mesh, model_.meshes) && is_none_or_in(node.light, model_.lights) &&
                is_none_or_in(node.skin, model_.skins),
            "Its `mesh`, `light` or `skin` isn't in the model. Use -1 for none.");
    require_finite(node.position, node.rotation, node.scale, node.weights, node.instances);
    require(is_one(length(node.rotation)), "Its rotation's length isn't 1. Normalize it.");
    const Mat4 own = compose(node.position, node.rotation, node.scale);
    placed_.push_back(node.parent < 0 ? own : placed_[node.parent] * own);
    require(are_finite(placed_.back()), "With its parents, it is too large or too far out to place. Scale it down.");

    const std::size_t primitives = node.mesh < 0 ? 0 : model_.meshes[node.mesh].primitives.size();
    require(
        node.weights.size() == (primitives == 0 ? 0 : model_.meshes[node.mesh].primitives[0].geometry.morphs.size()),
        "Give it one of `weights` for each morph target of its mesh.");
    require(node.mesh < 0 || node.skin < 0 || joints_needed_[node.mesh] <= model_.skins[node.skin].joints.size(),
            "A vertex of its mesh names a joint that its skin lacks. Bind the mesh to the skin again.");
    placed_primitives_ += u64{primitives} * std::max<u64>(node.instances.size(), 1);
    require(placed_primitives_ <= most_placed_primitives,
            "With it, the model places over 1,048,576 primitives. Split the model.");
  }

  void check(const ModelClip& clip) const {
    using Property = ClipTrack::Property;
    require_finite(clip.seconds);
    require(clip.seconds >= 0, "Its `seconds` is negative. Make it the time of its last key.");
    for (const ClipTrack& track : clip.tracks) {
      require(track.node >= 0 && track.node < std::ssize(model_.nodes), "A track's `node` isn't in `nodes`. Give one.");
      require(track.property <= Property::weights && track.interpolation <= ClipTrack::Interpolation::cubic,
              "A track's `property` or `interpolation` is none of the choices. Give it one.");
      require_finite(track.times, track.values);
      require(!track.times.empty() && std::ranges::is_sorted(track.times), "Give each track times, in rising order.");
      u64 width = track.property == Property::rotation ? 4 : 3;
      if (track.property == Property::weights) width = model_.nodes[track.node].weights.size();
      if (track.interpolation == ClipTrack::Interpolation::cubic) width *= 3;
      require(width > 0 && track.values.size() == width * track.times.size(),
              "A track's values don't fit its times. For each time give 3 numbers, 4 for a rotation, or one for each "
              "of the node's weights; and three times as many if it is cubic.");
    }
  }

  const ModelData& model_;
  std::string_view place_;
  std::span<const int> node_places_;
  std::string_view kind_;
  std::size_t index_ = 0;
  /// For each mesh so far, how many joints its skin must have.
  std::vector<std::size_t> joints_needed_;
  std::vector<Mat4> placed_;
  u64 placed_primitives_ = 0;
};

}  // namespace

void check_model(const ModelData& model, std::string_view place, std::span<const int> node_places) {
  ModelChecker(model, place, node_places).check_all();
}

}  // namespace reprise::importing
