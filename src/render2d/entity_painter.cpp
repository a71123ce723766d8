#include "render2d/entity_painter.hpp"

#include <algorithm>

#include "render2d/blending.hpp"
#include "render2d/clips.hpp"
#include "render2d/sprite_placing.hpp"

namespace reprise::detail {
namespace {

// A drawable's `reach` is at least how far it extends from its entity along each axis.

float reach(const Shadow& shadow) { return length(shadow.offset) + shadow.softness; }
Vec2 reach(const NineSlice& panel) { return panel.size / 2.f; }
Vec2 reach(const Light2D& light) { return Vec2(light.radius); }

Vec2 reach(const Shape& shape) {
  Vec2 half = shape.size / 2.f;
  if (shape.form == Shape::Form::line || shape.form == Shape::Form::polygon) {
    half = {};
    for (const Vec2 point : shape.points) half = max(half, abs(point) + shape.radius);
  }
  return half + reach(shape.paint.shadow) + shape.paint.softness +
         (shape.paint.stroke.a > 0 ? shape.paint.stroke_width / 2 : 0);
}

void draw(const Shape& shape, Canvas& canvas) {
  switch (shape.form) {
    case Shape::Form::rect:
      canvas.rounded_rect(Rect::around({}, shape.size), shape.radius, shape.paint);
      break;
    case Shape::Form::ellipse:
      if (shape.size.x == shape.size.y) {
        canvas.circle({}, shape.size.x / 2, shape.paint);
      } else {
        canvas.ellipse({}, shape.size / 2.f, shape.paint);
      }
      break;
    case Shape::Form::line:
      canvas.polyline(std::span(shape.points.begin(), shape.points.end()), 2 * shape.radius, shape.paint);
      break;
    case Shape::Form::polygon:
      canvas.polygon(std::span(shape.points.begin(), shape.points.end()), shape.paint);
      break;
  }
}

/// No letter is wider than two ems.
Vec2 reach(const Text& text) {
  return Vec2(std::max(2.f, text.line_height) * text.size * static_cast<float>(text.text.size()) + reach(text.shadow));
}

void draw(const Text& text, Canvas& canvas) {
  canvas.text(text.text, {},
              {.size = text.size,
               .color = text.color,
               .align = text.align,
               .weight = text.weight,
               .outline = text.outline,
               .outline_width = text.outline_width,
               .line_height = text.line_height,
               .max_width = text.max_width,
               .font = text.font,
               .shadow = text.shadow});
}

void draw(const Light2D& light, Canvas& canvas) {
  canvas.light({}, {light.color, light.radius, light.intensity, light.falloff, light.cone, 0, light.glow});
}

void cover(Color& color, Color flash) { color = lerp(color, {flash.r, flash.g, flash.b, color.a}, flash.a / 255.f); }
void cover(Text& text, Color flash) { cover(text.color, flash); }
void cover(Light2D&, Color) {}

void cover(Shape& shape, Color flash) {
  for (Color* color : {&shape.paint.fill, &shape.paint.gradient.to, &shape.paint.stroke}) cover(*color, flash);
}

template <class Drawable>
Canvas::Scope enter(const Drawable& drawable, const Affine& pose, float opacity, Canvas& canvas) {
  canvas.set_order({drawable.layer, drawable.z, drawable.y_sort ? std::optional(pose.origin.y) : std::nullopt});
  return {canvas, pose, drawable.opacity * opacity};
}

}  // namespace

template <class Drawable, class Draw>
void EntityPainter::paint_if_seen(const Drawable* drawable, const Affine& pose, Draw draw) {
  if (drawable == nullptr || !drawable->visible) return;
  const Vec2 half = reach(*drawable);
  if (!pose.bounds({-half, half}).overlaps(canvas_->visible())) return;
  const Canvas::Scope entered = enter(*drawable, pose, opacity_, *canvas_);
  draw(*drawable);
}

void EntityPainter::paint_entity(Entity entity, const Interpolated& poses) {
  const World& world = *world_;
  Drawn drawn{blended_pose(world, entity, &poses, alpha_)};
  if (is_offset(poses.serial)) drawn = with_offsets(world, entity, drawn.pose, alpha_);
  const Affine& pose = drawn.pose;
  opacity_ = drawn.opacity;
  flash_ = drawn.flash;
  const auto* parallax = world.find<Parallax>(entity);
  if (parallax != nullptr) canvas_->set_parallax(parallax->share);
  const auto plainly = [&](const auto& drawable) {
    if (flash_.a == 0) return draw(drawable, *canvas_);
    auto flashed = drawable;
    cover(flashed, flash_);
    draw(flashed, *canvas_);
  };
  if (const auto* map = world.find<Tilemap>(entity); map != nullptr && map->visible) {
    maps_.paint(*map, pose, units_per_pixel_, parallax != nullptr ? parallax->share : Vec2(1), *canvas_);
  }
  paint_if_seen(world.find<Shape>(entity), pose, plainly);
  paint_if_seen(world.find<NineSlice>(entity), pose, [&](const NineSlice& panel) { paint_panel(panel); });
  if (const auto* sprite = world.find<Sprite>(entity); sprite != nullptr && sprite->visible)
    paint_sprite(entity, *sprite, pose);
  paint_if_seen(world.find<Text>(entity), pose, plainly);
  paint_if_seen(world.find<Light2D>(entity), pose, plainly);
  if (parallax != nullptr) canvas_->set_parallax({1, 1});
}

int EntityPainter::frame_of(const SpriteAnim& animation) {
  const Sheet* sheet = gallery_.asset<Sheet>(animation.sheet);
  if (sheet == nullptr) return 0;
  const Playing playing(*sheet, animation);
  if (!playing) {
    gallery_.assets().warn(fmt::format("A SpriteAnim plays a clip that the sheet '{}' doesn't have. Its clips: {}.",
                                       gallery_.name_of(animation.sheet), listed(sheet->clips, &Clip::name)));
    return 0;
  }
  if (world_ == rules_ && !playing.loops() && animation.time > sheet->seconds_of(playing.clip()) &&
      !std::exchange(told_of_endless_clip_, true)) {
    gallery_.assets().warn(fmt::format(
        "A clip of '{}' has ended, but rules can't tell. For `done` and SpriteAnimDone, add the sheet with for_rules.",
        gallery_.name_of(animation.sheet)));
  }
  return sheet->frame_at(playing.clip(), animation.time, playing.loops());
}

void EntityPainter::paint_sprite(Entity entity, Sprite sprite, const Affine& pose) {
  if (const auto* animation = world_->find<SpriteAnim>(entity)) {
    sprite.image = animation->sheet;
    sprite.frame_name = {};
    sprite.frame = frame_of(*animation);
  }
  Art art = gallery_.shown(sprite.image, sprite.frame, sprite.frame_name);
  if (sprite.source.size().x > 0 && sprite.source.size().y > 0) art = art.recut(sprite.source);
  const Affine placement = placement_of(sprite, art, units_per_pixel_, canvas_->down());
  if (!(pose * placement).bounds({{}, art.piece.size}).overlaps(canvas_->visible())) return;
  const auto* own = world_->find<Treatment>(entity);
  Treatment treatment = own != nullptr ? *own : Treatment();
  if (flash_.a > treatment.flash.a) treatment.flash = flash_;
  const Canvas::Scope entered = enter(sprite, pose, opacity_, *canvas_);
  canvas_->cutout(art.piece, placement,
                  {.tint = sprite.tint, .filter = sprite.filter, .blend = sprite.blend, .treatment = treatment});
}

void EntityPainter::paint_panel(const NineSlice& panel) {
  NineSliceStyle style{
      .borders = panel.borders, .scale = panel.scale * units_per_pixel_, .tint = panel.tint, .filter = panel.filter};
  int frame = 0;
  if (const Sheet* sheet = panel.slice ? gallery_.asset<Sheet>(panel.image) : nullptr) {
    const Slice* slice = sheet->find_slice(panel.slice);
    if (slice == nullptr || slice->keys.empty() ||
        static_cast<std::size_t>(slice->keys[0].frame) >= sheet->frames.size()) {
      return gallery_.assets().warn(
          fmt::format("A NineSlice names a slice that the sheet '{}' doesn't have. Its slices: {}.",
                      gallery_.name_of(panel.image), listed(sheet->slices, &Slice::name)));
    }
    const Slice::Key& key = slice->keys[0];
    frame = key.frame;
    style.source =
        Rect::at(sheet->frames[frame].source.min - sheet->frames[frame].kept.min + key.bounds.min, key.bounds.size());
    const Vec2 after = key.bounds.size() - key.center.max;
    if (key.center != Rect()) style.borders = {key.center.min.x, key.center.min.y, after.x, after.y};
  }
  canvas_->nine_slice(gallery_.find(panel.image, frame).picture, Rect::around({}, panel.size), style);
}

}  // namespace reprise::detail
