#include "render2d/lone_sprites.hpp"

#include "render2d/blending.hpp"
#include "render2d/sprite_placing.hpp"

namespace reprise::detail {

struct LoneSprites::Placed {
  [[gnu::always_inline]] Placed(const Stamp& stamp, const Interpolated& poses, Floats4 pose, Floats4 alpha)
      : place(twice(poses.previous.origin) + (twice(poses.current.origin) - twice(poses.previous.origin)) * alpha),
        axes(pose * stamp.straight + pick<2, 3, 0, 1>(pose) * stamp.crossed),
        origin(place + halves_added(pose * stamp.offset)) {}

  [[gnu::always_inline]] [[nodiscard]] bool is_within(const Stamp& stamp, Floats4 limits) const {
    const Floats4 reach = halves_added(magnitudes(axes) * pick<2, 2, 3, 3>(stamp.texels));
    return all_true(origin * Floats4{1, 1, -1, -1} - reach < limits);
  }

  [[gnu::always_inline]] void write(const Stamp& stamp, const Color& fill, Instance* instance) const {
    int packed = 0;
    std::memcpy(&packed, &fill, sizeof packed);
    put_four(instance, offsetof(Instance, transform), axes);
    put_four(instance, offsetof(Instance, transform.origin), std::bit_cast<Ints4>(origin) & Ints4{-1, -1, 0, 0});
    put_four(instance, offsetof(Instance, shape), stamp.texels);
    put_four(instance, offsetof(Instance, fill), stamp.colors | Ints4{packed});
  }

  /// The entity's place and the instance's, each twice over, and the instance's axes.
  Floats4 place, axes, origin;
};

[[gnu::always_inline]] inline LoneSprites::Stamp& LoneSprites::stamp_for(const Sprite& sprite) {
  const u32 mixed = static_cast<u32>(sprite.image.key + sprite.frame_name.key) + static_cast<u32>(sprite.frame);
  return stamps_[mixed % stamp_count];
}

[[gnu::always_inline]] inline std::array<Ints4, 4> LoneSprites::key_of(const Sprite& sprite) const {
  static_assert(offsetof(Sprite, tint) == 52 && offsetof(Sprite, layer) == 60);
  return {four_at<Ints4>(&sprite), four_at<Ints4>(&sprite, 16), four_at<Ints4>(&sprite, 32),
          (four_at<Ints4>(&sprite, 48) & Ints4{-1, 0, -1, 0}) | frame_};
}

[[gnu::always_inline]] inline bool LoneSprites::fits(const Stamp& stamp, const Sprite& sprite) const {
  const std::array<Ints4, 4> key = key_of(sprite);
  return all_true((key[0] == stamp.key[0]) & (key[1] == stamp.key[1]) & (key[2] == stamp.key[2]) &
                  (key[3] == stamp.key[3]));
}

bool LoneSprites::paint(const Interpolated& poses, const Sprite& sprite) {
  if (!sprite.visible) return true;
  Stamp& stamp = stamp_for(sprite);
  if (!poses.placed || static_cast<u32>(sprite.layer) >= layer_count) return false;
  if (!fits(stamp, sprite) && !make_stamp(sprite, stamp)) return false;
  Floats4 pose = four_at<Floats4>(&poses.current);
  if (!all_true(pose == four_at<Floats4>(&poses.previous))) {
    const Affine turning = blended_pose(poses, alpha_[0]);
    pose = four_at<Floats4>(&turning);
  }
  const Placed placed(stamp, poses, pose, alpha_);
  if (!placed.is_within(stamp, limits_)) return true;
  const u64 rank = canvas_->rank_of(sprite.z, sprite.y_sort ? std::optional(placed.place[1]) : std::nullopt);
  placed.write(stamp, sprite.tint.faded(sprite.opacity), &canvas_->list().append(sprite.layer, rank, stamp.texture));
  return true;
}

// It makes no call, so that everything stays in registers, and doesn't branch on what is seen, which is hard to
// foresee.
[[gnu::noinline]] std::size_t LoneSprites::paint_rows(std::span<const Interpolated> poses,
                                                      std::span<const Sprite> sprites, std::size_t first, u64& last,
                                                      u64 until) {
  Canvas& canvas = *canvas_;
  const Floats4 alpha = alpha_, limits = limits_;
  u64 reached = last;
  const Interpolated* own = poses.data() + first;
  for (const Sprite& sprite : sprites.subspan(first)) {
    const Stamp& stamp = stamp_for(sprite);
    const Floats4 pose = four_at<Floats4>(&own->current);
    if (sprite.y_sort || own->serial < reached || own->serial > until || !own->placed ||
        std::bit_cast<u32>(sprite.opacity) != std::bit_cast<u32>(1.f) ||
        static_cast<u32>(sprite.layer) >= layer_count || !all_true(pose == four_at<Floats4>(&own->previous)) ||
        !fits(stamp, sprite)) [[unlikely]] {
      break;
    }
    DrawList::Cursor& cursor = canvas.list().cursor(sprite.layer);
    if (!cursor.takes(canvas.rank_of(sprite.z, {}), stamp.texture, 0)) [[unlikely]] {
      break;
    }
    const Placed placed(stamp, *own, pose, alpha);
    Instance* const instance = cursor.next;
    cursor.next += static_cast<int>(placed.is_within(stamp, limits)) & static_cast<int>(sprite.visible);
    reached = own++->serial;
    placed.write(stamp, sprite.tint, instance);
  }
  last = reached;
  return own - poses.data();
}

void LoneSprites::begin(Canvas& canvas, float alpha, float units_per_pixel) {
  canvas_ = &canvas;
  units_per_pixel_ = units_per_pixel;
  alpha_ = twice(Vec2(alpha));
  const Rect& seen = canvas.visible();
  limits_ = Floats4{seen.max.x, seen.max.y, -seen.min.x, -seen.min.y};
  frame_[1] = static_cast<int>(static_cast<u32>(frame_[1]) + 1);
}

bool LoneSprites::make_stamp(const Sprite& sprite, Stamp& stamp) {
  const Art& art = gallery_.find(sprite.image, sprite.frame, sprite.frame_name);
  if (!art.plain || sprite.source != Rect() || sprite.blend > Blend::add) return false;
  const Cutout& piece = art.piece;
  const Affine own = placement_of(sprite, art, units_per_pixel_, canvas_->down()) * piece.to_pixels;
  const std::array<u8, 4> header{static_cast<u8>(Instance::Kind::picture),
                                 Instance::flags_for(sprite.blend, sprite.filter), piece.page, piece.turned};
  stamp = {key_of(sprite),
           Floats4{own.x.x, own.x.x, own.y.y, own.y.y},
           Floats4{own.x.y, own.x.y, own.y.x, own.y.x},
           Floats4{own.origin.x, own.origin.x, own.origin.y, own.origin.y},
           four_at<Floats4>(&piece.texels),
           Ints4{0, 0, 0, std::bit_cast<int>(header)},
           piece.texture};
  return true;
}

}  // namespace reprise::detail
