#pragma once

#include <reprise/core/world.hpp>

namespace reprise {

struct JointOptions2D {
  /// On `a`, in its own frame. A fixed joint, hinge or slider holds whichever point of `b` is there when it is made.
  Vec2 anchor_a{};
  /// The other end of a spring or rope: on `b`, or in the world when `b` is nobody.
  Vec2 anchor_b{};
  /// Of a slider, in `a`'s frame.
  Vec2 axis{1, 0};
  /// A spring's at rest, or a rope's longest. With 0, the distance between the anchors when it is made.
  float length = 0;
  /// How fast a spring swings, and how soon it stops: with a ratio of 1, it doesn't overshoot.
  float hertz = 4;
  float damping_ratio = 0.5f;
  /// When `lower` is less than `upper`, they bound a spring's length, or how far `a` has turned (within half a turn)
  /// or slid against `b` since the joint was made.
  float lower = 0;
  float upper = 0;
  /// Turns or slides `a` against `b`, or lengthens a spring, with a torque or force of `motor_strength` at most.
  float motor_speed = 0;
  float motor_strength = 0;
  /// Whether the two bodies still collide.
  bool collide = false;

  bool operator==(const JointOptions2D&) const = default;
};

void describe(Schema<JointOptions2D>& schema);

/// On an entity of its own. With nobody for `b`, it holds `a` to the world. When either body goes, so does this
/// component.
struct Joint2D {
  enum class Kind : u8 { fixed, hinge, slider, spring, rope };
  using Options = JointOptions2D;

  static Joint2D fixed(Entity a, Entity b, const Options& options = {}) { return {Kind::fixed, a, b, options}; }
  static Joint2D hinge(Entity a, Entity b, const Options& options = {}) { return {Kind::hinge, a, b, options}; }
  static Joint2D slider(Entity a, Entity b, const Options& options = {}) { return {Kind::slider, a, b, options}; }
  static Joint2D spring(Entity a, Entity b, const Options& options = {}) { return {Kind::spring, a, b, options}; }
  static Joint2D rope(Entity a, Entity b, const Options& options = {}) { return {Kind::rope, a, b, options}; }

  bool operator==(const Joint2D&) const = default;

  Kind kind = Kind::fixed;
  Entity a;
  Entity b;
  Options options;
};

void describe(Schema<Joint2D>& schema);
extern template const Type& type_of<Joint2D>();

}  // namespace reprise
