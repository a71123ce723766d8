#pragma once

#include "physics2d/geometry/touch.hpp"

namespace reprise::physics {

/// Where a shape that moves along `heading`, of length 1, first meets a piece. The distance is how far it went.
/// A ray is a point with no radius.
std::optional<Gap> cast(const Piece& piece, const Convex& shape, Vec2 heading, float reach,
                        const Tolerances& tolerances);

/// One step of a shape that turns about the origin as it moves.
struct Travel {
  Vec2 shift;
  float radians;
};

/// The share of its travel that a shape can make and still be stopped by a contact in the next step: 1 if all of it.
/// `up` is the open side of a one-way piece.
float safe_share(const Piece& piece, Vec2 up, const Convex& shape, const Travel& travel, const Tolerances& tolerances);

/// Whether a one-way piece can push along this normal.
inline bool is_on_top(Vec2 normal, Vec2 up) { return dot(normal, up) > 0.3f; }

}  // namespace reprise::physics
