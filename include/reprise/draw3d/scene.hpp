#pragma once

// What the 3D renderer hands to a backend: one camera's picture, as plain data. Games have no need of it. Colours held
// as floats are linear; a Color is sRGB.

#include <reprise/content/model.hpp>
#include <reprise/draw/frame.hpp>
#include <reprise/draw3d/atmosphere.hpp>
#include <reprise/draw3d/camera.hpp>
#include <reprise/draw3d/post_fx.hpp>

namespace reprise {

/// A game's own GLSL, for a material or a post pass. See render3d/custom.hpp for what the bodies can use.
struct CustomShader {
  struct Uniform {
    enum class Kind : u8 { number, flag, vec2, vec3, vec4 };
    std::string name;
    Kind kind = Kind::number;
  };

  std::string name;
  /// Where the game defined it, as "file:line", for errors.
  std::string origin;
  std::string fragment;
  std::string vertex;
  std::string helpers;
  /// Their values come in this order, a Vec4 each.
  std::vector<Uniform> uniforms;
};

enum class Shading : u8 { standard, unlit, toon };

/// A picture that a finish reads: an image, a render target, or neither.
struct FinishMap {
  /// A backend uploads each once, and frees its copy when it is gone.
  std::shared_ptr<const Image> image;
  const Texture* target = nullptr;
  /// All but its `picture`.
  ModelTexture reading;
};

/// A material with its pictures found: what instances must have in common, beside their geometry, to share a draw call.
struct Finish {
  Shading shading = Shading::standard;
  /// Each instance's tint multiplies it.
  Vec4 color{1};
  float metalness = 0;
  float roughness = 1;
  Vec3 emissive{0};
  float normal_strength = 1;
  float occlusion_strength = 1;
  int toon_steps = 3;
  AlphaMode alpha = AlphaMode::opaque;
  float alpha_cutoff = 0.5f;
  /// With `AlphaMode::blend`.
  bool additive = false;
  bool double_sided = false;
  FinishMap color_map, metal_rough_map, normal_map, occlusion_map, emissive_map;
  /// It takes the place of `shading`.
  std::shared_ptr<const CustomShader> custom;
};

struct MeshInstance {
  /// The top three rows of its matrix.
  Vec4 rows[3];
  Color tint;
  /// Covers it, as strongly as its alpha says.
  Color flash = transparent;
  /// Places in `Scene3D::numbers`. For skinned geometry: three rows for each joint of its skin, which take a vertex to
  /// the space that `rows` starts from. For geometry with morph targets: their weights, four to a place. For a custom
  /// finish, in place of the weights: its uniforms.
  u32 first_joint = 0;
  u32 first_value = 0;
};
static_assert(sizeof(MeshInstance) == 64, "Backends rely on its layout.");

/// Instances that one draw call draws.
struct MeshBatch {
  /// A backend uploads each once, and frees its copy when it is gone. Its indices are in range.
  std::shared_ptr<const Geometry> geometry;
  const Finish* finish = nullptr;
  std::span<const MeshInstance> instances;
  /// False draws skinned geometry as it was bound.
  bool skinned = false;
  /// Every instance's matrix is a mirror, so the triangles wind the other way.
  bool mirrored = false;
  bool receives_shadow = true;
  bool outline = false;
};

/// What one light sees in one direction.
struct ShadowView {
  Mat4 to_clip{1};
  /// Of its square map, in texels.
  int size = 0;
  /// The world's width of a texel: anywhere for a sun, and at one metre for the others.
  float texel = 0;
  std::vector<MeshBatch> batches;
};

struct SceneLight {
  ModelLight::Kind kind = ModelLight::Kind::sun;
  Vec3 position{};
  /// The way that it shines.
  Vec3 direction{0, -1, 0};
  /// At 1, a white matt surface that faces it comes out as 1: anywhere for a sun, and one metre off for the others,
  /// which fall off with the square of the distance, and smoothly to nothing at `range`.
  Vec3 color{1};
  float range = 0;
  /// Of a spot, from its middle.
  float inner_angle = 0;
  float outer_angle = 0;
  /// Its place in `Scene3D::shadows`, or -1. A point light has six there, facing +x, -x, +y, -y, +z and -z.
  int first_shadow = -1;
};

/// A small unlit shape that faces the camera, such as a particle.
struct Speck {
  enum class Shape : u8 { circle, square, ring };

  Vec3 at{};
  float radius = 0;
  /// From its middle to its end, for one that is drawn out along a line. Zero for one that isn't.
  Vec3 streak{};
  float angle = 0;
  Color color;
  /// Multiplies its colour, so that it can bloom.
  float glow = 1;
  /// Its height as a share of its width.
  float flatness = 1;
  Shape shape = Shape::circle;
  /// At 255, its edge is blurred by its whole radius.
  u8 softness = 0;
  bool additive = false;
};

/// Three make an unlit triangle, seen from both sides.
struct FlatCorner {
  Vec3 at{};
  Color color;
  /// 0 or 1.
  float additive = 0;
};

struct ScenePass {
  std::shared_ptr<const CustomShader> shader;
  std::vector<Vec4> values;
};

/// Things that share a depth buffer. They are drawn in this order, and all but the solids hide nothing.
struct SceneThings {
  [[nodiscard]] bool empty() const { return solid.empty() && blended.empty() && triangles.empty() && specks.empty(); }

  std::vector<MeshBatch> solid;
  /// From the back to the front.
  std::vector<MeshBatch> blended;
  std::vector<FlatCorner> triangles;
  /// From the back to the front.
  std::vector<Speck> specks;
};

/// From the back: the sky, the backdrop, and its own things. The post steps follow.
struct Scene3D : SceneThings {
  Projection3D projection;
  Color clear;
  std::optional<Sky> sky;
  /// Its colour is never transparent.
  std::optional<Fog> fog;
  /// Hemisphere lights, added up, on the scale of `SceneLight::color`: what falls on things facing up, and down.
  Vec3 light_above{0};
  Vec3 light_below{0};
  /// At most `most_lights`, with any suns first.
  std::vector<SceneLight> lights;
  /// At most `most_shadows`.
  std::vector<ShadowView> shadows;
  /// It lies behind the scene's own things, however near it is.
  SceneThings backdrop;
  std::span<const Vec4> numbers;
  /// Without what the quality tier leaves out. Its `passes` are looked up already.
  PostFx post;
  std::vector<ScenePass> passes;
  bool filters_shadows = true;
  int anisotropy = 1;
  /// It is drawn at this share of the viewport's pixels on each side, and stretched.
  float resolution = 1;
  float seconds = 0;
  float frame_seconds = 0;

  static constexpr int most_lights = 24;
  static constexpr int most_shadows = 24;
};

/// The graphics backend's part for 3D, which a 2D game doesn't carry. See `Frame::make_scene_painter`.
std::unique_ptr<ScenePainter> make_scene_painter();

}  // namespace reprise
