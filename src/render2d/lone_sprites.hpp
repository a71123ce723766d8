#pragma once

#include <reprise/draw/canvas.hpp>
#include <reprise/render2d/drawables.hpp>

#include "render2d/blending.hpp"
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
  [[gnu::always_inline]] bool paint(const Interpolated& poses, const Sprite& sprite) {
    const u64 mixed = (sprite.image.key ^ sprite.frame_name.key) + static_cast<u32>(sprite.frame) * u64{0x9e3779b1};
    Stamp& stamp = stamps_[(mixed ^ mixed >> 32) % stamp_count];
    const std::array<Ints4, 4> key = key_of(sprite);
    const bool known = all_true((key[0] == stamp.key[0]) & (key[1] == stamp.key[1]) & (key[2] == stamp.key[2]) &
                                (key[3] == stamp.key[3]));
    if ((!known && !make_stamp(sprite, stamp)) || !poses.placed || static_cast<u32>(sprite.layer) >= layer_count)
        [[unlikely]] {
      return false;
    }
    Floats4 pose = four_at<Floats4>(&poses.current);
    if (!all_true(pose == four_at<Floats4>(&poses.previous))) [[unlikely]] {
      const Affine turning = blended_pose(poses, alpha_[0]);
      pose = four_at<Floats4>(&turning);
    }
    const Floats4 from = twice(poses.previous.origin), place = from + (twice(poses.current.origin) - from) * alpha_;
    const Floats4 axes = pose * stamp.straight + pick<2, 3, 0, 1>(pose) * stamp.crossed;
    const Floats4 origin = place + halves_added(pose * stamp.offset);
    const Floats4 reach = halves_added(magnitudes(axes) * pick<2, 2, 3, 3>(stamp.texels));
    const bool seen = all_true(origin * Floats4{1, 1, -1, -1} - reach < limits_) & sprite.visible;

    const u64 rank = canvas_->rank_of(sprite.z, sprite.y_sort ? std::optional(place[1]) : std::nullopt);
    Ints4 colors = stamp.colors | Ints4{std::bit_cast<int>(sprite.tint)};
    if (std::bit_cast<u32>(sprite.opacity) != std::bit_cast<u32>(1.f)) [[unlikely]] {
      colors[0] = std::bit_cast<int>(sprite.tint.faded(sprite.opacity));
    }
    Instance* instance = &canvas_->list().append(sprite.layer, rank, stamp.texture, 0, seen);
    put_four(instance, offsetof(Instance, transform), axes);
    put_four(instance, offsetof(Instance, transform.origin), std::bit_cast<Ints4>(origin) & Ints4{-1, -1, 0, 0});
    put_four(instance, offsetof(Instance, shape), stamp.texels);
    put_four(instance, offsetof(Instance, fill), colors);
    return true;
  }

 private:
  static constexpr std::size_t stamp_count = 512;

  struct Stamp {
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

  /// Its first bytes, with the frame's number in place of its tint, and without its layer.
  [[gnu::always_inline]] [[nodiscard]] std::array<Ints4, 4> key_of(const Sprite& sprite) const {
    static_assert(offsetof(Sprite, tint) == 52 && offsetof(Sprite, layer) == 60);
    return {four_at<Ints4>(&sprite), four_at<Ints4>(&sprite, 16), four_at<Ints4>(&sprite, 32),
            (four_at<Ints4>(&sprite, 48) & Ints4{-1, 0, -1, 0}) | frame_};
  }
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
