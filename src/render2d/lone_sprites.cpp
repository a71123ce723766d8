#include "render2d/lone_sprites.hpp"

#include "render2d/blending.hpp"
#include "render2d/sprite_placing.hpp"

namespace reprise::detail {
namespace {

static_assert(offsetof(Sprite, tint) == 52 && offsetof(Sprite, z) == 64 && offsetof(Sprite, visible) == 76);

/// Its z, y_sort, opacity and visible.
Ints4 order_of(const Sprite& sprite) { return four_at<Ints4>(&sprite, offsetof(Sprite, z)) & Ints4{-1, 255, -1, 255}; }

/// Twice over.
Floats4 place_of(const Interpolated& poses, Floats4 alpha) {
  const Floats4 from = twice(poses.previous.origin);
  return from + (twice(poses.current.origin) - from) * alpha;
}

bool is_within(Floats4 origin, Floats4 limits) { return all_true(origin * Floats4{1, 1, -1, -1} < limits); }

template <class Stamp>
[[gnu::always_inline]] inline void write(const Stamp& stamp, Floats4 axes, Floats4 origin, const Color& fill,
                                         Instance* instance) {
  u32 packed = 0;
  std::memcpy(&packed, &fill, sizeof packed);
  put_at(instance, offsetof(Instance, transform), axes);
  put_at(instance, offsetof(Instance, transform.origin), std::bit_cast<Ints4>(origin) & Ints4{-1, -1, 0, 0});
  put_at(instance, offsetof(Instance, shape), stamp.texels);
  const u64 fills = packed;
  put_at(instance, offsetof(Instance, fill), fills);
  put_at(instance, offsetof(Instance, stroke), stamp.ending);
}

}  // namespace

[[gnu::always_inline]] inline LoneSprites::Stamp& LoneSprites::stamp_for(const Sprite& sprite) {
  const u32 mixed = static_cast<u32>(sprite.image.key + sprite.frame_name.key) + static_cast<u32>(sprite.frame) +
                    static_cast<u32>(sprite.layer) * 37;
  return stamps_[mixed % stamp_count];
}

[[gnu::always_inline]] inline std::array<Ints4, 4> LoneSprites::look_of(const Sprite& sprite) const {
  return {four_at<Ints4>(&sprite), four_at<Ints4>(&sprite, 16), four_at<Ints4>(&sprite, 32),
          (four_at<Ints4>(&sprite, 48) & Ints4{-1, 0, -1, -1}) | frame_};
}

[[gnu::always_inline]] inline Ints4 LoneSprites::fit(const Stamp& stamp, const Sprite& sprite) const {
  const std::array<Ints4, 4> look = look_of(sprite);
  return (look[0] == stamp.look[0]) & (look[1] == stamp.look[1]) & (look[2] == stamp.look[2]) &
         (look[3] == stamp.look[3]);
}

bool LoneSprites::paint(const Interpolated& poses, const Sprite& sprite) {
  if (!sprite.visible) return true;
  Stamp& stamp = stamp_for(sprite);
  if (!poses.placed || (!all_true(fit(stamp, sprite)) && !make_stamp(sprite, stamp))) return false;
  Floats4 pose = four_at<Floats4>(&poses.current);
  if (!all_true(pose == four_at<Floats4>(&poses.previous))) {
    const Affine turning = blended_pose(poses, alpha_[0]);
    pose = four_at<Floats4>(&turning);
  }
  const Floats4 place = place_of(poses, alpha_), shift = halves_added(pose * stamp.offset);
  const Floats4 axes = pose * stamp.straight + pick<2, 3, 0, 1>(pose) * stamp.crossed;
  const Floats4 limits = limits_ + halves_added(magnitudes(axes) * pick<2, 2, 3, 3>(stamp.texels));
  if (!is_within(place + shift, limits)) return true;

  DrawList& list = canvas_->list();
  const u64 rank = canvas_->rank_of(sprite.z, sprite.y_sort ? std::optional(place[1]) : std::nullopt);
  const bool opaque = sprite.opacity == 1;
  write(stamp, axes, place + shift, opaque ? sprite.tint : sprite.tint.faded(sprite.opacity),
        &list.append(sprite.layer, rank, stamp.texture));
  if (sprite.y_sort || !opaque) return true;
  stamp.cursor = &list.cursor(sprite.layer);
  stamp.order = order_of(sprite);
  stamp.run = stamp.cursor->run;
  stamp.pose = std::bit_cast<Ints4>(pose);
  stamp.axes = axes;
  stamp.shift = shift;
  stamp.limits = limits;
  return true;
}

// It makes no call, so that everything stays in registers, and doesn't branch on what is seen, which is hard to
// foresee.
[[gnu::noinline]] std::size_t LoneSprites::paint_rows(std::span<const Interpolated> poses,
                                                      std::span<const Sprite> sprites, std::size_t first, u64& last,
                                                      u64 until) {
  constexpr int rows_ahead = 48;
  const Floats4 alpha = alpha_;
  u64 reached = last;
  const Interpolated* own = poses.data() + first;
  for (const Sprite& sprite : sprites.subspan(first)) {
    __builtin_prefetch(own + rows_ahead);
    __builtin_prefetch(&sprite + rows_ahead);
    const Stamp& stamp = stamp_for(sprite);
    DrawList::Cursor* const cursor = stamp.cursor;
    if (cursor == nullptr || own->serial < reached || own->serial > until || !own->placed) break;
    Instance* const instance = cursor->next;
    const Ints4 same = fit(stamp, sprite) & (order_of(sprite) == stamp.order) &
                       (four_at<Ints4>(&own->previous) == stamp.pose) & (four_at<Ints4>(&own->current) == stamp.pose);
    if (!all_true(same) || instance == cursor->end || cursor->run != stamp.run) break;
    const Floats4 origin = place_of(*own, alpha) + stamp.shift;
    cursor->next += static_cast<int>(is_within(origin, stamp.limits));
    reached = own++->serial;
    write(stamp, stamp.axes, origin, sprite.tint, instance);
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
  if (!art.plain || sprite.source != Rect() || sprite.blend > Blend::add ||
      static_cast<u32>(sprite.layer) >= layer_count)
    return false;
  const Cutout& piece = art.piece;
  const Affine own = placement_of(sprite, art, units_per_pixel_, canvas_->down()) * piece.to_pixels;
  const std::array<u8, 4> header{static_cast<u8>(Instance::Kind::picture),
                                 Instance::flags_for(sprite.blend, sprite.filter), piece.page, piece.turned};
  stamp = {look_of(sprite),
           Floats4{own.x.x, own.x.x, own.y.y, own.y.y},
           Floats4{own.x.y, own.x.y, own.y.x, own.y.x},
           Floats4{own.origin.x, own.origin.x, own.origin.y, own.origin.y},
           four_at<Floats4>(&piece.texels),
           u64{std::bit_cast<u32>(header)} << 32,
           piece.texture};
  return true;
}

}  // namespace reprise::detail
