#pragma once

// In cells, seconds and radians.

#include <reprise/core/math.hpp>

namespace tanks {

using namespace reprise;

constexpr IVec2 maze_size{9, 6};
constexpr float wall_thickness = 0.11f, walls_removed = 0.3f;

constexpr Vec2 tank_size{0.42f, 0.32f};
constexpr float tank_radius = 0.2f, muzzle_length = 0.27f;
constexpr float forward_speed = 1.6f, reverse_speed = 1.1f, turn_speed = 3.2f, stick_turn_speed = 4.6f;

constexpr float shell_radius = 0.045f, shell_speed = 3.2f, shell_seconds = 9, reload_seconds = 0.18f;
constexpr int most_shells = 5;
constexpr int pellets = 5;
constexpr float pellet_spread = 0.3f, pellet_speed = 4.4f, pellet_seconds = 0.85f;
constexpr int laser_bounces = 4;
constexpr float laser_reach = 60, laser_glow_seconds = 0.35f;

constexpr Vec2 first_crate_seconds{3, 6}, next_crate_seconds{6, 10};
constexpr int most_crates = 2;
constexpr float pickup_reach = 0.38f;

constexpr float round_seconds = 75, settle_seconds = 2;

}  // namespace tanks
