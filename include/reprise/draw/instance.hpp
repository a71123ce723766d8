#pragma once

// What a canvas hands to a backend. Games have no need of it.

#include <memory>
#include <span>
#include <vector>

#include <reprise/content/image.hpp>
#include <reprise/draw/affine.hpp>

namespace reprise {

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
    picture,  ///< Centre and half size in texels, which are also its units.
    glyph,    ///< As a picture, of a distance field.
  };
  static constexpr int kind_count = 9;

  static constexpr u8 additive = 1;
  static constexpr u8 nearest = 2;
  static constexpr u8 linear_gradient = 4;
  static constexpr u8 radial_gradient = 8;
  static constexpr u8 first_band = 16;
  static constexpr u8 last_band = 32;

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
};
static_assert(sizeof(Instance) == 64, "An instance fills one cache line, and backends rely on its layout.");

/// A glyph's texels hold the distance to its outline twice: in red out to `fine_reach`, and in green out to `reach`.
/// 0 is that far outside and 255 that far inside.
struct GlyphField {
  static constexpr float texels_per_em = 64;
  static constexpr float reach = 15;
  static constexpr float fine_reach = 4;
};

/// Pages of equal size, described by the patches on them so that a backend uploads only what is new to it.
struct Texture : std::enable_shared_from_this<Texture> {
  struct Patch {
    IVec2 corner{};
    int page = 0;
    /// Colours are multiplied by alpha.
    Image image;
    /// The texture's revision when this patch last changed.
    u64 revision = 0;
  };

  IVec2 size{};
  int pages = 1;
  u64 revision = 0;
  std::vector<Patch> patches;
};

/// Instances that one draw call can draw, in order.
struct Batch {
  std::span<const Instance> instances;
  /// Null when it holds only shapes.
  const Texture* texture = nullptr;
};

}  // namespace reprise
