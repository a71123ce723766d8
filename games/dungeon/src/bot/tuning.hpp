#pragma once

namespace dungeon::bot_tuning {

/// It holds its keys for this long before it thinks again, as a quick player would.
inline constexpr int reaction = 6;
/// How long it lingers on the title.
inline constexpr int title_steps = 30;
/// How many steps ahead it imagines each move, and how finely.
inline constexpr int foresight = 27;
inline constexpr int foresight_stride = 3;
/// The gap that it likes to leave around anything that wounds.
inline constexpr float clearance = 14;
inline constexpr float danger_weight = 30;

/// How far it likes to stand from its target with each weapon.
inline constexpr float pistol_range = 170;
inline constexpr float knife_range = 64;
/// In how many fights it closes in with the knife from the start. In the others it draws it only when cornered.
inline constexpr float knife_fight_chance = 0.35f;
/// It fires when a shot would pass within this of an enemy's edge.
inline constexpr float aim_slack = 14;
/// It keeps this far from walls in a fight, so as not to be cornered.
inline constexpr float wall_margin = 60;
/// After this long with no enemy wounded it stops dodging and walks at them, so that every fight ends.
inline constexpr int patience = 900;

}  // namespace dungeon::bot_tuning
