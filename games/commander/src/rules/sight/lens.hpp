#pragma once

// The chase camera is a rule, so that locking on and the bow agree at every frame rate and on every screen.

#include "rules/basics.hpp"

namespace commander {

enum class Framing : u8 { explore, melee, duel, bow };

/// A framing's figures: metres from the pivot, and degrees.
struct LensFrame {
  float back = 0;
  float up = 0;
  float side = 0;
  /// It tilts down to a point this far ahead of the pivot, and `drop` lower.
  float look_distance = 0;
  float fov = 0;
  float drop = 0;
  /// At 1 it is a gunsight: it never trails him, and a lock puts the target in its very middle.
  float sighting = 0;

  bool operator==(const LensFrame&) const = default;
};

/// What one step leaves for frames to blend between. It is measured from his feet, wherever those are drawn.
struct LensPose {
  [[nodiscard]] Quat rotation() const { return rotation_from_euler(pitch, yaw, 0); }
  /// Of length 1, from the pivot to the eye.
  [[nodiscard]] Vec3 way() const { return rotation_about({0, 1, 0}, yaw) * direction(arm); }

  /// How far the anchor trails his feet.
  Vec3 lag{};
  /// From the pivot to where the eye would be with no piece in the way, before it is turned by `yaw`.
  Vec3 arm{0, 0, 1};
  float boom = 0;
  /// How much of the arm's height is there to clear the ground.
  float lift = 0;
  float yaw = 0;
  float pitch = 0;
  /// In radians.
  float fov = 1;
  /// The steps so far in which the look input, a lock or the framing had a reason to turn the view.
  u32 turns_asked = 0;
};

/// A resource, from the system "lens".
struct Lens {
  /// Nobody, outside direct control.
  Entity subject;
  Framing framing = Framing::explore;
  bool close = false;
  u32 framing_changes = 0;
  int melee_steps = 0;
  LensFrame frame;
  Vec3 anchor{};
  /// The point on a locked target that it turns toward, and from 0 to 1 how much that counts.
  Vec3 focus{};
  float focus_weight = 0;
  Vec3 eye{};
  LensPose previous, current;
};

/// An event.
struct CloseViewToggled {
  bool close = false;
};

/// The commander's lens. Until its first step in direct control, it is as that step will find it.
Lens lens_of(const World& world);

/// What the middle of the view lands on: a piece, the ground or, with the bow in hand, an enemy.
Vec3 aim_of(const World& world, const Lens& lens);

}  // namespace commander
