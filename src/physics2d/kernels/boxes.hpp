#pragma once

// Box against box with no branches: the face that parts them best, and the other box's nearest side cut to its length.

#include "physics2d/kernels/lanes.hpp"

namespace reprise::physics {
namespace {

struct Planar {
  Lanes x, y;
};

inline Lanes dot_of(Planar a, Planar b) { return a.x * b.x + a.y * b.y; }
inline Planar across(Planar a) { return {-a.y, a.x}; }
inline Planar opposite(Planar a) { return {-a.x, -a.y}; }
inline Planar either(Mask first, Planar a, Planar b) { return {first ? a.x : b.x, first ? a.y : b.y}; }

struct Boxes {
  Planar position, facing, half;
};

template <class Place>
[[gnu::always_inline]] inline Boxes gather_boxes(Place place) {
  const Columns pose = gather(place), size = gather([&](u32 lane) { return place(lane) + 1; });
  return {{pose.x, pose.y}, {pose.z, pose.w}, {size.x, size.y}};
}

/// How far apart they are along each of the owner's axes.
inline Planar partings(const Boxes& owner, const Boxes& other, Planar offset, Lanes cosine, Lanes sine) {
  return {size_of(dot_of(offset, owner.facing)) - owner.half.x - (cosine * other.half.x + sine * other.half.y),
          size_of(dot_of(offset, across(owner.facing))) - owner.half.y - (sine * other.half.x + cosine * other.half.y)};
}

inline void touch_boxes(const BoxPair* pairs, u32 count, float slop, Quad* manifolds) {
  for (u32 first = 0; first < count; first += width) {
    const Boxes a = gather_boxes([&](u32 lane) { return pairs[first + lane].a; });
    const Boxes b = gather_boxes([&](u32 lane) { return pairs[first + lane].b; });
    const Planar a_to_b{b.position.x - a.position.x, b.position.y - a.position.y};
    const Lanes cosine = size_of(dot_of(a.facing, b.facing)), sine = size_of(dot_of(across(a.facing), b.facing));
    const Planar by_a = partings(a, b, a_to_b, cosine, sine), by_b = partings(b, a, a_to_b, cosine, sine);
    const Mask on_b = most(by_b.x, by_b.y) > most(by_a.x, by_a.y) + slop / 10;

    const Planar parting = either(on_b, by_b, by_a), offset = either(on_b, opposite(a_to_b), a_to_b);
    const Planar facing = either(on_b, b.facing, a.facing), half = either(on_b, b.half, a.half);
    const Mask on_y = parting.y > parting.x;
    const Planar axis = either(on_y, across(facing), facing);
    const Planar normal = either(dot_of(axis, offset) < 0, opposite(axis), axis), along = across(normal);
    const Lanes depth = on_y ? half.y : half.x, span = on_y ? half.x : half.y;

    // From here on, x is along the normal and y along the face.
    const Planar other_facing = either(on_b, a.facing, b.facing), other_half = either(on_b, a.half, b.half);
    const Planar other_axis{dot_of(normal, other_facing), dot_of(along, other_facing)};
    const Mask other_on_y = size_of(other_axis.y) > size_of(other_axis.x);
    const Planar side_axis = either(other_on_y, across(other_axis), other_axis);
    const Planar side = either(side_axis.x > 0, opposite(side_axis), side_axis);
    const Lanes other_depth = other_on_y ? other_half.y : other_half.x;
    const Lanes other_span = (other_on_y ? other_half.x : other_half.y) * -side.x;
    const Planar middle{dot_of(normal, offset) + side.x * other_depth, dot_of(along, offset) + side.y * other_depth};

    const Lanes low = most(middle.y - other_span, -span), high = least(middle.y + other_span, span);
    const Mask overlap = size_of(middle.y) - other_span <= span - least(all(slop), span);
    const Lanes slope = side.y / -side.x;
    const Planar origin = either(on_b, b.position, a.position);
    const auto point_at = [&](Lanes place, Lanes& gap) {
      gap = middle.x + (place - middle.y) * slope - depth;
      const Lanes out = depth + gap * 0.5f;
      return Planar{origin.x + (normal.x * out + along.x * place), origin.y + (normal.y * out + along.y * place)};
    };
    Lanes gaps[2];
    const Planar points[2]{point_at(on_b ? high : low, gaps[0]), point_at(on_b ? low : high, gaps[1])};
    const Planar toward_b = either(on_b, opposite(normal), normal);
    Quad* out = manifolds + 2 * first;
    scatter({toward_b.x, toward_b.y, overlap ? gaps[0] : all(no_point), overlap ? gaps[1] : all(no_point)},
            [&](u32 lane) { return out + 2 * lane; });
    scatter({points[0].x, points[0].y, points[1].x, points[1].y}, [&](u32 lane) { return out + 2 * lane + 1; });
  }
}

}  // namespace
}  // namespace reprise::physics
