#pragma once

// A Vec2 is a place or a way on the ground: the world's x and z. A yaw of 0 faces -z, and more turns to the left.

#include <reprise/core.hpp>

namespace commander {

using namespace reprise;

inline constexpr int steps_per_second = 60;
inline constexpr float step_seconds = 1.f / steps_per_second;
// NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative
constexpr int steps_in(float seconds) { return static_cast<int>(seconds * steps_per_second + 0.5f); }

inline Vec2 forward_of(float yaw) { return {-sin(yaw), -cos(yaw)}; }
inline Vec2 right_of(float yaw) { return {cos(yaw), -sin(yaw)}; }
inline float yaw_of(Vec2 way) { return atan2(-way.x, -way.y); }
inline Vec2 flat(Vec3 point) { return {point.x, point.z}; }
inline Vec3 raised(Vec2 place, float height) { return {place.x, height, place.y}; }

enum class Team : u8 { ours, theirs, nobody };
enum class Kind : u8 { commander, swordsman, spearman, archer, worker, sheep };
enum class Weapon : u8 { sword, spear, bow, none };

/// The game's starting data.
struct Options {
  /// False leaves the world empty and skips the title, for a scenario to arrange.
  bool mission = true;
};

}  // namespace commander
