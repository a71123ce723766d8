#pragma once

#include <vector>

#include "rules/basics.hpp"

namespace commander::art {

/// A person's. The hips and legs come first, as they share their keys. Only the commander has the last two.
// clang-format off
enum Joint : u8 {
  hips, thigh_l, shin_l, foot_l, thigh_r, shin_r, foot_r,
  spine, chest, head, arm_l, forearm_l, hand_l, arm_r, forearm_r, hand_r,
  blade_base, blade_tip, cape, cape_hem,
};
// clang-format on

inline constexpr float hips_height = 0.98f;
inline constexpr float leg_bone = 0.43f;
inline constexpr float arm_bone = 0.30f;
/// How far behind the bow's grip its string lies, slack and fully drawn.
inline constexpr float slack_string = 0.17f;
inline constexpr float drawn_string = 0.60f;
inline constexpr float arrow_length = 0.76f;

struct Placement {
  Vec3 position{0};
  Quat rotation = no_rotation;
};

inline Placement operator*(const Placement& parent, const Placement& child) {
  return {parent.position + parent.rotation * child.position, parent.rotation * child.rotation};
}

/// Each joint on its parent.
using Frame = std::vector<Placement>;

struct Bone {
  std::string_view name;
  int parent = -1;
  /// From its parent as the mesh is bound: limbs hang straight down, and what a hand holds points ahead.
  Vec3 offset{0};
};

using Skeleton = std::vector<Bone>;

Skeleton person_skeleton(Weapon weapon, bool caped);
Frame bound_frame(const Skeleton& skeleton);
Vec3 bound_place(const Skeleton& skeleton, int joint);

/// In degrees: to the left, upward, and about the way that it then points.
Quat turned(float yaw, float pitch = 0, float roll = 0);

}  // namespace commander::art
