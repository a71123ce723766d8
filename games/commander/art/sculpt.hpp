#pragma once

#include <reprise/content/model.hpp>

#include "skeleton.hpp"

namespace commander::art {

/// In the material `team`, a colour is a shade of whatever the game tints it.
struct Paint {
  Color color;
  bool team = false;
};

/// One level of a shape.
struct Ring {
  float y = 0;
  /// Half of its width and depth. With none it is a point.
  float across = 0;
  float deep = 0;
  float z = 0;
  /// It follows this second joint by `share`.
  int also = 0;
  float share = 0;
};

struct Shape {
  int joint = 0;
  Paint paint;
  int sides = 6;
  /// From the joint.
  Placement at{};
  bool capped = true;
};

/// A skinned mesh in the making. It has no normals, so it is lit flat.
class Sculpt {
 public:
  explicit Sculpt(Skeleton skeleton) : skeleton_(std::move(skeleton)) {}

  /// Rings from the bottom up, with a flat side to the front.
  void loft(const Shape& shape, const std::vector<Ring>& rings);
  void box(int joint, Paint paint, const Placement& middle, Vec3 size);
  /// A surface with two sides, through rows of as many points each. `rings` gives each row's second joint.
  void sheet(int joint, Paint paint, const std::vector<std::vector<Vec3>>& rows, const std::vector<Ring>& rings = {});

  [[nodiscard]] ModelData model(std::string_view name, const Frame& rest, std::vector<ModelClip> clips) const;

 private:
  u32 add_vertex(int joint, Paint paint, Vec3 place, const Ring& ring, float shade);
  void add_triangle(Paint paint, u32 a, u32 b, u32 c);

  Skeleton skeleton_;
  Geometry body_, team_;
};

}  // namespace commander::art
