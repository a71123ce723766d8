#include <algorithm>

#include <reprise/draw/canvas.hpp>

#include "draw/paths.hpp"

namespace reprise {

Instance Canvas::painted(Instance::Kind kind, const Affine& local, Vec3 shape, const Paint& paint) const {
  Instance instance{.transform = state_.transform * local,
                    .softness = std::max(0.f, paint.softness),
                    .shape = {shape, 0},
                    .fill = paint.fill.faded(state_.opacity),
                    .kind = kind,
                    .flags = Instance::flags_for(paint.blend)};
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

template <class Draw, class Path>
void Canvas::decorate(const Paint& paint, float width, Draw draw, Path path) {
  const auto draw_dashed = [&](Paint plain) {
    const Dash dash = std::exchange(plain.dash, {});
    plain.shadow = {};
    if (!(dash.gap > 0)) return draw(plain);
    if (width > 0) return dashes(path(), width, dash, plain);
    const Paint outline{
        .fill = std::exchange(plain.stroke, transparent), .softness = plain.softness, .blend = plain.blend};
    draw(plain);
    if (outline.fill.a > 0) dashes(path(), plain.stroke_width, dash, outline);
  };
  if (const Shadow& shadow = paint.shadow; shadow.color.a > 0) {
    const bool filled = paint.fill.a > 0 || paint.gradient.kind != Gradient::Kind::none;
    const Scope moved(*this, {.at = shadow_offset(shadow)});
    draw_dashed({.fill = filled ? shadow.color : transparent,
                 .stroke = paint.stroke.a > 0 ? shadow.color : transparent,
                 .stroke_width = paint.stroke_width,
                 .softness = paint.softness + shadow.softness,
                 .dash = paint.dash});
  }
  paint.dash.gap > 0 ? draw_dashed(paint) : draw(paint);
}

void Canvas::tile(const Rect& box, Color color) {
  if (!(box.size().x > 0 && box.size().y > 0)) return;
  add(painted(Instance::Kind::tile, {.origin = box.center()}, {box.size() / 2.f, 0}, {.fill = color}));
}

void Canvas::rounded_rect(const Rect& box, float radius, const Paint& paint) {
  const Vec2 half = box.size() / 2.f;
  if (!(half.x > 0 && half.y > 0)) return;
  const auto draw = [&](const Paint& plain) {
    // A blur rounds corners; without this, a shadow would have creases along its diagonals.
    const float corner = std::min({std::max({0.f, radius, plain.softness}), half.x, half.y});
    Instance instance = painted(Instance::Kind::box, {.origin = box.center()}, {half, corner}, plain);
    if (corner == 0 && instance.stroke_reach == 0 && plain.gradient.kind == Gradient::Kind::none) {
      instance.kind = Instance::Kind::rect;
    }
    add(instance);
  };
  decorate(paint, 0, draw, [&] { return detail::rect_path(box, clamp(radius, 0, std::min(half.x, half.y))); });
}

void Canvas::circle(Vec2 center, float radius, const Paint& paint) {
  const auto draw = [&](const Paint& plain) {
    add(painted(Instance::Kind::box, {.origin = center}, Vec3(radius), plain));
  };
  if (radius > 0) decorate(paint, 0, draw, [&] { return Bend{center, radius, 0, tau}; });
}

void Canvas::ellipse(Vec2 center, Vec2 radii, const Paint& paint) {
  const auto draw = [&](const Paint& plain) {
    add(painted(Instance::Kind::ellipse, {.origin = center}, {radii, 0}, plain));
  };
  if (radii.x > 0 && radii.y > 0) decorate(paint, 0, draw, [&] { return detail::arc_path(center, radii, 0, tau); });
}

void Canvas::line(Vec2 from, Vec2 to, float width, const Paint& paint) { polyline(std::array{from, to}, width, paint); }

void Canvas::polyline(std::span<const Vec2> points, float width, const Paint& paint) {
  const auto draw_pieces = [&](float radius, const Paint& plain) {
    for (std::size_t end = 1; end < points.size() && radius > 0; ++end) {
      const Vec2 from = points[end - 1], to = points[end];
      const float span = distance(from, to);
      const Vec2 along = span > 0 ? (to - from) / span : Vec2(1, 0);
      add(painted(Instance::Kind::box, {along, perpendicular(along), (from + to) / 2.f},
                  {span / 2 + radius, radius, radius}, plain));
    }
  };
  const auto draw = [&](Paint plain) {
    if (points.size() < 3 || plain.stroke.a == 0 || plain.fill.a < 255) return draw_pieces(width / 2, plain);
    // The whole outline goes first, or each piece's would cut across the joint before it.
    draw_pieces((width + plain.stroke_width) / 2,
                {.fill = std::exchange(plain.stroke, transparent), .softness = plain.softness, .blend = plain.blend});
    draw_pieces((width - plain.stroke_width) / 2, plain);
  };
  if (width > 0) decorate(paint, width, draw, [&] { return points; });
}

void Canvas::arc(Vec2 center, float radius, float from_angle, float to_angle, float width, const Paint& paint) {
  const float half_sweep = std::min(std::abs(to_angle - from_angle) / 2, pi);
  if (!(radius > 0 && width > 0 && half_sweep > 0)) return;
  const auto draw = [&](const Paint& plain) {
    add(painted(Instance::Kind::arc, Affine::of(center, (from_angle + to_angle) / 2), {radius, width / 2, half_sweep},
                plain));
  };
  const float end = from_angle + clamp(to_angle - from_angle, -tau, tau);
  decorate(paint, width, draw, [&] { return Bend{center, radius, from_angle, end}; });
}

void Canvas::pie(Vec2 center, float radius, float from_angle, float to_angle, const Paint& paint) {
  const float half_sweep = std::abs(to_angle - from_angle) / 2;
  if (half_sweep >= pi - 1e-5f) return circle(center, radius, paint);
  if (!(radius > 0 && half_sweep > 0)) return;
  const auto draw = [&](const Paint& plain) {
    add(painted(Instance::Kind::pie, Affine::of(center, (from_angle + to_angle) / 2), {radius, 0, half_sweep}, plain));
  };
  decorate(paint, 0, draw, [&] {
    detail::Path2D path{center};
    detail::append_arc(path, center, Vec2(radius), from_angle, to_angle);
    return detail::closed(std::move(path));
  });
}

void Canvas::polygon(std::span<const Vec2> points, const Paint& paint) {
  const auto draw = [&](const Paint& plain) { plain_polygon(points, plain); };
  decorate(paint, 0, draw, [&] { return detail::closed({points.begin(), points.end()}); });
}

}  // namespace reprise
