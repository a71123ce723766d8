#include <algorithm>

#include <reprise/draw/canvas.hpp>

namespace reprise {

Instance Canvas::painted(Instance::Kind kind, const Affine& local, Vec3 shape, const Paint& paint) const {
  Instance instance{.transform = state_.transform * local,
                    .softness = std::max(0.f, paint.softness),
                    .shape = {shape, 0},
                    .fill = paint.fill.faded(state_.opacity),
                    .kind = kind,
                    .flags = paint.blend == Blend::add ? Instance::additive : u8{0}};
  if (paint.stroke.a > 0 && paint.stroke_width > 0) {
    instance.stroke = paint.stroke.faded(state_.opacity);
    instance.stroke_reach = paint.stroke_width / 2;
  }
  if (const Gradient& gradient = paint.gradient; gradient.kind != Gradient::Kind::none) {
    instance.fill_to = gradient.to.faded(state_.opacity);
    instance.flags |= gradient.kind == Gradient::Kind::linear ? Instance::linear_gradient : Instance::radial_gradient;
    instance.shape.w = angle_of({dot(gradient.heading, local.x), dot(gradient.heading, local.y)});
  }
  return instance;
}

void Canvas::tile(const Rect& box, Color color) {
  if (!(box.size().x > 0 && box.size().y > 0)) return;
  add(painted(Instance::Kind::tile, {.origin = box.center()}, {box.size() / 2.f, 0}, {.fill = color}));
}

void Canvas::rounded_rect(const Rect& box, float radius, const Paint& paint) {
  const Vec2 half = box.size() / 2.f;
  if (!(half.x > 0 && half.y > 0)) return;
  // A blur rounds corners; without this, a shadow would have creases along its diagonals.
  const float corner = std::min({std::max({0.f, radius, paint.softness}), half.x, half.y});
  Instance instance = painted(Instance::Kind::box, {.origin = box.center()}, {half, corner}, paint);
  if (corner == 0 && instance.stroke_reach == 0 && paint.gradient.kind == Gradient::Kind::none) {
    instance.kind = Instance::Kind::rect;
  }
  add(instance);
}

void Canvas::circle(Vec2 center, float radius, const Paint& paint) {
  if (radius > 0) add(painted(Instance::Kind::box, {.origin = center}, Vec3(radius), paint));
}

void Canvas::ellipse(Vec2 center, Vec2 radii, const Paint& paint) {
  if (radii.x > 0 && radii.y > 0) add(painted(Instance::Kind::ellipse, {.origin = center}, {radii, 0}, paint));
}

void Canvas::line(Vec2 from, Vec2 to, float width, const Paint& paint) {
  if (!(width > 0)) return;
  const float span = distance(from, to), radius = width / 2;
  const Vec2 along = span > 0 ? (to - from) / span : Vec2(1, 0);
  add(painted(Instance::Kind::box, {along, perpendicular(along), (from + to) / 2.f},
              {span / 2 + radius, radius, radius}, paint));
}

void Canvas::arc(Vec2 center, float radius, float from_angle, float to_angle, float width, const Paint& paint) {
  const float half_sweep = std::min(std::abs(to_angle - from_angle) / 2, pi);
  if (!(radius > 0 && width > 0 && half_sweep > 0)) return;
  add(painted(Instance::Kind::arc, Affine::of(center, (from_angle + to_angle) / 2), {radius, width / 2, half_sweep},
              paint));
}

void Canvas::pie(Vec2 center, float radius, float from_angle, float to_angle, const Paint& paint) {
  const float half_sweep = std::abs(to_angle - from_angle) / 2;
  if (half_sweep >= pi - 1e-5f) {
    circle(center, radius, paint);
  } else if (radius > 0 && half_sweep > 0) {
    add(painted(Instance::Kind::pie, Affine::of(center, (from_angle + to_angle) / 2), {radius, 0, half_sweep}, paint));
  }
}

}  // namespace reprise
