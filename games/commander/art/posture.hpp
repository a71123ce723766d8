#pragma once

// A pose as an animator thinks of it. Angles are in degrees, in the figure's own space: a yaw turns to the left, and a
// pitch upward.

#include <array>

#include "skeleton.hpp"

namespace commander::art {

enum Side : u8 { left, right };

struct ArmPosture {
  /// From the shoulder to the hand: yaw, pitch and metres.
  Vec3 reach{};
  /// Yaw, pitch and roll of what the hand holds: the way that a blade points, or a shield faces.
  Vec3 grip{};
  /// How far the elbow is swung outward.
  float elbow = 25;
};

struct FootPosture {
  Vec2 place{};
  float lift = 0;
  float yaw = 0;
  float pitch = 0;
};

/// Nothing but floats, which are blended one by one. The calls change it and can be chained.
struct Posture {
  Posture& body(float down, float forward, float chest_yaw, float bend) {
    drop = down, ahead = forward, twist = chest_yaw, lean = bend;
    return *this;
  }
  Posture& arm(Side side, Vec3 reach, Vec3 grip) {
    arms[side].reach = reach, arms[side].grip = grip;
    return *this;
  }
  Posture& lifts(float left_foot, float right_foot) {
    feet[left].lift = left_foot, feet[right].lift = right_foot;
    return *this;
  }
  Posture& with(float Posture::* part, float value) {
    this->*part = value;
    return *this;
  }

  /// Metres that the hips have moved.
  float drop = 0;
  float ahead = 0;
  float aside = 0;
  /// The chest's yaw, which the hips partly follow, and a yaw of the hips alone.
  float twist = 0;
  float hips_turn = 0;
  /// Forward, and to the left.
  float lean = 0;
  float tilt = 0;
  float nod = 0;
  float gaze = 0;
  /// These turn the whole figure: to the left, and head over heels.
  float spin = 0;
  float tumble = 0;
  /// At 1 the feet have left their places, for these distances below and ahead of the hips.
  float tuck = 0;
  float tuck_below = 0.3f;
  float tuck_ahead = 0.2f;
  /// At 1 the right hand is on the string, and the string is right back.
  float nocked = 0;
  float drawn = 0;
  /// The cape's swing: backward, at its hem, and to the right.
  float flare = 0;
  float ripple = 0;
  float sway = 0;
  std::array<ArmPosture, 2> arms{};
  std::array<FootPosture, 2> feet{};
};

/// The hips sink if they must for the feet to be reached.
Frame solve(const Skeleton& skeleton, const Posture& posture);

}  // namespace commander::art
