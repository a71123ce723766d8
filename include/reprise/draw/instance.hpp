#pragma once

// What a canvas hands to a backend. Games have no need of it.

#include <memory>
#include <span>
#include <vector>

#include <reprise/content/image.hpp>
#include <reprise/draw/affine.hpp>
#include <reprise/draw/style.hpp>

namespace reprise {

/// A glyph's texels hold the distance to its outline twice: in red out to `fine_reach`, and in green out to `reach`.
/// 0 is that far outside and 255 that far inside.
struct GlyphField {
  static constexpr float texels_per_em = 64;
  static constexpr float reach = 15;
  static constexpr float fine_reach = 4;
};

/// One quad. Every kind is centred on the origin of its `transform`, and has its own use for `shape`.
struct Instance {
  enum class Kind : u8 {
    tile,     ///< Half size. Hard edges and one colour.
    rect,     ///< Half size. Square corners and one colour.
    box,      ///< Half size, corner radius, gradient angle. Circles and lines are boxes too.
    ellipse,  ///< Radii, unused, gradient angle.
    arc,      ///< Radius, half width, half sweep about +x, gradient angle.
    pie,      ///< Radius, zero, half sweep about +x, gradient angle.
    polygon,  ///< Half size, the index of its band in FrameView::bands, gradient angle.
    picture,  ///< Centre and half size in texels, which are also its units. See `treat`.
    glyph,    ///< As a picture, of a distance field.
    light,    ///< Radius, falloff, half the cone about +x, intensity.
  };
  static constexpr int kind_count = 10;

  static constexpr u8 additive = 1;
  static constexpr u8 nearest = 2;
  static constexpr u8 linear_gradient = 4;
  static constexpr u8 radial_gradient = 8;
  static constexpr u8 first_band = 16;
  static constexpr u8 last_band = 32;
  static constexpr u8 multiply = 64;
  static constexpr u8 screen = 128;
  /// Multiplies by twice the colour, as a map of light does.
  static constexpr u8 modulate = multiply | screen;

  static u8 flags_for(Blend blend, Filter filter = Filter::linear) {
    constexpr u8 by_blend[] = {0, additive, multiply, screen};
    return by_blend[static_cast<int>(blend) & 3] | (filter == Filter::nearest ? nearest : 0);
  }
  /// Of the box around it, without its outline, in the units of its `transform`.
  [[nodiscard]] Vec2 half_size() const {
    if (kind == Kind::picture || kind == Kind::glyph)
      return Vec2(shape.z, shape.w) - (kind == Kind::glyph ? GlyphField::reach : 0);
    if (kind == Kind::arc || kind == Kind::pie) return Vec2(shape.x + shape.y);
    return {shape.x, kind == Kind::light ? shape.x : shape.y};
  }
  /// A picture keeps its treatment where a shape keeps its edge and its gradient.
  void treat(const Treatment& treatment) {
    fill_to = treatment.flash;
    stroke = treatment.colorize;
    softness = treatment.contrast - 1;
  }

  Affine transform;
  /// How far the stroke reaches from the edge.
  float stroke_reach = 0;
  float softness = 0;
  Vec4 shape{};
  Color fill = transparent;
  Color fill_to = transparent;
  Color stroke = transparent;
  Kind kind = Kind::tile;
  u8 flags = 0;
  u8 page = 0;
  /// A picture that was packed a quarter turn clockwise.
  bool turned = false;
};
static_assert(sizeof(Instance) == 64, "An instance fills one cache line, and backends rely on its layout.");

/// Pages of equal size, described by the patches on them so that a backend uploads only what is new to it.
struct Texture : std::enable_shared_from_this<Texture> {
  struct Patch {
    IVec2 corner{};
    int page = 0;
    /// Colours are multiplied by alpha.
    Image image;
    /// The texture's revision when this patch last changed.
    u64 revision = 0;
    AssetId name;
  };

  IVec2 size{};
  int pages = 1;
  u64 revision = 0;
  std::vector<Patch> patches;
  /// The name of a render target, which has no patches: views draw into it.
  AssetId target;
};

struct Shader {
  std::string name;
  std::string source;
};

/// What instances must have in common to share a draw call, beside their texture.
struct BatchStyle {
  bool operator==(const BatchStyle&) const = default;

  /// Their flags `multiply` and `screen`.
  u8 mixing = 0;
  /// A view can't show the target that it draws into, so those instances keep apart from the rest.
  bool shows_target = false;
  Vec2 parallax{1, 1};
  const Shader* shader = nullptr;
  Vec4 parameters{};
  /// In the canvas's units, before any push.
  std::optional<Rect> clip;
};

/// Instances that one draw call can draw, in order.
struct Batch {
  std::span<const Instance> instances;
  /// Null when it holds only shapes.
  const Texture* texture = nullptr;
  BatchStyle material;
};

}  // namespace reprise
