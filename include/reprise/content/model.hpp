#pragma once

// A model as plain data. An importer guarantees that every index is in range, that every number is finite, and that
// each node comes after its parent. An index of -1 means none.

#include <string>

#include <reprise/content/geometry.hpp>
#include <reprise/content/image.hpp>

namespace reprise {

enum class Wrap : u8 { repeat, clamp, mirror };

/// How a material reads one of its model's pictures.
struct ModelTexture {
  int picture = -1;
  Wrap wrap_u = Wrap::repeat;
  Wrap wrap_v = Wrap::repeat;
  bool nearest = false;
  bool second_uvs = false;
  /// A vertex's uv is scaled, then turned as glTF turns it, then offset.
  Vec2 offset{0};
  float angle = 0;
  Vec2 scale{1};
};

enum class AlphaMode : u8 { opaque, mask, blend };

/// Its colours are linear.
struct ModelMaterial {
  std::string name;
  Vec4 color{1};
  float metalness = 1;
  float roughness = 1;
  Vec3 emissive{0};
  float normal_strength = 1;
  float occlusion_strength = 1;
  AlphaMode alpha = AlphaMode::opaque;
  float alpha_cutoff = 0.5f;
  bool double_sided = false;
  bool unlit = false;
  ModelTexture color_map;
  /// Roughness in green, and metalness in blue.
  ModelTexture metal_rough_map;
  ModelTexture normal_map;
  ModelTexture occlusion_map;
  ModelTexture emissive_map;
};

struct ModelPrimitive {
  Geometry geometry;
  int material = -1;
};

struct ModelMesh {
  std::string name;
  std::vector<ModelPrimitive> primitives;
};

/// It shines along its node's -z.
struct ModelLight {
  enum class Kind : u8 { sun, point, spot };

  Kind kind = Kind::point;
  Vec3 color{1};
  /// As glTF has it: lux for a sun, and otherwise candela.
  float intensity = 1;
  /// 0 has no end.
  float range = 0;
  float inner_angle = 0;
  float outer_angle = pi / 4;
};

struct ModelNode {
  std::string name;
  int parent = -1;
  /// At rest, on its parent.
  Vec3 position{0};
  Quat rotation = no_rotation;
  Vec3 scale{1};
  /// Both are none for a node outside the model's main scene.
  int mesh = -1;
  int light = -1;
  int skin = -1;
  /// At rest: one for each of its mesh's morph targets.
  std::vector<float> weights;
  /// With any, its mesh is drawn at each of these places on the node, and not at the node itself.
  std::vector<Mat4> instances;
};

struct Skin {
  /// Nodes, and for each the inverse of its matrix when the mesh was bound.
  std::vector<int> joints;
  std::vector<Mat4> inverse_binds;
};

/// How one property of one node changes.
struct ClipTrack {
  enum class Property : u8 { position, rotation, scale, weights };
  enum class Interpolation : u8 { step, linear, cubic };

  int node = 0;
  Property property = Property::position;
  Interpolation interpolation = Interpolation::linear;
  /// In seconds, never falling. There is at least one.
  std::vector<float> times;
  /// For each time: 3 numbers, 4 for a rotation (x, y, z, w), or one for each of the node's weights. A cubic track has
  /// three such for each: the tangent in, the value, and the tangent out.
  std::vector<float> values;
};

struct ModelClip {
  std::string name;
  float seconds = 0;
  std::vector<ClipTrack> tracks;
};

/// The asset that a Model draws and an Animator poses.
struct ModelData {
  /// The first of that name, or -1.
  [[nodiscard]] int find_node(std::string_view name) const { return place_in(nodes, name); }
  [[nodiscard]] int find_clip(std::string_view name) const { return place_in(clips, name); }

  std::vector<ModelNode> nodes;
  std::vector<ModelMesh> meshes;
  std::vector<ModelMaterial> materials;
  /// One that couldn't be read has no image.
  std::vector<Picture> pictures;
  std::vector<Skin> skins;
  std::vector<ModelClip> clips;
  std::vector<ModelLight> lights;

 private:
  static int place_in(const auto& items, std::string_view name) {
    for (std::size_t place = 0; place < items.size(); ++place) {
      if (items[place].name == name) return static_cast<int>(place);
    }
    return -1;
  }
};

}  // namespace reprise
