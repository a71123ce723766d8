#pragma once

#include <cstring>

#include <reprise/draw/canvas.hpp>
#include <reprise/render2d/drawables.hpp>

#include "render2d/blending.hpp"
#include "render2d/sprite_placing.hpp"

namespace reprise::detail {

/// Puts a Sprite that is all its entity draws straight into a draw list. It is the renderer's inner loop: the same sums
/// as `placement_of` and `Canvas::cutout`, in four lanes.
class LoneSprites {
 public:
  LoneSprites(Gallery& gallery, Canvas& canvas, float alpha, float units_per_pixel)
      : gallery_(gallery),
        canvas_(canvas),
        alpha_(alpha),
        units_per_pixel_(units_per_pixel),
        limits_{canvas.visible().max.x, canvas.visible().max.y, -canvas.visible().min.x, -canvas.visible().min.y} {
    for (int flips = 0; flips < 4; ++flips)
      signs_[flips] = twice({flips % 2 == 1 ? -1 : 1, (flips >= 2 ? -1 : 1) * canvas.down()});
  }

  /// False, having drawn nothing, for one that needs more than this does.
  [[gnu::always_inline]] bool paint(const Interpolated& poses, const Sprite& sprite) const {
    const Art& art = gallery_.find(sprite.image, sprite.frame, sprite.frame_name);
    if (!poses.placed || !art.plain || std::bit_cast<u32>(sprite.source.max.x) != 0 || sprite.blend > Blend::add ||
        static_cast<u32>(sprite.layer) >= layer_count) [[unlikely]] {
      return false;
    }
    Lanes pose = axes_of(poses.current);
    if (!all(pose == axes_of(poses.previous))) pose = axes_of(blended_pose(poses, alpha_));
    const Lanes from = twice(poses.previous.origin), place = from + (twice(poses.current.origin) - from) * alpha_;

    const Cutout& piece = art.piece;
    Lanes scale = splat(units_per_pixel_);
    if (std::bit_cast<u64>(sprite.size) != 0) scale = twice(scale_of(sprite, art, units_per_pixel_));
    scale *= signs_[static_cast<int>(sprite.flip_x) + 2 * static_cast<int>(sprite.flip_y)];
    Lanes offset = twice(art.from_pivot);
    if (sprite.anchor.x != own_pivot.x) offset = twice(piece.to_pixels.origin - anchor_of(sprite, art) * piece.size);

    const Lanes own = axes_of(piece.to_pixels) * scale;
    const Lanes axes = pick<0, 1, 0, 1>(pose) * pick<0, 0, 2, 2>(own) + pick<2, 3, 2, 3>(pose) * pick<1, 1, 3, 3>(own);
    const Lanes origin = place + halves_added(pose * pick<0, 0, 1, 1>(offset * scale));
    const Lanes texels = std::bit_cast<Lanes>(piece.texels);
    const Lanes sizes = std::bit_cast<Lanes>(std::bit_cast<Bits>(axes) & 0x7fffffff) * pick<2, 2, 3, 3>(texels);
    if (!all(origin * Lanes{1, 1, -1, -1} - halves_added(sizes) < limits_) || !sprite.visible) return true;

    const u64 rank = canvas_.rank_of(sprite.z, sprite.y_sort ? std::optional(place[1]) : std::nullopt);
    const Color fill =
        std::bit_cast<u32>(sprite.opacity) == std::bit_cast<u32>(1.f) ? sprite.tint : sprite.tint.faded(sprite.opacity);
    const u32 flags =
        static_cast<u32>(sprite.blend) * Instance::additive + static_cast<u32>(sprite.filter) * Instance::nearest;
    const Bits colors{std::bit_cast<int>(fill), 0, 0, static_cast<int>(art.header | flags << 8)};
    const Bits placed = std::bit_cast<Bits>(origin) & Bits{-1, -1, 0, 0};
    auto* bytes = reinterpret_cast<char*>(&canvas_.list().append(sprite.layer, rank, piece.texture));
    std::memcpy(bytes, &axes, sizeof axes);
    std::memcpy(bytes + offsetof(Instance, transform.origin), &placed, sizeof placed);
    std::memcpy(bytes + offsetof(Instance, shape), &texels, sizeof texels);
    std::memcpy(bytes + offsetof(Instance, fill), &colors, sizeof colors);
    return true;
  }

 private:
  using Lanes [[gnu::vector_size(16)]] = float;
  using Bits [[gnu::vector_size(16)]] = int;
  using Halves [[gnu::vector_size(16)]] = u64;

  template <int... Picked>
  static Lanes pick(Lanes lanes) {
    return __builtin_shufflevector(lanes, lanes, Picked...);
  }
  static Lanes splat(float each) { return Lanes{each, each, each, each}; }
  static Lanes twice(const Vec2& pair) { return std::bit_cast<Lanes>(Halves{} + std::bit_cast<u64>(pair)); }
  static Lanes halves_added(Lanes lanes) { return lanes + pick<2, 3, 0, 1>(lanes); }
  static Lanes axes_of(const Affine& transform) {
    Lanes axes;
    std::memcpy(&axes, &transform, sizeof axes);
    return axes;
  }
  static bool all(Bits truths) {
#ifdef __SSE__
    return __builtin_ia32_movmskps(std::bit_cast<Lanes>(truths)) == 15;
#else
    return (std::bit_cast<Halves>(truths)[0] & std::bit_cast<Halves>(truths)[1]) == ~u64{0};
#endif
  }

  Gallery& gallery_;
  Canvas& canvas_;
  float alpha_;
  float units_per_pixel_;
  /// The visible area's highest corner, and its lowest negated.
  Lanes limits_;
  /// For each way of flipping.
  Lanes signs_[4]{};
};

}  // namespace reprise::detail
