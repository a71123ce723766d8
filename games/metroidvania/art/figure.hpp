#pragma once

#include <string_view>

#include <reprise/content/image.hpp>

#include "shapes.hpp"

namespace metroidvania::art {

/// A sprite written as text. Each of `letters` stands for the colour at its place in `colors`.
struct Stamp {
  std::string_view letters;
  std::vector<Color> colors;
  std::vector<std::string_view> rows;
};

/// One picture being drawn, back to front, in pixels from its origin.
class Figure {
 public:
  Figure(IVec2 size, IVec2 origin) : image_(size.x, size.y), origin_(origin) {}

  /// Turns what follows about `pivot`, then shifts it. The light stays where it is.
  void place(Vec2 pivot = {}, float degrees = 0, Vec2 shift = {});

  /// Lit from above and ahead, with a dark contour against what it covers.
  void part(const Area& area, const Ramp& ramp);
  /// Recolours the last part where the area crosses it, and keeps its shading.
  void trim(const Area& area, const Ramp& ramp);
  void paint(const Area& area, Color color);
  void dot(Vec2 at, Color color);
  void stamp(const Stamp& sprite, Vec2 center, int quarter_turns = 0);
  /// Gives all that is drawn so far the city's rim light and an outline. What glows is drawn afterwards.
  void finish();
  /// Surrounds all that is drawn so far with one pixel.
  void surround(Color color);

  [[nodiscard]] const Image& image() const { return image_; }
  [[nodiscard]] IVec2 origin() const { return origin_; }

 private:
  enum class Tone : u8 { shade, base, light };
  struct Shaded {
    IVec2 pixel;
    Tone tone;
  };

  [[nodiscard]] Vec2 to_picture(Vec2 point) const;
  [[nodiscard]] Vec2 from_picture(IVec2 pixel) const;
  [[nodiscard]] std::vector<IVec2> pixels_of(const Area& area) const;
  [[nodiscard]] bool inside(IVec2 pixel) const;
  [[nodiscard]] bool filled(IVec2 pixel) const;
  void put(IVec2 pixel, Color color);
  void put(const Shaded& shaded, const Ramp& ramp);

  Image image_;
  IVec2 origin_;
  Vec2 pivot_{};
  Vec2 turn_{1, 0};
  Vec2 shift_{};
  std::vector<Shaded> last_part_;
};

}  // namespace metroidvania::art
