#pragma once

// The scenery's palette and distances.

#include "rules/basics.hpp"

namespace commander::scenery {

inline constexpr Color lush_grass = "#4d7239", meadow_grass = "#718a42", dry_grass = "#a89c55", cliff_rock = "#8b857a";
inline constexpr Color stone = "#a39c8e", dark_stone = "#7d786f", moss = "#66803c";
inline constexpr Color timber = "#543a28", plank = "#946c43", cut_wood = "#d2ae76", bark = "#5f4631";
inline constexpr Color plaster = "#e8d9b8", gloom = "#262022", lamplight = "#ffc866", straw = "#cfa850";
inline constexpr Color river_blue = "#2f5ca8", river_gold = "#e9b93f", ashen_red = "#8a2622", ashen_iron = "#45434a";

inline constexpr Vec3 sunlight_way{0.82f, -0.44f, -0.34f};
inline constexpr Vec3 breeze{0.55f, 0, -0.25f};
inline constexpr Color haze = "#a9b6c8";
inline constexpr float direct_haze_start = 45, overhead_haze_start = 110, haze_depth = 720;
inline constexpr float direct_shadow_range = 30, overhead_shadow_range = 75;

/// No leaf is lower on a tree of scale 1, so that the lens passes under.
inline constexpr float canopy_height = 3.2f;
/// How far walls go on below their middle's ground, for slopes.
inline constexpr float footing_depth = 1.2f;

inline constexpr int ground_chunk_squares = 28;
inline constexpr float grass_patch_size = 12, grass_reach = 27, tufts_per_square_metre = 1.1f;
inline constexpr float outer_wood_depth = 42, outer_tree_spacing = 7;
/// Tents farther than this from the standard are the Host's.
inline constexpr float village_radius = 50;

}  // namespace commander::scenery
