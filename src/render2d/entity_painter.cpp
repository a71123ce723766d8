#include "render2d/entity_painter.hpp"

#include <algorithm>

#include "render2d/blending.hpp"

namespace reprise::detail {
namespace {

// Each drawable has a `reach`, which is at least how far it extends from its entity along each axis, and a `draw`.

Vec2 reach(const Shape& shape) {
  Vec2 half = shape.size / 2.f;
  if (shape.form == Shape::Form::line || shape.form == Shape::Form::polygon) {
    half = {};
    for (const Vec2 point : shape.points) half = max(half, abs(point) + shape.radius);
  }
  return half + shape.paint.softness + (shape.paint.stroke.a > 0 ? shape.paint.stroke_width / 2 : 0);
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
      for (int end = 1; end < shape.points.size(); ++end) {
        canvas.line(shape.points[end - 1], shape.points[end], 2 * shape.radius, shape.paint);
      }
      break;
    case Shape::Form::polygon:
      canvas.polygon(std::span(shape.points.begin(), shape.points.end()), shape.paint);
      break;
  }
}

/// No letter is wider than two ems, and no line taller.
Vec2 reach(const Text& text) { return Vec2(2 * text.size * static_cast<float>(text.text.size())); }

void draw(const Text& text, Canvas& canvas) {
  canvas.text(text.text, {},
              {.size = text.size,
               .color = text.color,
               .align = text.align,
               .weight = text.weight,
               .outline = text.outline,
               .outline_width = text.outline_width});
}

Sprite with_full_size(Sprite sprite, Atlas& atlas, float pixels_per_unit) {
  if (sprite.size.x != 0 && sprite.size.y != 0) return sprite;
  const Vec2 pixels = atlas.find(sprite.image).part(sprite.source).size();
  const Vec2 scale = sprite.size / pixels;
  sprite.size = pixels * (sprite.size == Vec2(0) ? 1 / pixels_per_unit : scale.x + scale.y);
  return sprite;
}

Vec2 reach(const Sprite& sprite) { return abs(sprite.size) * (sprite.align == Align::center ? 0.5f : 1.f); }

void draw(const Sprite& sprite, Canvas& canvas) {
  canvas.image(sprite.image, {},
               {.size = sprite.size,
                .source = sprite.source,
                .align = sprite.align,
                .tint = sprite.tint,
                .flip_x = sprite.flip_x,
                .flip_y = sprite.flip_y,
                .filter = sprite.filter,
                .blend = sprite.blend});
}

template <class Drawable>
void draw_if_seen(const Drawable& drawable, const Affine& pose, Canvas& canvas) {
  const Vec2 half = reach(drawable);
  if (!pose.bounds({-half, half}).overlaps(canvas.visible())) return;
  canvas.push_transform(pose, drawable.opacity);
  canvas.set_order({drawable.layer, drawable.z, drawable.y_sort ? std::optional(pose.origin.y) : std::nullopt});
  draw(drawable, canvas);
  canvas.pop();
}

}  // namespace

void EntityPainter::paint(const World& world, float alpha, float pixels_per_unit, Canvas& canvas) {
  in_order_.clear();
  world.each<With<Transform>>(
      [&](Entity entity, const Interpolated& poses, const Shape* shape, const Sprite* sprite, const Text* text) {
        if (shape == nullptr && sprite == nullptr && text == nullptr) return;
        in_order_.push_back({poses.serial, entity, &poses, shape, sprite, text});
      });
  const auto rank = [](const Looks& looks) { return std::pair(looks.serial, looks.entity.id); };
  if (!std::ranges::is_sorted(in_order_, {}, rank)) std::ranges::sort(in_order_, {}, rank);
  for (const Looks& looks : in_order_) {
    const Affine pose = blended_pose(world, looks.entity, looks.poses, alpha);
    if (looks.shape != nullptr && looks.shape->visible) draw_if_seen(*looks.shape, pose, canvas);
    if (looks.sprite != nullptr && looks.sprite->visible) {
      draw_if_seen(with_full_size(*looks.sprite, canvas.atlas(), pixels_per_unit), pose, canvas);
    }
    if (looks.text != nullptr && looks.text->visible) draw_if_seen(*looks.text, pose, canvas);
  }
}

}  // namespace reprise::detail
