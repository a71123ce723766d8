#pragma once

namespace slingshot {

inline constexpr int level_count = 6;
inline constexpr int spare_bird_score = 5000;

/// Slower than this, in metres or radians a second, a thing is at rest.
inline constexpr float rest_speed = 0.06f;
/// How long everything must rest before the next bird comes, and before a level is lost.
inline constexpr float rest_seconds_to_load = 0.2f;
inline constexpr float rest_seconds_to_lose = 1;
/// The next bird, or the cheering, comes this long after the last bird landed, even if things still move.
inline constexpr float longest_wait_seconds = 3;
/// A round thing can rock in a hollow for good, so a level with no bird left is lost after this long all the same.
inline constexpr float longest_wait_seconds_to_lose = 20;
inline constexpr float cheer_seconds_a_bird = 0.45f;

}  // namespace slingshot
