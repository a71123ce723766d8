#pragma once

// The options of Canvas calls. Lengths are in the canvas's own units, and follow its transform.

#include <optional>

#include <reprise/core/color.hpp>
#include <reprise/core/math.hpp>
#include <reprise/core/name.hpp>

namespace reprise {

template <class T>
class Schema;

inline constexpr int layer_count = 32;
inline constexpr u32 all_layers = 0xffffffff;

/// Which way +y points on the screen. Text and pictures are upright either way.
enum class YAxis : u8 { up, down };

enum class Blend : u8 { normal, add, multiply, screen };
enum class Filter : u8 { linear, nearest };
enum class Weight : u8 { regular, bold };

/// The point of a text or a picture that lands on the position given, as seen on the screen.
enum class Align : u8 { top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right };

/// From {0, 0} at the top left to {1, 1} at the bottom right.
inline Vec2 anchor_of(Align align) {
  const int column = static_cast<int>(align) % 3, row = static_cast<int>(align) / 3;
  return Vec2(column, row) / 2.f;
}

/// Inward from each side, as seen on the screen.
struct Margins {
  static Margins all(float each) { return {each, each, each, each}; }

  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;
};

/// A copy in one colour, drawn behind.
struct Shadow {
  Color color = transparent;
  /// Rightward and down the screen, however the thing is turned.
  Vec2 offset{};
  float softness = 0;
};

/// Breaks a line, an arc or an outline into dashes with round ends. A gap of 0 leaves it whole.
struct Dash {
  /// Both include the round ends. A length under the line's width gives dots.
  float length = 0;
  float gap = 0;
  /// Slides the dashes along.
  float offset = 0;
};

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
  Dash dash;
  Shadow shadow;
  Blend blend = Blend::normal;
};

/// Changes a picture's colours: the shader first, then contrast, colorize, the tint, and last the flash.
struct Treatment {
  /// Covers the picture and keeps its outline, as strongly as its alpha says.
  Color flash = transparent;
  /// Gives the picture this hue and keeps its light and dark, as strongly as its alpha says.
  Color colorize = transparent;
  /// 0 is flat grey, and 1 changes nothing.
  float contrast = 1;
  /// A text asset that defines `vec4 shade(vec2 uv)`, and what that reads as `parameters`. See docs/effects.md.
  AssetId shader;
  Vec4 parameters{};
};
void describe(Schema<Treatment>& schema);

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
  Treatment treatment;
};

struct NineSliceStyle {
  /// In the picture's pixels. The corners keep their size, and what lies between them stretches.
  Margins borders;
  /// Units for each pixel of the borders.
  float scale = 1;
  /// The part to draw, in pixels from the top left. Empty means all of it.
  Rect source{};
  Color tint;
  Filter filter = Filter::linear;
};

struct LightStyle {
  Color color;
  float radius = 4;
  /// At 1 a white light brings the darkest place under it to full brightness. Nothing gets over twice as bright.
  float intensity = 1;
  /// Higher keeps the light nearer its middle.
  float falloff = 2;
  /// A spotlight's whole width and its heading, in radians.
  float cone = tau;
  float angle = 0;
  /// Adds a halo, as if the air were lit too. It shows where there is nothing to light.
  float glow = 0;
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
  /// Longer lines wrap, between words where they can. 0 never wraps.
  float max_width = 0;
  /// A "font" asset, in place of `weight`. The built-in typeface stands in until it arrives, and for letters it lacks.
  AssetId font;
  Shadow shadow;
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
