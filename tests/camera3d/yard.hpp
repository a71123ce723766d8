#pragma once

// A yard of boxes, and a judge of third-person cameras in it that shares no geometry with what it judges.

#include <algorithm>
#include <cmath>

#include "camera3d/filmed.hpp"

namespace reprise::test {

struct Block {
  [[nodiscard]] Vec3 local(Vec3 point) const { return inverted(rotation) * (point - center); }
  [[nodiscard]] bool holds(Vec3 point) const { return holds_local(local(point), 0); }
  [[nodiscard]] bool holds_local(const Vec3& at, float margin) const {
    return std::abs(at.x) < half.x + margin && std::abs(at.y) < half.y + margin && std::abs(at.z) < half.z + margin;
  }
  /// Tries points along the way, with more margin for the gaps between them.
  [[nodiscard]] bool is_near(Vec3 from, Vec3 to, float margin) const {
    const float whole = distance(from, to);
    if (distance(from, center) > whole + length(half + margin)) return false;
    const int parts = 1 + static_cast<int>(whole / 0.1f);
    Vec3 at = local(from);
    const Vec3 stride = (local(to) - at) / static_cast<float>(parts);
    for (int part = 0; part <= parts; ++part, at.x += stride.x, at.y += stride.y, at.z += stride.z) {
      if (holds_local(at, margin + 0.05f)) return true;
    }
    return false;
  }

  Vec3 center;
  Vec3 half;
  Quat rotation = no_rotation;
};

inline Vec3 any_point(Random& random, Vec3 low, Vec3 high) {
  return {random.between(low.x, high.x), random.between(low.y, high.y), random.between(low.z, high.z)};
}

/// A floor, a low roof, a corridor with a thin wall, and tumbled boxes.
inline std::vector<Block> yard_blocks() {
  std::vector<Block> blocks{{{0, -1, 0}, {30, 1, 30}},
                            {{-5, 2.1f, -5}, {3, 0.1f, 3}},
                            {{5, 2, 0}, {0.02f, 2, 6}},
                            {{6.4f, 2, 0}, {0.5f, 2, 6}}};
  Random random(7);
  for (int made = 0; made < 6; ++made) {
    const Vec3 turn = any_point(random, Vec3(0), Vec3(tau));
    blocks.push_back({any_point(random, {-7, 0, -7}, {3, 3, 7}), any_point(random, Vec3(0.2f), Vec3(1.6f)),
                      rotation_from_euler(turn.x, turn.y, turn.z)});
  }
  return blocks;
}

/// 100 cameras, each in 100 poses. Every other frame is a cut; between them, a camera eases to a pose near the last.
inline void judge_random_poses(Filmed& filmed, const std::vector<Block>& blocks) {
  struct Crew {
    Entity target, camera;
  };
  World& world = filmed.world;
  View& view = filmed.view;
  std::vector<Crew> crews(100);
  for (Crew& crew : crews) {
    crew.target = world.spawn(Transform{}, Gaze{});
    crew.camera = view.spawn(CameraRig3D::third_person(crew.target));
  }
  Random random(11);
  int inside = 0, in_the_open = 0, cut_short = 0, pulled_in = 0;
  for (int round = 0; round < 100; ++round) {
    const bool cuts = round % 2 == 0;
    for (const Crew& crew : crews) {
      Vec3& at = world.get<Transform>(crew.target).position;
      at = cuts ? any_point(random, {-8, 0, -8}, {8, 3, 8}) : at + any_point(random, {-1, 0, -1}, Vec3(1));
      world.get<Gaze>(crew.target) = {random.between(-pi, pi), random.between(-1.5f, 1.2f)};
      if (!cuts) continue;
      CameraRig3D rig = CameraRig3D::third_person(crew.target, random.between(1, 7));
      rig.offset = any_point(random, {-0.7f, 0, 0}, {0.7f, 1.6f, 0});
      rig.clearance = random.between(0, 0.3f);
      rig.cut = true;
      view.add(crew.camera, rig, Camera3D{.fov = random.between(0.6f, 1.7f), .nearest = random.between(0.05f, 0.25f)});
    }
    filmed.frames(1);
    for (const Crew& crew : crews) {
      const Transform pose = view.get<Transform>(crew.camera);
      const Camera3D lens = view.get<Camera3D>(crew.camera);
      const float top = lens.nearest * std::tan(lens.fov / 2), side = top * 1280 / 720;
      std::vector<Vec3> points{pose.position};
      for (const Vec2 corner : {Vec2(-side, -top), Vec2(side, -top), Vec2(-side, top), Vec2(side, top)}) {
        points.push_back(pose.position + pose.rotation * Vec3(corner, -lens.nearest));
      }
      inside += std::ranges::any_of(blocks, [&](const Block& block) {
        return block.holds_local(block.local(pose.position), 1) &&
               std::ranges::any_of(points, [&](Vec3 point) { return block.holds(point); });
      });
      if (!cuts) continue;

      const CameraRig3D& rig = view.get<CameraRig3D>(crew.camera);
      const Gaze gaze = world.get<Gaze>(crew.target);
      const Vec3 at = world.get<Transform>(crew.target).position;
      const Vec3 pivot = at + rotation_about({0, 1, 0}, gaze.yaw) * rig.offset;
      const Vec3 full = pivot + gaze.rotation() * Vec3(0, 0, rig.distance);
      const float margin = std::max(rig.clearance, length(Vec3(side, top, lens.nearest))) + 0.05f;
      const bool open = std::ranges::none_of(blocks, [&](const Block& block) {
        return block.is_near(at, pivot, margin) || block.is_near(pivot, full, margin);
      });
      in_the_open += open;
      (open ? cut_short : pulled_in) += distance(pose.position, full) > 1e-3f;
    }
  }
  EXPECT_EQ(inside, 0);
  EXPECT_EQ(cut_short, 0);
  EXPECT_GT(in_the_open, 1000) << "The yard must have open poses, and blocked ones.";
  EXPECT_GT(pulled_in, 1000);
}

}  // namespace reprise::test
