#pragma once

#include "rules/basics.hpp"

namespace commander::army_tuning {

// Thinking. Each takes its turn in a different step.
inline constexpr int steps_between_thoughts = 15;
inline constexpr int searches_a_step = 4;

// Walking
inline constexpr float acceleration = 9;
inline constexpr float turn_speed = to_radians(300);
inline constexpr float turn_easing = 10;
/// Speed for each metre still to go.
inline constexpr float closing_rate = 2.6f;
/// One at rest sets off when its place is farther than the first, and stops within the second.
inline constexpr float restless_gap = 0.35f;
inline constexpr float arrived_gap = 0.1f;
inline constexpr int patience_steps = steps_in(0.6f);
inline constexpr float veer_angle = to_radians(80);
inline constexpr float hurry = 1.45f;
inline constexpr float commander_pace = 3.4f;
/// Friends step out of a lane this long and this wide to each side, ahead of the commander.
inline constexpr float lane_length = 2.2f;
inline constexpr float lane_half_width = 0.8f;
inline constexpr float step_aside_speed = 1.8f;

// Formations
inline constexpr float file_spacing = 1.2f;
inline constexpr float rank_spacing = 1.35f;
inline constexpr float squad_spacing = 1.6f;
inline constexpr int squads_abreast = 4;
inline constexpr float march_acceleration = 2.5f;
/// Of the outer file, as a share of its speed.
inline constexpr float wheeling_pace = 0.8f;
/// For more than this, a squad faces about where it stands.
inline constexpr float widest_wheel = to_radians(105);
/// A shorter way is walked without wheeling.
inline constexpr float shortest_march = 3;
/// The march slows as its members' mean distance from their places goes from the first to the second.
inline constexpr float tidy_lag = 0.7f;
inline constexpr float ragged_lag = 2.5f;
inline constexpr float slowest_march = 0.25f;

// Fighting
/// From a squad's flank.
inline constexpr float notice_range = 6;
inline constexpr float provoked_range = 22;
inline constexpr int provoked_steps = steps_in(5);
/// A squad that holds leaves alone whoever is farther than this from its place.
inline constexpr float leash = 15;
/// A soldier finds foes for itself within this.
inline constexpr float own_range = 3.6f;
/// In metres: how much nearer another foe must be, to be worth turning to.
inline constexpr float loyalty = 0.7f;
/// Shares of its reach.
inline constexpr float closes_to = 0.85f;
inline constexpr float archers_halt_at = 0.8f;
/// A blow still lands on one who has stepped back by this much.
inline constexpr float overreach = 0.45f;
inline constexpr float commander_standoff = 3;
/// The chance that one who is ready, and faces a blow, turns it.
inline constexpr float block_chance = 0.55f;
/// In metres for each metre past `sure_range`.
inline constexpr float arrow_scatter = 0.11f;
inline constexpr float sure_range = 7;
inline constexpr float arrow_lead_seconds_a_metre = 0.04f;

// The dead
inline constexpr int lying_steps = steps_in(24);
inline constexpr int sinking_steps = steps_in(3);
inline constexpr float sinking_depth = 0.6f;

// Workers and sheep
inline constexpr float chore_range = 5;
inline constexpr float chore_pace = 0.65f;
inline constexpr float fear_range = 9;
inline constexpr float flight_speed = 3.3f;

}  // namespace commander::army_tuning
