#pragma once

// Look components for the entities of a 3D world or its View.

#include <reprise/draw3d/scene.hpp>
#include <reprise/render3d/pose.hpp>

namespace reprise {

/// How a Mesh is coloured. Meshes of one shape whose materials differ only in `color` are drawn together.
struct Material {
  /// Lit by lights and the sky, as real surfaces are.
  static Material standard(Color color, float roughness = 0.7f, float metalness = 0) {
    return {.color = color, .roughness = roughness, .metalness = metalness};
  }
  static Material unlit(Color color = {}) { return {.shading = Shading::unlit, .color = color}; }
  static Material toon(Color color, int steps = 3) {
    return {.shading = Shading::toon, .color = color, .toon_steps = steps};
  }
  /// An unlit picture with see-through parts, seen from both sides.
  static Material sprite(AssetId map) {
    return {.shading = Shading::unlit, .double_sided = true, .see_through = true, .map = map};
  }
  /// Gives off its own colour. Above 1, it blooms.
  static Material glowing(Color color, float glow = 3) { return {.color = color, .emissive = color, .glow = glow}; }

  Shading shading = Shading::standard;
  /// Only `normal` and `add` apply.
  Blend blend = Blend::normal;
  bool double_sided = false;
  /// Blends by the map's alpha. A colour that isn't opaque always blends.
  bool see_through = false;
  Color color;
  float roughness = 0.7f;
  float metalness = 0;
  Color emissive{0, 0, 0};
  /// Multiplies `emissive`.
  float glow = 1;
  int toon_steps = 3;
  Filter filter = Filter::linear;
  /// An Image asset, or the name of a RenderTarget.
  AssetId map;
  AssetId normal_map;
  /// How many times the maps fit across the mesh.
  Vec2 repeat{1};
};

enum class Billboard : u8 {
  none,
  upright,  ///< Turns about y, so that its +z faces the camera
  full,
};

/// How a Mesh or a Model takes part in the picture.
struct MeshOptions {
  bool visible = true;
  bool casts_shadow = true;
  bool receives_shadow = true;
  /// See `PostFx::outline`.
  bool outline = false;
  Billboard billboard = Billboard::none;
  /// From 0 to 31. See `Camera3D::layers`.
  u8 layer = 0;
};

/// A shape centred on its entity, drawn in the entity's Material.
struct Mesh {
  enum class Kind : u8 { box, sphere, plane, quad, cylinder, cone, capsule, torus, geometry };

  static Mesh box(Vec3 size, const MeshOptions& options = {}) { return {Kind::box, options, size}; }
  static Mesh sphere(float radius, const MeshOptions& options = {}) {
    return {Kind::sphere, options, Vec3(2 * radius)};
  }
  /// A floor that faces up.
  static Mesh plane(float width, float depth, const MeshOptions& options = {}) {
    return {Kind::plane, options, {width, 1, depth}};
  }
  /// A picture that faces +z.
  static Mesh quad(float width, float height, const MeshOptions& options = {}) {
    return {Kind::quad, options, {width, height, 1}};
  }
  // These three are upright. A capsule's height includes both ends.
  static Mesh cylinder(float radius, float height, const MeshOptions& options = {}) {
    return {Kind::cylinder, options, {2 * radius, height, 2 * radius}};
  }
  static Mesh cone(float radius, float height, const MeshOptions& options = {}) {
    return {Kind::cone, options, {2 * radius, height, 2 * radius}};
  }
  static Mesh capsule(float radius, float height, const MeshOptions& options = {}) {
    return {Kind::capsule, options, {2 * radius, height, 2 * radius}};
  }
  /// It lies flat. `radius` reaches the middle of the tube.
  static Mesh torus(float radius, float tube_radius, const MeshOptions& options = {}) {
    return {Kind::torus, options, {2 * (radius + tube_radius), 2 * tube_radius, 2 * (radius + tube_radius)}};
  }
  /// A Geometry asset, from `assets.provide(name, Geometry{...})`.
  static Mesh of(AssetId geometry, const MeshOptions& options = {}) {
    return {Kind::geometry, options, Vec3(1), geometry};
  }

  Kind kind = Kind::box;
  MeshOptions options;
  /// Of the box around it. For a Geometry, it is a scale.
  Vec3 size{1};
  AssetId geometry;
};

/// Draws a ModelData asset with its own materials and lights, posed by the entity's Animator or ClipMix.
struct Model {
  AssetId asset;
  /// Multiplies every material's colour, or if `tinted` names a material, only that one's.
  Color tint;
  AssetId tinted;
  MeshOptions options;
};

/// Shows one of its entity's children, with all below it: the first up to the first distance from the camera, the
/// second up to the next, and so on. Past the last child, nothing shows.
struct Lod {
  List<float, 7> distances;
};

struct Light3D {
  enum class Kind : u8 { sun, hemisphere, point, spot };

  /// It shines along `direction`, turned with its entity.
  static Light3D sun(Vec3 direction = {-0.5f, -1, -0.35f}, float intensity = 1.5f, Color color = {255, 246, 228}) {
    return {.color = color, .intensity = intensity, .direction = direction, .shadows = true};
  }
  static Light3D hemisphere(Color above, Color below, float intensity = 0.5f) {
    return {.kind = Kind::hemisphere, .color = above, .intensity = intensity, .below = below};
  }
  static Light3D point(Color color, float intensity = 10, float range = 12) {
    return {.kind = Kind::point, .color = color, .intensity = intensity, .range = range};
  }
  /// It shines along its entity's -z. `angle` is from its middle to its edge, in radians.
  static Light3D spot(Color color, float intensity = 30, float range = 20, float angle = to_radians(30)) {
    return {.kind = Kind::spot, .color = color, .intensity = intensity, .range = range, .angle = angle};
  }
  [[nodiscard]] Light3D shadowed(bool on = true) const {
    Light3D light = *this;
    light.shadows = on;
    return light;
  }

  Kind kind = Kind::sun;
  Color color;
  /// At 1, white that faces it comes out white: anywhere for a sun, and a metre away for a point or a spot.
  float intensity = 1;
  Vec3 direction{0, 0, -1};
  Color below;
  float range = 12;
  float angle = to_radians(30);
  /// The share of a spot's angle over which it fades.
  float softness = 0.25f;
  bool shadows = false;
  /// A sun's shadows reach this many metres around where the camera looks.
  float shadow_range = 30;
};

void describe(Schema<Material>& schema);
void describe(Schema<Mesh>& schema);
void describe(Schema<Model>& schema);
void describe(Schema<Lod>& schema);
void describe(Schema<Light3D>& schema);
extern template const Type& type_of<Material>();
extern template const Type& type_of<Mesh>();
extern template const Type& type_of<Model>();
extern template const Type& type_of<Lod>();
extern template const Type& type_of<Light3D>();

}  // namespace reprise
