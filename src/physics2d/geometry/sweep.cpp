// Both sweeps advance by as much as the present gap shows to be free, which can never carry a shape through a piece.

#include "physics2d/geometry/sweep.hpp"

namespace reprise::physics {
namespace {

constexpr int most_advances = 32;
/// A heading that closes on a surface more slowly than this runs along it.
constexpr float least_closing = 1e-5f;

std::optional<Gap> advance(const Convex& piece, const Convex& shape, Gap gap, Vec2 heading, float reach, float near) {
  float gone = 0;
  for (int round = 0; round < most_advances; ++round) {
    const float closing = -dot(heading, gap.normal);
    if (closing < least_closing) return {};
    const float arrival = gone + gap.distance / closing;
    if (arrival > reach + near) return {};
    // Stopping short keeps rounding from putting it on the far side of a thin edge.
    const float short_by = near + 1e-6f * (gone + gap.distance);
    if (gap.distance <= 2 * short_by) {
      const Vec2 slide = (heading + gap.normal * closing) * (arrival - gone);
      const bool is_point = shape.count == 1 && shape.radius == 0;
      return Gap{clamp(arrival, 0, reach), gap.normal, is_point ? gap.point + slide : gap.point};
    }
    gone = arrival - short_by / closing;
    const Gap next = gap_between(piece, shape.placed({heading * gone}));
    gap = next.distance > 0 ? next : Gap{0, gap.normal, next.point};
  }
  return {};
}

Convex core_of(const Convex& shape, float room) {
  Convex core;
  core.count = 1;
  core.radius = std::min(shape.thickness() / 4, room / 2);
  core.points[0] = shape.middle();
  core.normals[0] = {0, 1};
  return core;
}

}  // namespace

std::optional<Gap> cast(const Piece& piece, const Convex& shape, Vec2 heading, float reach,
                        const Tolerances& tolerances) {
  const float near = 2e-5f * tolerances.metre;
  const bool is_ray = shape.count == 1 && shape.radius == 0;
  int face = piece.is_edge ? face_toward(piece, shape.middle(), near) : 0;
  if (face < 0) return {};

  const Gap start = gap_between(piece.shape, shape);
  if (start.distance <= 2 * near) {
    Vec2 normal = start.normal;
    if (is_ray && start.distance < -near) return {};
    if (is_ray && piece.is_edge) {
      normal = piece.shape.normals[face];
    } else if (piece.is_edge) {
      const Manifold found = touch(piece, shape, {tolerances.slop, 4 * near, false});
      if (!found) return {};
      normal = found.normal;
    }
    if (-dot(heading, normal) < 10 * least_closing) return {};
    return Gap{0, normal, start.point};
  }

  std::optional<Gap> hit = advance(piece.shape, shape, start, heading, reach, near);
  if (!hit || !piece.is_edge) return hit;
  const Convex there = shape.placed({heading * hit->distance});
  if (!is_ray && !piece.one_sided) face = face_toward(piece, there.middle());
  if (!is_ray && !is_hidden(piece, face, hit->normal)) return hit;
  hit->normal = piece.shape.normals[face];
  const bool on_face = is_ray || height_over(piece.shape, face, there) > -tolerances.slop;
  return on_face && -dot(heading, hit->normal) >= least_closing ? hit : std::nullopt;
}

float safe_share(const Piece& piece, Vec2 up, const Convex& shape, const Travel& travel, const Tolerances& tolerances) {
  const int face = piece.is_edge ? face_toward(piece, shape.middle()) : 0;
  if (face < 0) return 1;
  Convex swept = shape;
  Gap gap = gap_between(piece.shape, swept);
  if (piece.one_way && gap.distance < -2 * tolerances.slop) return 1;

  // What already touches the piece, or slides level with it, is left to its contacts unless its middle would go in.
  float near = tolerances.slop, harmless = shape.thickness() / 4;
  if ((piece.is_edge ? height_over(piece.shape, face, shape) : gap.distance) < tolerances.margin) {
    const float room = gap_between(piece.shape, core_of(shape, 0)).distance;
    if (room <= 0) return 1;
    swept = core_of(shape, room);
    gap = gap_between(piece.shape, swept);
    near = std::min(near, gap.distance / 2);
    harmless = 0;
  }

  const float swing = abs(travel.radians) * swept.core_reach();
  float share = 0;
  for (int round = 0; round < most_advances; ++round) {
    const float closing = swing - dot(travel.shift, gap.normal);
    if (closing * (1 - share) <= gap.distance + harmless) return 1;
    if (gap.distance < near) break;
    share += (gap.distance - near / 2) / closing;
    gap = gap_between(piece.shape, swept.placed({travel.shift * share, small_turn(travel.radians * share)}));
  }
  return !piece.one_way || is_on_top(gap.normal, up) ? share : 1;
}

}  // namespace reprise::physics
