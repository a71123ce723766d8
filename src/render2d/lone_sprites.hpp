#pragma once

#include <reprise/draw/canvas.hpp>
#include <reprise/render2d/drawables.hpp>

#include "render2d/gallery.hpp"
#include "render2d/lanes.hpp"

namespace reprise::detail {

/// The renderer's inner loop: it puts a Sprite that is all its entity draws straight into a draw list. Sprites of one
/// look share a Stamp, and one that differs from the last of them only in its place and tint is copied from that.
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
    /// See `look_of`.
    std::array<Ints4, 4> look{};
    /// From texels to the entity's units: {x.x, x.x, y.y, y.y}, {x.y, x.y, y.x, y.x}, and the origin's {x, x, y, y}.
    Floats4 straight{};
    Floats4 crossed{};
    Floats4 offset{};
    Floats4 texels{};
    /// The last eight bytes of its Instance.
    u64 ending = 0;
    const Texture* texture = nullptr;

    // Of the last sprite that can be copied. There is none while `cursor` is null.
    DrawList::Cursor* cursor = nullptr;
    u32 run = 0;
    /// See `order_of`; and the entity's axes.
    Ints4 order{};
    Ints4 pose{};
    /// The instance's axes, and how far its origin is from the entity's.
    Floats4 axes{};
    Floats4 shift{};
    /// Where that origin must be for it to be seen.
    Floats4 limits{};
  };

  Stamp& stamp_for(const Sprite& sprite);
  /// All ones where the stamp is for this sprite.
  [[nodiscard]] Ints4 fit(const Stamp& stamp, const Sprite& sprite) const;
  /// Its first bytes, as far as its layer, with the frame's number in place of its tint.
  [[nodiscard]] std::array<Ints4, 4> look_of(const Sprite& sprite) const;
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
