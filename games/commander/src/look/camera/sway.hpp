#pragma once

// The camera's motion that is only for show.

#include "look/camera/comfort.hpp"
#include "rules/combat/blows.hpp"

namespace commander {

/// What it adds to a shot.
struct Sway {
  /// Right and up.
  Vec2 shift{};
  /// Along the boom, toward him.
  float dolly = 0;
  /// Left and up.
  Vec2 turn{};
  float roll = 0;
  float widening = 0;
};

/// A resource of the View.
struct SwayMemory {
  void feel(const Struck& struck, Entity hero);
  void advance(const World& world, Entity hero, float seconds);
  /// While he swings at somebody with no lock, the picture turns a little that way. His own view stays.
  void follow_soft_target(const World& world, Entity hero, Vec3 eye, float seconds);
  [[nodiscard]] Sway sway(const CameraComfort& comfort) const;

  /// From 0 to 1, round one stride and one breath.
  float stride = 0;
  float breath = 0;
  /// Each is 1 at its usual strength.
  float bob = 0;
  float stillness = 0;
  float lean = 0;
  float sprint = 0;
  float kick = 0;
  /// In radians.
  float dodge = 0;
  Vec2 pull{};
  /// The frames so far in which `pull` has changed.
  u32 frames_pulled = 0;
};

}  // namespace commander
