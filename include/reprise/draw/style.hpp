#pragma once

// The options of Canvas calls. Lengths are in the canvas's own units, and follow its transform.

#include <optional>

#include <reprise/core/color.hpp>
#include <reprise/core/math.hpp>

namespace reprise {

inline constexpr int layer_count = 32;
inline constexpr u32 all_layers = 0xffffffff;

/// Which way +y points on the screen. Text and pictures are upright either way.
enum class YAxis : u8 { up, down };

enum class Blend : u8 { normal, add };
enum class Filter : u8 { linear, nearest };
enum class Weight : u8 { regular, bold };

/// The point of a text or a picture that lands on the position given, as seen on the screen.
enum class Align : u8 { top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right };

/// Blends a shape's fill into a second colour.
struct Gradient {
  enum class Kind : u8 { none, linear, radial };

  /// From one side of the shape to the other.
  static Gradient along(Vec2 heading, Color color) { return {Kind::linear, color, heading}; }
  /// From the middle of the shape to its edge.
  static Gradient radial(Color color) { return {Kind::radial, color}; }

  Kind kind = Kind::none;
  Color to;
  Vec2 heading{0, 1};
};

struct Paint {
  Color fill = transparent;
  Gradient gradient;
  /// An outline, centred on the edge.
  Color stroke = transparent;
  float stroke_width = 1;
  /// Blurs the edge by this much to each side, for shadows and glows.
  float softness = 0;
  Blend blend = Blend::normal;
};

struct ImageStyle {
  /// A zero keeps the picture's proportions. Two zeros give one unit a pixel.
  Vec2 size{};
  /// The part to draw, in pixels from the top left. Empty means all of it.
  Rect source{};
  Align align = Align::center;
  Color tint;
  bool flip_x = false;
  bool flip_y = false;
  Filter filter = Filter::linear;
  Blend blend = Blend::normal;
};

struct TextStyle {
  /// The font's size, as in CSS: capitals are about 0.73 of it.
  float size = 16;
  Color color;
  Align align = Align::center;
  Weight weight = Weight::regular;
  Color outline{0, 0, 0};
  /// Outside the letters. Together with `softness` it reaches at most a fifth of `size`.
  float outline_width = 0;
  float softness = 0;
  /// Extra room between letters, and the height of a line, as shares of `size`.
  float spacing = 0;
  float line_height = 1.25f;
  Blend blend = Blend::normal;
};

/// What `Canvas::push` applies: scale and stretch, then the turn, then the move.
struct Placement {
  Vec2 at{};
  /// Radians, from +x toward +y.
  float angle = 0;
  float scale = 1;
  Vec2 stretch{1, 1};
  /// Applies to each thing drawn, not to the group: overlapping parts show through each other.
  float opacity = 1;
};

/// What draws over what: a higher layer, then a higher z, then a `sort_y` lower on the screen, then a later call.
struct DrawOrder {
  /// 0 to 31. Cameras choose which layers they see.
  int layer = 0;
  float z = 0;
  /// Where the thing stands, for top-down worlds. Things without one go behind those with one.
  std::optional<float> sort_y;
};

}  // namespace reprise
