// Which entities are drawn in which order, and the quick way through for the commonest: those with only a Sprite.

#include <algorithm>

#include <reprise/core/detail/radix.hpp>

#include "render2d/blending.hpp"
#include "render2d/entity_painter.hpp"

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
  lone_.begin(canvas, alpha_, units_per_pixel_);
  list_offset_serials(world, offset_serials_);
  if (!stored_in_order_ || !paint_as_stored()) {
    canvas.list().clear();
    canvas.lights().clear();
    paint_sorted();
  }
  const bool world_in_order = stored_in_order_;
  world_ = &world.view();
  list_offset_serials(*world_, offset_serials_);
  paint_sorted();
  stored_in_order_ = world_in_order;
  canvas.reset_state();
}

bool EntityPainter::is_offset(u64 serial) const {
  return offset_serials_.size() > 1 && std::ranges::binary_search(offset_serials_, serial);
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

bool EntityPainter::paint_as_stored() {
  turns_.clear();
  gather_others();
  radix_sort(turns_, spare_turns_, &Turn::serial);
  turns_.push_back({.serial = ~u64{0}});
  const Turn* other = turns_.data();
  const u64* offset = offset_serials_.data();
  u64 last = 0;
  const auto paint_block = [&](std::span<const Entity> entities, std::span<const Interpolated> poses,
                               std::span<const Sprite> sprites) {
    for (std::size_t row = 0; row < entities.size();
         row = lone_.paint_rows(poses, sprites, row + 1, last, std::min(other->serial, *offset - 1))) {
      if (poses[row].serial < last) return stored_in_order_ = false;
      last = poses[row].serial;
      for (; other->serial < last; ++other) paint_entity(other->entity, *other->poses);
      bool is_plain = true;
      for (; *offset <= last; ++offset) is_plain = *offset != last;
      if (!is_plain || !lone_.paint(poses[row], sprites[row])) paint_entity(entities[row], poses[row]);
    }
    return true;
  };
  world_->query<const Interpolated, const Sprite, With<Transform>, Alone>().each_block(paint_block);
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
    if (turn.lone_sprite == nullptr || is_offset(turn.serial) || !lone_.paint(*turn.poses, *turn.lone_sprite))
      paint_entity(turn.entity, *turn.poses);
  }
}

}  // namespace reprise::detail
