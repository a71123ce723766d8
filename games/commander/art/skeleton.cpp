#include "skeleton.hpp"

#include "rules/figure/strides.hpp"

namespace commander::art {

Skeleton person_skeleton(Weapon weapon, bool caped) {
  constexpr Vec2 blade_spans[] = {{0.1f, 1}, {0.2f, 1.6f}, {-slack_string, arrow_length - slack_string}, {0.2f, 0.95f}};
  const Vec2 span = blade_spans[static_cast<int>(weapon)];
  const float socket = ankle_height + 2 * leg_bone - hips_height;
  Skeleton bones{{"hips", -1, {0, hips_height, 0}},
                 {"thigh_l", hips, {-0.1f, socket, 0}},
                 {"shin_l", thigh_l, {0, -leg_bone, 0}},
                 {"foot_l", shin_l, {0, -leg_bone, 0}},
                 {"thigh_r", hips, {0.1f, socket, 0}},
                 {"shin_r", thigh_r, {0, -leg_bone, 0}},
                 {"foot_r", shin_r, {0, -leg_bone, 0}},
                 {"spine", hips, {0, 0.1f, 0}},
                 {"chest", spine, {0, 0.16f, 0}},
                 {"head", chest, {0, 0.3f, 0}},
                 {"arm_l", chest, {-0.22f, 0.2f, 0}},
                 {"forearm_l", arm_l, {0, -arm_bone, 0}},
                 {"hand_l", forearm_l, {0, -arm_bone, 0}},
                 {"arm_r", chest, {0.22f, 0.2f, 0}},
                 {"forearm_r", arm_r, {0, -arm_bone, 0}},
                 {"hand_r", forearm_r, {0, -arm_bone, 0}},
                 {"blade_base", weapon == Weapon::bow ? hand_l : hand_r, {0, 0, -span.x}},
                 {"blade_tip", blade_base, {0, 0, span.x - span.y}}};
  if (caped) {
    bones.push_back({"cape", chest, {0, 0.2f, 0.15f}});
    bones.push_back({"cape_hem", cape, {0, -0.42f, 0.07f}});
  }
  return bones;
}

Frame bound_frame(const Skeleton& skeleton) {
  Frame frame;
  frame.reserve(skeleton.size());
  for (const Bone& bone : skeleton) frame.push_back({bone.offset});
  return frame;
}

Vec3 bound_place(const Skeleton& skeleton, int joint) {
  Vec3 place{0};
  for (; joint >= 0; joint = skeleton[joint].parent) place += skeleton[joint].offset;
  return place;
}

Quat turned(float yaw, float pitch, float roll) {
  return rotation_from_euler(to_radians(pitch), to_radians(yaw), to_radians(roll));
}

}  // namespace commander::art
