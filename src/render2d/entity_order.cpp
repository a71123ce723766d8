// Which entities are drawn in which order, and the quick way through for the commonest: those with only a Sprite.

#include <algorithm>

#include <reprise/core/detail/radix.hpp>

#include "render2d/blending.hpp"
#include "render2d/entity_painter.hpp"
#include "render2d/sprite_placing.hpp"

namespace reprise::detail {
namespace {

using Alone = Without<Shape, Text, NineSlice, Light2D, Tilemap, SpriteAnim, Treatment, Parallax>;

}  // namespace

void EntityPainter::paint(const World& world, float pixels_per_unit, Canvas& canvas) {
  rules_ = world_ = &world;
  canvas_ = &canvas;
  alpha_ = world.time().alpha;
  units_per_pixel_ = 1 / pixels_per_unit;
  gallery_.begin(drawn_seconds(world.time()));
  if (!stored_in_order_ || !paint_as_stored()) {
    canvas.list().clear();
    canvas.lights().clear();
    paint_sorted();
  }
  const bool world_in_order = stored_in_order_;
  world_ = &world.view();
  paint_sorted();
  stored_in_order_ = world_in_order;
  canvas.reset_state();
}

void EntityPainter::gather_others() {
  const auto add = [&](Entity entity, const Interpolated& poses) { turns_.push_back({poses.serial, entity, &poses}); };
  world_->each<With<Transform>, Without<Sprite>>([&](Entity entity, const Interpolated& poses, const Shape* shape,
                                                     const Text* text, const NineSlice* panel, const Light2D* light,
                                                     const Tilemap* map) {
    if (shape || text || panel || light || map) add(entity, poses);
  });
  // These split the rest of the sprites among them, so that the lone ones are never visited.
  world_->each<With<Transform, Sprite, SpriteAnim>>(add);
  world_->each<With<Transform, Sprite, Treatment>, Without<SpriteAnim>>(add);
  world_->each<With<Transform, Sprite, Parallax>, Without<SpriteAnim, Treatment>>(add);
  using Still = Without<SpriteAnim, Treatment, Parallax>;
  world_->each<With<Transform, Sprite, Shape>, Still>(add);
  world_->each<With<Transform, Sprite, Text>, Still, Without<Shape>>(add);
  world_->each<With<Transform, Sprite, NineSlice>, Still, Without<Shape, Text>>(add);
  world_->each<With<Transform, Sprite, Light2D>, Still, Without<Shape, Text, NineSlice>>(add);
  world_->each<With<Transform, Sprite, Tilemap>, Still, Without<Shape, Text, NineSlice, Light2D>>(add);
}

[[gnu::always_inline]] inline void EntityPainter::paint_lone_sprite(Entity entity, const Interpolated& poses,
                                                                    const Sprite& sprite) {
  const Art& art = gallery_.find(sprite.image, sprite.frame, sprite.frame_name);
  const bool is_simple = poses.placed && art.plain && sprite.source.max.x == 0 && sprite.blend <= Blend::add &&
                         static_cast<u32>(sprite.layer) < layer_count;
  if (!is_simple) return paint_entity(entity, poses);

  const Affine& to = poses.current;
  Affine pose{to.x, to.y, lerp(poses.previous.origin, to.origin, alpha_)};
  if (poses.previous.x != to.x || poses.previous.y != to.y) pose = blended_pose(*world_, entity, &poses, alpha_);
  const Cutout& piece = art.piece;
  const Affine local = placement_of(sprite, art, units_per_pixel_, canvas_->down());
  const Vec2 scale{local.x.x, local.y.y};
  const Affine placed = pose * Affine{piece.to_pixels.x * scale, piece.to_pixels.y * scale,
                                      piece.to_pixels.origin * scale + local.origin};
  const Vec2 reach = abs(placed.x) * piece.texels.z + abs(placed.y) * piece.texels.w;
  if (!Rect{placed.origin - reach, placed.origin + reach}.overlaps(canvas_->visible()) || !sprite.visible) return;

  const u64 rank = canvas_->rank_of(sprite.z, sprite.y_sort ? std::optional(pose.origin.y) : std::nullopt);
  canvas_->list().add(sprite.layer, rank, piece.texture,
                      {.transform = placed,
                       .shape = piece.texels,
                       .fill = sprite.opacity == 1 ? sprite.tint : sprite.tint.faded(sprite.opacity),
                       .kind = Instance::Kind::picture,
                       .flags = Instance::flags_for(sprite.blend, sprite.filter),
                       .page = piece.page,
                       .turned = piece.turned});
}

bool EntityPainter::paint_as_stored() {
  turns_.clear();
  gather_others();
  radix_sort(turns_, spare_turns_, &Turn::serial);
  turns_.push_back({.serial = ~u64{0}});
  const Turn* other = turns_.data();
  u64 last = 0;
  world_->each<With<Transform>, Alone>([&](Entity entity, const Interpolated& poses, const Sprite& sprite) {
    if (poses.serial < last) return stored_in_order_ = false;
    last = poses.serial;
    for (; other->serial < last; ++other) paint_entity(other->entity, *other->poses);
    paint_lone_sprite(entity, poses, sprite);
    return true;
  });
  for (; stored_in_order_ && other->entity; ++other) paint_entity(other->entity, *other->poses);
  return stored_in_order_;
}

void EntityPainter::paint_sorted() {
  turns_.clear();
  world_->each<With<Transform>, Alone>([&](Entity entity, const Interpolated& poses, const Sprite& sprite) {
    turns_.push_back({poses.serial, entity, &poses, &sprite});
  });
  stored_in_order_ = std::ranges::is_sorted(turns_, {}, &Turn::serial);
  gather_others();
  radix_sort(turns_, spare_turns_, &Turn::serial);
  for (const Turn& turn : turns_) {
    turn.lone_sprite != nullptr ? paint_lone_sprite(turn.entity, *turn.poses, *turn.lone_sprite)
                                : paint_entity(turn.entity, *turn.poses);
  }
}

}  // namespace reprise::detail
