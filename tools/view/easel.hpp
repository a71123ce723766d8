#pragma once

#include <reprise/draw/frame.hpp>

#include "render2d/map_painter.hpp"

namespace reprise::tool {

namespace palette {
inline constexpr Color ground = "#14171f";
inline constexpr Color panel = "#1e222d";
inline constexpr Color raised = "#2c3241";
inline constexpr Color line = "#4a5368";
inline constexpr Color text = "#e6e9f0";
inline constexpr Color faint = "#939cb2";
inline constexpr Color accent = "#ffc857";
inline constexpr Color trim = "#5cc8ff";
inline constexpr Color slice = "#ff7eb6";
}  // namespace palette

/// What one picture is drawn with: the content in its own pixels, and over that the screen in the picture's.
struct Easel {
  explicit Easel(Assets& from) : assets(from) {}

  void begin(IVec2 picture_size, const Projection& through, double seconds);
  const Frame& finish(Color background);

  /// Draws the TileMap asset of that name, and all its objects that have a look.
  void paint_map(AssetId map);
  [[nodiscard]] float zoom() const { return projection.to_screen.x.x; }
  /// Pixels stay sharp unless some would be dropped.
  [[nodiscard]] Filter filter() const { return zoom() < 1 ? Filter::linear : Filter::nearest; }

  /// These draw on the screen, at places in the content.
  void outline(const Rect& box, Color color, float width = 1);
  void cross(Vec2 at, Color color);
  /// One line on the screen, cut short to fit the width.
  void label(std::string_view text, Vec2 at, float width, const TextStyle& style);

  Assets& assets;
  Atlas atlas;
  detail::Gallery gallery{assets, atlas};
  detail::MapPainter painter{gallery};
  Canvas content{atlas, YAxis::down};
  Canvas screen{atlas, YAxis::down};
  Projection projection;
  Frame frame;
};

inline Rect joined(const Rect& a, const Rect& b) { return {min(a.min, b.min), max(a.max, b.max)}; }

}  // namespace reprise::tool
