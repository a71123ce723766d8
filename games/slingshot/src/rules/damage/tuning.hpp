#pragma once

namespace slingshot {

// A knock takes (closing speed - safe_speed) times the striker's mass, kept within these two.
inline constexpr float safe_speed = 2;
inline constexpr float lightest_striker = 0.5f;
inline constexpr float heaviest_striker = 2.5f;
/// The masses that the land and a boulder strike with.
inline constexpr float land_striker = 1;
inline constexpr float boulder_striker = 10;
/// Knocks from one thing that come closer together than this are one landing.
inline constexpr float landing_seconds = 0.25f;
/// The most of its speed that a bird keeps when it breaks through something.
inline constexpr float bird_breakthrough_share = 0.8f;
/// Of a knock on a block, what reaches a crab that it touches, straight behind it.
inline constexpr float passed_on_share = 0.5f;
inline constexpr float touching_gap = 0.05f;
inline constexpr float score_per_health = 10;

inline constexpr float keg_fuse_seconds = 0.15f;
inline constexpr float blast_radius = 4;
/// Both are for the middle, and fall to nothing at the radius.
inline constexpr float blast_damage = 52;
inline constexpr float blast_impulse = 22;
inline constexpr float fastest_blast_speed = 14;
inline constexpr float blast_stop_seconds = 0.05f;

}  // namespace slingshot
