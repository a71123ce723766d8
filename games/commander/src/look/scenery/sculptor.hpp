#pragma once

#include <reprise/content/geometry.hpp>

#include "rules/basics.hpp"

namespace commander::scenery {

/// Lighter above 1, and darker below.
Color shaded(Color color, float brightness);

/// One level of a `lathe`.
struct Hoop {
  float height = 0;
  float radius = 0;
  /// Of the band above it.
  Color color;
};

/// Builds flat-lit geometry, each face in a slightly different shade. Faces are anticlockwise from outside.
class Sculptor {
 public:
  explicit Sculptor(u64 seed = 1) : random_(seed) {}

  /// What follows is turned, and then moved.
  void frame(Vec3 origin = {}, Quat turn = no_rotation);
  void frame(Vec3 origin, float yaw) { frame(origin, rotation_about({0, 1, 0}, yaw)); }

  /// Convex and flat.
  void face(std::initializer_list<Vec3> corners, Color color);
  void box(Vec3 low, Vec3 high, Color color);
  /// A rectangle that faces +z.
  void panel(Vec2 low, Vec2 high, float z, Color color);
  /// A strip between two points of a wall that faces +z.
  void batten(Vec2 from, Vec2 to, float width, float z, Color color);
  void beam(Vec3 from, Vec3 to, float thickness, Color color);
  /// About the upright through `foot`, from the lowest hoop up. `roughness` pulls corners in by up to that share.
  void lathe(Vec3 foot, int sides, const std::vector<Hoop>& hoops, float roughness = 0);
  /// A rough ball, from one colour underneath to another on top.
  void lump(Vec3 middle, Vec3 radii, Color under, Color over, int sides = 6);

  float between(float low, float high) { return random_.between(low, high); }
  Geometry finish() { return std::move(geometry_); }

 private:
  void bands(const std::vector<Vec3>& corners, int sides, const std::vector<Hoop>& hoops);

  Geometry geometry_;
  Random random_;
  Vec3 origin_{};
  Quat turn_ = no_rotation;
};

}  // namespace commander::scenery
