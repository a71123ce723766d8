#include "shapes.hpp"

#include <algorithm>

namespace metroidvania::art {

Area box(float left, float top, float right, float bottom) { return plate(left, top, right, bottom, 0); }

Area plate(float left, float top, float right, float bottom, float cut) {
  return {{{left, top}, {right, bottom}}, [=](Vec2 at) {
            const float across = std::min(at.x - left, right - at.x), down = std::min(at.y - top, bottom - at.y);
            return at.x >= left && at.x < right && at.y >= top && at.y < bottom && across + down >= cut;
          }};
}

Area oval(Vec2 center, Vec2 radii) {
  return {{center - radii, center + radii}, [=](Vec2 at) { return length_squared((at - center) / radii) <= 1; }};
}

Area disc(Vec2 center, float radius) { return oval(center, {radius, radius}); }

Area hoop(Vec2 center, float radius, float width) {
  return {Rect{center, center}.grown(radius + width),
          [=](Vec2 at) { return abs(distance(at, center) - radius) <= width / 2; }};
}

Area limb(Vec2 from, Vec2 to, float from_radius, float to_radius) {
  return {Rect{min(from, to), max(from, to)}.grown(std::max(from_radius, to_radius)), [=](Vec2 at) {
            const float along = clamp01(dot(at - from, to - from) / std::max(distance_squared(from, to), 0.001f));
            return distance(at, lerp(from, to, along)) <= lerp(from_radius, to_radius, along);
          }};
}

Area stroke(Vec2 from, Vec2 to, float width) {
  // Off the pixel grid, or a line between two rows would fill both.
  const Vec2 nudge{0.03f, 0.02f};
  return limb(from + nudge, to + nudge, width / 2, width / 2);
}

Area polygon(const std::vector<Vec2>& corners) {
  Rect bounds{corners[0], corners[0]};
  for (const Vec2 corner : corners) bounds = {min(bounds.min, corner), max(bounds.max, corner)};
  return {bounds, [=](Vec2 at) {
            bool inside = false;
            Vec2 last = corners.back();
            for (const Vec2 next : corners) {
              if ((next.y > at.y) != (last.y > at.y) && at.x < remap(at.y, last.y, next.y, last.x, next.x)) {
                inside = !inside;
              }
              last = next;
            }
            return inside;
          }};
}

Area operator|(const Area& one, const Area& other) {
  return {{min(one.bounds.min, other.bounds.min), max(one.bounds.max, other.bounds.max)},
          [=](Vec2 at) { return one.holds(at) || other.holds(at); }};
}

Vec2 joint(Vec2 root, Vec2 tip, float bone, float side) {
  const float out = std::sqrt(std::max(bone * bone - distance_squared(root, tip) / 4, 0.f));
  return (root + tip) / 2.f - perpendicular(direction(tip - root)) * (out * side);
}

}  // namespace metroidvania::art
