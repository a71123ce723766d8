#pragma once

// Look components, for a world or its View. Each is drawn at its entity's Transform, blended between steps.
//
// They draw by `layer` (0 to 31), then `z`, then, with `y_sort`, lower on the screen in front. In a tie the entity
// that was made later is in front; on one entity the Shape is behind the Sprite, and the Sprite behind the Text.

#include <reprise/core/schema.hpp>
#include <reprise/draw/camera.hpp>
#include <reprise/draw/style.hpp>
#include <reprise/render2d/pose.hpp>

namespace reprise {

struct Sprite {
  /// An Image asset. A missing one draws as a magenta chequer.
  AssetId image;
  /// A zero keeps the picture's proportions. Two zeros take its size from its pixels: see Render2D::pixels_per_metre.
  Vec2 size{};
  /// The part to draw, in pixels from the top left. Empty means all of it.
  Rect source{};
  Align align = Align::center;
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
  String<127> text;
  float size = 1;
  Color color;
  Align align = Align::center;
  Weight weight = Weight::regular;
  Color outline{0, 0, 0};
  float outline_width = 0;

  int layer = 0;
  float z = 0;
  bool y_sort = false;
  float opacity = 1;
  bool visible = true;

  static constexpr auto on_add = Interpolated::on_add;
};

void describe(Schema<Sprite>& schema);
void describe(Schema<Shape>& schema);
void describe(Schema<Text>& schema);
/// On an entity, a Camera2D is centred on it, turns with it, and zooms out as its scale grows.
void describe(Schema<Camera2D>& schema);

extern template const Type& type_of<Sprite>();
extern template const Type& type_of<Shape>();
extern template const Type& type_of<Text>();
extern template const Type& type_of<Camera2D>();

}  // namespace reprise
