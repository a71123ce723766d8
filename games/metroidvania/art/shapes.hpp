#pragma once

#include <functional>
#include <vector>

#include <reprise/core/math.hpp>

#include "palette.hpp"

namespace metroidvania::art {

/// A pixel belongs to an area when its middle does, so no edge is ever blurred.
struct Area {
  Rect bounds;
  std::function<bool(Vec2)> holds;
};

Area box(float left, float top, float right, float bottom);
/// A box with its corners cut off.
Area plate(float left, float top, float right, float bottom, float cut = 1.5f);
Area oval(Vec2 center, Vec2 radii);
Area disc(Vec2 center, float radius);
Area hoop(Vec2 center, float radius, float width);
Area limb(Vec2 from, Vec2 to, float from_radius, float to_radius);
Area stroke(Vec2 from, Vec2 to, float width = 1);
Area polygon(const std::vector<Vec2>& corners);
Area operator|(const Area& one, const Area& other);

/// 0 is forward, and 90 is down.
inline Vec2 heading(float degrees) { return from_angle(to_radians(degrees)); }

/// The knee or elbow between two bones of one length. With a `side` of 1, a leg's knee points forward.
Vec2 joint(Vec2 root, Vec2 tip, float bone, float side);

}  // namespace metroidvania::art
