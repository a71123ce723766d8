#pragma once

// The figures are in tuning/grapple.json. Speeds are pixels a second, and times are seconds.

#include "rules/basics.hpp"

namespace metroidvania {

/// What a press with a direction does to a connected enemy.
enum class ThrowMode : u8 {
  /// Launches it on the press.
  slam,
  /// Draws it back against the aim, then launches it.
  pull_push,
  /// Flies the hero past it, and launches it in passing.
  propel,
};

struct LaunchRow {
  ThrowMode mode{};
  float speed = 0;
  /// How long it flies straight before it falls.
  float straight_seconds = 0;
  /// Divides the speed at which it is pulled.
  float resistance = 1;
};

struct GrappleTuning {
  /// Above the feet, standing and low.
  float origin_height = 0;
  float low_origin_height = 0;
  float reach = 0;
  /// To each side of the aim. Assist lets more in, and changes no rank.
  float cone_degrees = 0;
  float assist_degrees = 0;
  float hook_seconds = 0;
  float hold_seconds = 0;
  /// A flight that gains on its end this slowly, for this long, is blocked.
  float stall_speed = 0;
  float stall_seconds = 0;

  struct Reel {
    float speed = 0;
    float arrival_distance = 0;
    float release_cap = 0;
    /// Onward, and up.
    Vec2 catapult{};
  } reel;
  struct Catch {
    float pull_speed = 0;
    /// Of the enemy's middle, from the hero's feet, facing right.
    Vec2 socket{};
    float seconds = 0;
  } grasp;
  struct Throws {
    LaunchRow light, medium, staggered;
    /// The share of its speed that a body keeps when its straight flight ends.
    float kept_share = 0;
    float draw_back = 0;
    /// How far past the enemy a propelled flight aims, and how far past it the launch comes.
    float overshoot = 0;
    float pass_offset = 0;

    void set_mode(ThrowMode mode) { light.mode = medium.mode = staggered.mode = mode; }
  } throws;
};

}  // namespace metroidvania
