#pragma once

// Look components, for a world or its View. Each is drawn at its entity's Transform, blended between steps.
//
// They draw by `layer` (0 to 31), then `z`, then, with `y_sort`, lower on the screen in front. In a tie the entity
// that was made later is in front; on one entity they go from the back: Tilemap, Shape, NineSlice, Sprite, Text.

#include <limits>

#include <reprise/core/schema.hpp>
#include <reprise/draw/camera.hpp>
#include <reprise/draw/style.hpp>
#include <reprise/render2d/pose.hpp>

namespace reprise {

/// As an anchor: the pivot that the frame's sheet gives it, or else its middle.
inline constexpr Vec2 own_pivot{std::numeric_limits<float>::infinity()};

/// Add a Treatment beside it to flash, recolour or shade it.
struct Sprite {
  /// An Image, a Sheet, a TileMap or a RenderTarget. It appears once it has loaded. A missing one is a magenta chequer.
  AssetId image;
  /// Of a sheet: by its name, or else by its number. Of a map: the tile's id.
  AssetId frame_name;
  int frame = 0;
  /// A zero keeps the picture's proportions. Two zeros take its size from its pixels: see Render2D::pixels_per_metre.
  Vec2 size{};
  /// Unless it is empty, the part of the picture to draw in place of the frame, in pixels from the top left.
  Rect source{};
  /// The point that lands on the entity, from {0, 0} at the top left to {1, 1}.
  Vec2 anchor = own_pivot;
  Color tint;
  bool flip_x = false;
  bool flip_y = false;
  Filter filter = Filter::linear;
  Blend blend = Blend::normal;

  int layer = 0;
  float z = 0;
  bool y_sort = false;
  float opacity = 1;
  bool visible = true;

  static constexpr auto on_add = Interpolated::on_add;
};

/// Made with a helper: `Shape::circle(0.5f, "#4ee1ff").stroked("#0b0f1a", 0.1f).on_layer(2)`.
struct Shape {
  enum class Form : u8 { rect, ellipse, line, polygon };
  using Points = List<Vec2, 16>;

  static Shape rect(Vec2 extent, Color fill = {}) { return rounded_rect(extent, 0, fill); }
  static Shape rounded_rect(Vec2 extent, float corner_radius, Color fill = {}) {
    return {.size = extent, .radius = corner_radius, .paint = {.fill = fill}};
  }
  static Shape circle(float circle_radius, Color fill = {}) { return ellipse(Vec2(circle_radius), fill); }
  static Shape ellipse(Vec2 radii, Color fill = {}) {
    return {.form = Form::ellipse, .size = 2.f * radii, .paint = {.fill = fill}};
  }
  static Shape line(Vec2 from, Vec2 to, float width, Color fill = {}) {
    return {.form = Form::line, .radius = width / 2, .points = {from, to}, .paint = {.fill = fill}};
  }
  static Shape polygon(const Points& corners, Color fill = {}) {
    return {.form = Form::polygon, .points = corners, .paint = {.fill = fill}};
  }

  [[nodiscard]] Shape stroked(Color color, float width) const;
  [[nodiscard]] Shape softened(float softness) const;
  [[nodiscard]] Shape dashed(float length, float gap) const;
  [[nodiscard]] Shape shadowed(Color color, Vec2 offset, float softness = 0) const;
  [[nodiscard]] Shape on_layer(int new_layer, float new_z = 0) const;

  Form form = Form::rect;
  /// Of a rect or an ellipse, which is centred on the entity.
  Vec2 size{1, 1};
  /// A rect's corner radius, or half a line's width.
  float radius = 0;
  /// A polygon's corners, or the points that a line joins.
  Points points;
  Paint paint{.fill = {}};

  int layer = 0;
  float z = 0;
  bool y_sort = false;
  float opacity = 1;
  bool visible = true;

  static constexpr auto on_add = Interpolated::on_add;
};

/// See TextStyle. Lengths are in the world's units.
struct Text {
  String<255> text;
  float size = 1;
  Color color;
  Align align = Align::center;
  Weight weight = Weight::regular;
  Color outline{0, 0, 0};
  float outline_width = 0;
  float line_height = 1.25f;
  float max_width = 0;
  AssetId font;
  Shadow shadow;

  int layer = 0;
  float z = 0;
  bool y_sort = false;
  float opacity = 1;
  bool visible = true;

  static constexpr auto on_add = Interpolated::on_add;
};

/// A panel, centred on its entity, that stretches but for its corners.
struct NineSlice {
  /// An Image, or a Sheet.
  AssetId image;
  /// Of a sheet: the slice that gives the part to draw and its borders.
  AssetId slice;
  Vec2 size{1, 1};
  /// Of an image, in its pixels.
  Margins borders;
  /// Enlarges the borders.
  float scale = 1;
  Color tint;
  Filter filter = Filter::linear;

  int layer = 0;
  float z = 0;
  bool y_sort = false;
  float opacity = 1;
  bool visible = true;

  static constexpr auto on_add = Interpolated::on_add;
};

/// See LightStyle. A spotlight points along its entity's x axis. Darken the rest with `Camera2D::ambient`.
struct Light2D {
  Color color;
  float radius = 4;
  float intensity = 1;
  float falloff = 2;
  float cone = tau;
  float glow = 0;

  /// These say which cameras see it, and where its glow is drawn. It lights every layer.
  int layer = 0;
  float z = 0;
  bool y_sort = false;
  float opacity = 1;
  bool visible = true;

  static constexpr auto on_add = Interpolated::on_add;
};

/// Its entity's drawables show only this share of the camera's movement: 0.5 seems far away, and 0 stays still.
struct Parallax {
  Vec2 share{0.5f, 0.5f};
};

/// A picture that cameras draw into, by `Camera2D::target`, and that is shown by its name like any other.
struct RenderTarget {
  AssetId name;
  IVec2 size{256, 256};
};

/// A camera that keeps all of an area in view, in any window, clear of the margins.
inline auto camera_fitting(const Rect& area, Margins margins = {}, Camera2D camera = {}) {
  camera.height = area.size().y;
  camera.least_width = area.size().x;
  camera.margins = margins;
  return Prefab(Transform::at(area.center()), camera);
}

void describe(Schema<Sprite>& schema);
void describe(Schema<NineSlice>& schema);
void describe(Schema<Light2D>& schema);
void describe(Schema<Parallax>& schema);
void describe(Schema<RenderTarget>& schema);
void describe(Schema<Shape>& schema);
void describe(Schema<Text>& schema);

extern template const Type& type_of<Sprite>();
extern template const Type& type_of<Treatment>();
extern template const Type& type_of<NineSlice>();
extern template const Type& type_of<Light2D>();
extern template const Type& type_of<Parallax>();
extern template const Type& type_of<RenderTarget>();
extern template const Type& type_of<Shape>();
extern template const Type& type_of<Text>();
extern template const Type& type_of<Camera2D>();

}  // namespace reprise
