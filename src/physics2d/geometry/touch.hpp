#pragma once

// How two shapes lie against each other. Normals point from the first to the second.

#include "physics2d/geometry/convex.hpp"
#include "physics2d/kernels/kernels.hpp"

namespace reprise::physics {

/// One convex part of a collider: all of it, or one edge of terrain.
struct Piece {
  Convex shape;
  /// Which of its collider's.
  u32 index = 0;
  bool is_edge = false;
  /// Only its first face is open.
  bool one_sided = false;
  bool one_way = false;
  /// It is the way out for a shape whose middle is behind it, however far.
  bool is_exit = false;
  /// The way that the outline goes on from each end of an edge, or zero where it stops.
  Vec2 onward[2]{};
};

struct Gap {
  /// Below 0 when they overlap.
  float distance;
  Vec2 normal;
  /// On the first shape.
  Vec2 point;
};

/// Up to two points, in a fixed order along the surface, so that each keeps its impulse from step to step.
struct alignas(16) Manifold {
  explicit operator bool() const { return gaps[0] < no_point; }
  [[nodiscard]] float least_gap() const { return std::min(gaps[0], gaps[1]); }
  [[nodiscard]] Manifold flipped() const {
    if (gaps[1] >= no_point) return {-normal, {gaps[0], gaps[1]}, {points[0], points[1]}};
    return {-normal, {gaps[1], gaps[0]}, {points[1], points[0]}};
  }

  Vec2 normal{};
  float gaps[2]{no_point, no_point};
  /// Halfway between the surfaces.
  Vec2 points[2]{};
};

struct Nearness {
  float slop;
  /// Further apart than this, there is no manifold.
  float margin;
  /// Lets sharp corners that overlap by less than the slop pass each other.
  bool grazes;
};

Gap gap_between(const Convex& a, const Convex& b);
/// With the seams between edges hidden.
Manifold touch(const Piece& piece, const Convex& shape, const Nearness& nearness);
/// How far the shape is in front of the line through one of a piece's faces.
float height_over(const Convex& piece, int face, const Convex& shape);
/// The face of an edge that a point is in front of, or -1 behind a one-sided edge.
int face_toward(const Piece& edge, Vec2 point, float tolerance = 0);
/// Whether a neighbouring edge lies in the way of anything that would meet this face with such a normal.
bool is_hidden(const Piece& edge, int face, Vec2 normal);

}  // namespace reprise::physics
