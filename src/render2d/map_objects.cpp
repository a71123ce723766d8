// The tiles and text that a map holds as objects.

#include <algorithm>

#include "render2d/map_painter.hpp"

namespace reprise {

namespace {

/// From the object's position. One with no size shows its tile at that tile's own.
Rect tile_box_of(const MapObject& object, Vec2 tile_size) {
  const Vec2 size = object.size == Vec2(0) ? tile_size : object.size;
  return object.tile_box != Rect() ? object.tile_box : Rect::at(-object.pivot * size, size);
}

}  // namespace

Sprite sprite_of(AssetId map, const MapObject& object, float pixels_per_unit) {
  const Rect box = tile_box_of(object, {});
  return {.image = map,
          .frame = static_cast<int>(object.tile.id()),
          .size = box.size() / pixels_per_unit,
          .source = object.source,
          .anchor = box.size().x > 0 && box.size().y > 0 ? -box.min / box.size() : object.pivot,
          .flip_x = object.tile.has(Cell::flip_x),
          .flip_y = object.tile.has(Cell::flip_y),
          .filter = Filter::nearest,
          .opacity = object.opacity,
          .visible = object.visible && object.tile};
}

void detail::MapPainter::paint_objects(const Job& job) {
  objects_.clear();
  for (const MapObject& object : job.layer.objects) {
    const bool shows = object.visible && (object.tile || object.form == MapObject::Form::text);
    if (!shows || (!object.type.empty() && !job.look.typed_objects)) continue;
    const Rect box = tile_box_of(object, {});
    const float reach = length(max(abs(box.min), abs(box.max))) + overhang_of(job);
    if (job.seen.grown(reach).contains(object.position)) objects_.emplace_back(object.position.y, &object);
  }
  if (job.layer.y_sort) std::ranges::sort(objects_);
  for (const auto& each : objects_) paint_object(job, *each.second);
}

void detail::MapPainter::paint_object(const Job& job, const MapObject& object) {
  Canvas& canvas = job.canvas;
  sort_at(job, {object.position.x, object.box().max.y});
  const Canvas::Scope entered(canvas, Affine::of(object.position, object.angle), object.opacity);
  if (object.form == MapObject::Form::text) {
    const MapObject::Lettering& words = object.lettering;
    const IVec2 align = clamp(words.align, 0.f, 1.f) * 2.f;
    // A canvas keeps text upright by its own y axis, which the map's pixels have already allowed for.
    canvas.push({.at = (words.align - object.pivot) * object.size, .stretch = {1, canvas.down()}});
    return canvas.text(words.text, {},
                       {.size = words.size,
                        .color = words.color,
                        .align = static_cast<Align>(3 * align.y + align.x),
                        .weight = words.bold ? Weight::bold : Weight::regular,
                        .max_width = words.wrap ? object.size.x : 0});
  }
  const Art& art = gallery_.shown(job.look.map, static_cast<int>(object.tile.id()));
  const Cutout piece = object.source == Rect() ? art.piece : art.picture.cut(object.source);
  if (piece.texture == nullptr) return;
  const Rect box = tile_box_of(object, piece.size);
  Vec2 scale = box.size() / piece.size;
  if (art.tileset != nullptr && art.tileset->keeps_proportions) scale = Vec2(std::min(scale.x, scale.y));
  Vec2 center = box.center() + (art.tileset != nullptr ? art.tileset->offset * scale : Vec2());
  const Vec2 flip(object.tile.has(Cell::flip_x) ? -1 : 1, object.tile.has(Cell::flip_y) ? -1 : 1);
  Affine turned = Affine::of({}, 0, scale * flip);
  if (object.tile.has(Cell::flip_diagonal)) {
    // As in a tile layer, its sides are swapped and its bottom left corner stays.
    turned = {{0, scale.x * flip.y}, {scale.y * flip.x, 0}};
    center += (box.size().y - box.size().x) / 2;
  }
  turned.origin = center - turned.vector(piece.size / 2.f);
  canvas.cutout(piece, turned, job.style);
}

}  // namespace reprise
