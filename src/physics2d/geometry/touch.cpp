#include "physics2d/geometry/touch.hpp"

namespace reprise::physics {
namespace {

/// The face of either core that the other is furthest in front of.
struct Parting {
  float distance = -no_point;
  int face = 0;
  /// The other core's nearest point.
  int corner = 0;
  bool on_second = false;
};

Parting best_face(const Convex& owner, const Convex& other) {
  Parting best;
  for (int face = 0; owner.count > 1 && face < owner.count; ++face) {
    Parting here{no_point, face};
    for (int corner = 0; corner < other.count; ++corner) {
      const float height = dot(owner.normals[face], other.points[corner] - owner.points[face]);
      here.corner = height < here.distance ? corner : here.corner;
      here.distance = std::min(height, here.distance);
    }
    if (here.distance > best.distance) best = here;
  }
  return best;
}

/// `preference` keeps faces that are nearly level from taking turns.
Parting parting_of(const Convex& a, const Convex& b, float preference) {
  const Parting first = best_face(a, b);
  Parting second = best_face(b, a);
  second.on_second = true;
  return second.distance > first.distance + preference ? second : first;
}

Vec2 normal_of(const Convex& a, const Convex& b, const Parting& parting) {
  return parting.on_second ? -b.normals[parting.face] : a.normals[parting.face];
}

/// The nearest points of two cores that are apart.
std::pair<Vec2, Vec2> nearest_points(const Convex& a, const Convex& b) {
  std::pair nearest{a.points[0], b.points[0]};
  float least = distance_squared(a.points[0], b.points[0]);
  for (const bool swapped : {false, true}) {
    const Convex &owner = swapped ? b : a, &other = swapped ? a : b;
    for (int face = 0; face < (owner.count > 2 ? owner.count : owner.count - 1); ++face) {
      const Vec2 from = owner.points[face], along = perpendicular(owner.normals[face]);
      const float span = dot(along, owner.points[owner.next(face)] - from);
      for (int corner = 0; corner < other.count; ++corner) {
        const Vec2 point = other.points[corner], foot = from + along * clamp(dot(along, point - from), 0, span);
        if (distance_squared(point, foot) >= least) continue;
        least = distance_squared(point, foot);
        nearest = swapped ? std::pair{point, foot} : std::pair{foot, point};
      }
    }
  }
  return nearest;
}

Gap gap_at(const Convex& a, const Convex& b, const Parting& parting) {
  const auto rounded = [&](float between_cores, Vec2 normal, Vec2 on_core) {
    return Gap{between_cores - a.radius - b.radius, normal, on_core + normal * a.radius};
  };
  const Convex &owner = parting.on_second ? b : a, &other = parting.on_second ? a : b;
  const Vec2 normal = normal_of(a, b, parting);
  if (owner.count > 1) {
    const Vec2 from = owner.points[parting.face], along = perpendicular(owner.normals[parting.face]);
    const Vec2 corner = other.points[parting.corner];
    const float span = dot(along, owner.points[owner.next(parting.face)] - from), place = dot(along, corner - from);
    // No face parts two segments that lie on one line.
    const bool overlap = parting.distance <= (a.count > 2 || b.count > 2 ? 0 : -1e-4f * span);
    if (overlap || (place >= 0 && place <= span)) {
      const Vec2 foot = from + along * clamp(place, 0, span);
      return rounded(parting.distance, normal, parting.on_second ? foot - normal * parting.distance : foot);
    }
  }
  const auto [on_a, on_b] = nearest_points(a, b);
  const float apart = distance(on_a, on_b), noise = 1e-6f * (abs(on_a.x) + abs(on_a.y) + apart) + 1e-9f;
  const bool squarely = apart <= std::max(parting.distance, 0.f) + noise;
  return rounded(apart, squarely ? normal : (on_b - on_a) / apart, on_a);
}

/// The part of the other shape's nearest side that lies over a face, which it must overlap by `least_overlap`.
Manifold clip(const Convex& owner, int face, const Convex& other, float least_overlap) {
  const Vec2 normal = owner.normals[face], along = perpendicular(normal), from = owner.points[face];
  const float span = dot(along, owner.points[owner.next(face)] - from);
  int side = 0;
  for (int at = 1; at < other.count; ++at) {
    if (dot(normal, other.normals[at]) < dot(normal, other.normals[side])) side = at;
  }
  // Each end as its place along the face, and its height over it.
  const auto measure = [&](Vec2 point) { return Vec2(dot(along, point - from), dot(normal, point - from)); };
  Vec2 ends[2]{measure(other.points[other.next(side)]), measure(other.points[side])};
  if (ends[0].x > ends[1].x) std::swap(ends[0], ends[1]);
  least_overlap = std::min(least_overlap, span / 2);
  if (ends[1].x < least_overlap || ends[0].x > span - least_overlap) return {};

  const Vec2 run = ends[1] - ends[0];
  if (run.x > 1e-6f * span) {
    for (Vec2& end : ends) end += run * clamp((clamp(end.x, 0, span) - end.x) / run.x, -1, 1);
  }
  const bool steep = abs(run.y) >= 2 * run.x;
  if (steep && ends[1].y < ends[0].y) ends[0] = ends[1];
  Manifold found{normal};
  for (int at = 0; at < (steep ? 1 : 2); ++at) {
    found.gaps[at] = ends[at].y - owner.radius - other.radius;
    found.points[at] = from + along * ends[at].x + normal * (owner.radius + found.gaps[at] / 2);
  }
  return found;
}

Manifold within(const Manifold& found, float margin) { return found.least_gap() <= margin ? found : Manifold{}; }

Manifold touch_convex(const Convex& a, const Convex& b, const Nearness& nearness) {
  const Parting parting = parting_of(a, b, nearness.grazes ? nearness.slop / 10 : 0);
  const float radii = a.radius + b.radius;
  if (parting.distance - radii > nearness.margin) return {};
  const auto clipped = [&](float least_overlap) {
    return parting.on_second ? clip(b, parting.face, a, least_overlap).flipped()
                             : clip(a, parting.face, b, least_overlap);
  };
  if (radii == 0 && nearness.grazes) return within(clipped(nearness.slop), nearness.margin);

  const Gap gap = gap_at(a, b, parting);
  if (gap.distance > nearness.margin) return {};
  if (a.count > 1 && b.count > 1 && dot(gap.normal, normal_of(a, b, parting)) > 0.9999f) {
    const Manifold flat = clipped(0);
    if (flat.least_gap() <= gap.distance + nearness.slop / 10) return flat;
  }
  return {gap.normal, {gap.distance, no_point}, {gap.point + gap.normal * (gap.distance / 2)}};
}

/// From an edge's first end toward its second.
Vec2 heading_of(const Piece& edge) { return perpendicular(edge.shape.normals[0]); }
int end_toward(const Piece& edge, Vec2 normal) { return dot(normal, heading_of(edge)) > 0 ? 1 : 0; }
bool goes_straight_on(const Piece& edge, int end) {
  return dot(edge.onward[end], heading_of(edge)) * (end == 0 ? -1.f : 1.f) > 0.85f;
}

}  // namespace

Gap gap_between(const Convex& a, const Convex& b) { return gap_at(a, b, parting_of(a, b, 0)); }

float height_over(const Convex& piece, int face, const Convex& shape) {
  float least = no_point;
  for (int at = 0; at < shape.count; ++at) {
    least = std::min(least, dot(piece.normals[face], shape.points[at] - piece.points[face]));
  }
  return least - piece.radius - shape.radius;
}

int face_toward(const Piece& edge, Vec2 point, float tolerance) {
  const float height = dot(edge.shape.normals[0], point - edge.shape.points[0]);
  if (edge.one_sided) return height >= -tolerance ? 0 : -1;
  return height >= 0 ? 0 : 1;
}

bool is_hidden(const Piece& edge, int face, Vec2 normal) {
  constexpr float level = 1e-3f;
  const float facing = dot(normal, edge.shape.normals[face]);
  if (abs(dot(normal, heading_of(edge))) < level) return facing < 0;
  const Vec2 onward = edge.onward[end_toward(edge, normal)];
  return onward != Vec2(0) && (facing < -level || dot(normal, onward) > level);
}

Manifold touch(const Piece& piece, const Convex& shape, const Nearness& nearness) {
  if (!piece.is_edge) return touch_convex(piece.shape, shape, nearness);
  if (piece.is_exit) {
    const Vec2 normal = piece.shape.normals[0], middle = shape.middle();
    const float gap = height_over(piece.shape, 0, shape);
    return {normal, {gap, no_point}, {middle + normal * (gap / 2 - dot(normal, middle - piece.shape.points[0]))}};
  }
  const int face = face_toward(piece, shape.middle());
  if (face < 0 || height_over(piece.shape, face, shape) > nearness.margin) return {};
  const auto on_face = [&] { return within(clip(piece.shape, face, shape, -nearness.slop / 10), nearness.margin); };
  const auto is_smooth = [&](int end) {
    return goes_straight_on(piece, end) && dot(piece.onward[end], piece.shape.normals[face]) > -1e-4f;
  };
  if (is_smooth(0) && is_smooth(1)) return on_face();

  const Manifold open = touch_convex(piece.shape, shape, nearness);
  if (!open || !is_hidden(piece, face, open.normal)) return open;
  // Past a sharp bend, what seems to be deep in this face is really against the next one.
  const Manifold flat = on_face();
  const bool is_real = goes_straight_on(piece, end_toward(piece, open.normal)) ||
                       flat.least_gap() >= open.least_gap() - 4 * nearness.slop;
  return is_real ? flat : Manifold{};
}

}  // namespace reprise::physics
