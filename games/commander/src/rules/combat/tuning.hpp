#pragma once

#include <reprise/melee/timeline.hpp>

#include "rules/basics.hpp"

namespace commander {

inline constexpr DefenceTimeline defence_timeline;

namespace blow_tuning {
inline constexpr float chest_height = 1.2f;
/// The part of a blade by the hilt that does not cut, or a blow would land while its edge was still well aside.
inline constexpr float blunt_share = 0.45f;
inline constexpr float most_posture = 100;
inline constexpr float posture_recovery = 4;
inline constexpr float recoil_radians = 0.2f;
inline constexpr float recoil_recovery = 0.8f;
inline constexpr int commander_pause_steps = steps_in(0.045f);
inline constexpr int enemy_pause_steps = steps_in(0.08f);
/// The commander's blows stop a swing that is less than this far through its wind-up.
inline constexpr float interrupted_share = 0.5f;
inline constexpr float stagger_knock_speed = 2.2f;
inline constexpr float heavy_stagger_seconds = 0.5f;
inline constexpr float launch_height = 0.8f;
/// The share of being launched that is spent in the air.
inline constexpr float launch_flight = 0.62f;
inline constexpr float fall_speed = 4;
inline constexpr int punish_steps = steps_in(1);
inline constexpr float punish_damage = 1.75f;
}  // namespace blow_tuning

namespace guard_tuning {
inline constexpr float arc_dot = 0.15f;
inline constexpr float lowest = 0.1f, highest = 2.1f;
/// A contact further behind his middle than this has come round the shield.
inline constexpr float furthest_back = 0.25f;
inline constexpr float plate_height = 1.05f, plate_ahead = 0.28f, plate_radius = 0.6f;
inline constexpr float perfect_stagger_seconds = 0.75f;
inline constexpr float perfect_posture_back = 18;
/// The share of a blow that gets through as it breaks the guard.
inline constexpr float broken_damage = 0.5f;
inline constexpr float stamina_a_second = 8;
inline constexpr float walk_share = 0.55f;
}  // namespace guard_tuning

namespace arms_tuning {
inline constexpr float light_stamina = 12, heavy_stamina = 25;
inline constexpr float tired_below = 20, tired_damage = 0.7f, tired_speed = 0.85f;
inline constexpr float heavy_damage = 1.5f;
inline constexpr float combo_damage[] = {1, 1.1f, 1.2f, 1.5f};
inline constexpr int combo_steps = steps_in(1);
inline constexpr float slowest_swing = 0.85f, fastest_swing = 1.35f;
/// In radians a second of look input. The turning keys stay under the first.
inline constexpr float swipe_from = 2, swipe_full = 6;
inline constexpr float swipe_smoothing = 14;

inline constexpr float target_cone_dot = 0.45f;
inline constexpr float target_range = 2.05f;
inline constexpr float target_turn_speed = to_radians(720);
inline constexpr float lunge_speed = 4.6f, lunge_range = 1.2f;
inline constexpr float dash_speed = 9, dash_range = 3.4f;
/// A lunge ends this far inside its move's reach, and never nearer than `stand_off`.
inline constexpr float lunge_depth = 0.6f, stand_off = 1.25f;
inline constexpr float lunge_braking = 18;
inline constexpr float air_hang = 0.6f, dive_speed = 7;
/// Shares of the jump and of the roll: where he takes it up again after an attack, and from where he can act.
inline constexpr float falling_phase = 0.6f, roll_chain = 0.75f;

inline constexpr float bash_stagger_seconds = 0.5f;
inline constexpr float rush_metres = 8, rush_damage = 18, rush_stagger_seconds = 0.6f;
inline constexpr float wind_stamina = 35, wind_posture = 55;

inline constexpr int calm_steps = steps_in(1);
inline constexpr float calm_posture_recovery = 16;
inline constexpr int healing_delay_steps = steps_in(5);
inline constexpr float healing_a_second = 45;
}  // namespace arms_tuning

namespace bow_tuning {
inline constexpr float shot_stamina = 6;
inline constexpr float hold_stamina_a_second = 6;
inline constexpr float least_draw = 0.4f;
inline constexpr float undrawn_damage = 0.25f, full_damage = 1.3f, power_damage = 2.4f;
inline constexpr float power_draw_speed = 0.6f, power_stagger_seconds = 0.75f;
inline constexpr float walk_share = 0.55f;
inline constexpr float evade_speed = 6.5f;
/// How far back the stick must be for an evasive shot.
inline constexpr float evade_stick = -0.5f;

inline constexpr float nock_height = 1.45f;
inline constexpr float soldier_arrow_speed = 19, commander_arrow_speed = 42;
inline constexpr float gravity = 9.8f;
inline constexpr float arrow_radius = 0.1f;
/// Above this, an arrow needn't look for anybody.
inline constexpr float highest_victim = 3;
inline constexpr int stuck_steps = steps_in(3);
}  // namespace bow_tuning

namespace ring_tuning {
inline constexpr float radius = 5, release_radius = 6;
inline constexpr int most_pressers = 4;
/// Any more would only stand about, where they could be fighting the army.
inline constexpr int most_held = 7;
/// When it is full, one who is this much nearer than the furthest who waits takes that one's place.
inline constexpr float ousting_lead = 1.2f;
/// Beyond a soldier's reach: how near its foe it must be to take that from the ring, and to keep it out.
inline constexpr float claiming_margin = 0.2f, keeping_margin = 1;
inline constexpr float least_apart = to_radians(46);
inline constexpr float visible_arc = to_radians(100);
inline constexpr float score_a_degree = 0.008f, score_roll = 1.1f;
inline constexpr float incumbent_score = -0.55f, overdue_score = 2.4f;
inline constexpr int turn_steps = steps_in(3), rest_steps = steps_in(4), epoch_steps = steps_in(1.35f);
inline constexpr float screen_distance = 2.4f, screen_dot = 0.93f;
inline constexpr float nearest_wait = 2.3f, furthest_wait = 4.1f;
/// Those who wait edge away from a comrade within this angle round the ring.
inline constexpr float elbow_room = to_radians(30);
inline constexpr float turn_speed = to_radians(260);
inline constexpr float acceleration = 14;
inline constexpr float circling_share = 0.5f, backing_share = 0.7f;
/// It stands this far inside its blow's reach, give or take `slack`.
inline constexpr float stance_depth = 0.35f, slack = 0.15f;
inline constexpr float facing_to_attack = to_radians(25);
inline constexpr int first_blow_steps = steps_in(0.12f), gap_steps = steps_in(0.45f);
inline constexpr int most_hesitation_steps = steps_in(0.5f);
inline constexpr int blows_before_heavy = 2;
inline constexpr float heavy_chance = 0.35f;
inline constexpr float lunge_speed = 2;
}  // namespace ring_tuning

}  // namespace commander
