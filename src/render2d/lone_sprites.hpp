#pragma once

#include <reprise/draw/canvas.hpp>
#include <reprise/render2d/drawables.hpp>

#include "render2d/gallery.hpp"
#include "render2d/lanes.hpp"

namespace reprise::detail {

/// The renderer's inner loop: it puts a Sprite that is all its entity draws straight into a draw list. Sprites that
/// differ only in their tint, opacity and order share a Stamp, which is worked out once a frame.
class LoneSprites {
 public:
  explicit LoneSprites(Gallery& gallery) : gallery_(gallery) {}

  void begin(Canvas& canvas, float alpha, float units_per_pixel);

  /// False, having drawn nothing, for one that needs more than this does.
  bool paint(const Interpolated& poses, const Sprite& sprite);
  /// Draws rows from `first` for as long as each is like one before it, and their serials rise from `last` and stay
  /// under `until`. Returns the row that it stopped at.
  std::size_t paint_rows(std::span<const Interpolated> poses, std::span<const Sprite> sprites, std::size_t first,
                         u64& last, u64 until);

 private:
  static constexpr std::size_t stamp_count = 512;

  struct alignas(64) Stamp {
    std::array<Ints4, 4> key{};
    /// From texels to the entity's units: {x.x, x.x, y.y, y.y}, {x.y, x.y, y.x, y.x}, and the origin's {x, x, y, y}.
    Floats4 straight{};
    Floats4 crossed{};
    Floats4 offset{};
    Floats4 texels{};
    /// The end of its Instance, from `fill` on.
    Ints4 colors{};
    const Texture* texture = nullptr;
  };

  struct Placed;

  Stamp& stamp_for(const Sprite& sprite);
  [[nodiscard]] bool fits(const Stamp& stamp, const Sprite& sprite) const;
  /// Its first bytes, with the frame's number in place of its tint, and without its layer.
  [[nodiscard]] std::array<Ints4, 4> key_of(const Sprite& sprite) const;
  bool make_stamp(const Sprite& sprite, Stamp& stamp);

  Gallery& gallery_;
  Canvas* canvas_ = nullptr;
  float units_per_pixel_ = 1;
  Floats4 alpha_{};
  /// The visible area's highest corner, and its lowest negated.
  Floats4 limits_{};
  Ints4 frame_{};
  std::array<Stamp, stamp_count> stamps_;
};

}  // namespace reprise::detail
