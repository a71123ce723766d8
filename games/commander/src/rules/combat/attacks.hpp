#pragma once

// What the commander's attacks and his enemies' have in common.

#include "rules/combat/arms.hpp"
#include "rules/combat/reach.hpp"

namespace commander {

constexpr bool is_commander_cut(Move move) { return move >= Move::slash_left && move <= Move::spear_dive; }
constexpr bool is_foe_cut(Move move) { return move >= Move::foe_slash && move <= Move::foe_heavy; }
constexpr bool is_bow_move(Move move) { return move >= Move::bow_draw && move <= Move::bow_evade; }
constexpr bool is_drawing(Move move) { return move == Move::bow_draw || move == Move::bow_hold; }
constexpr bool is_guarding(Move move) { return move >= Move::guard && move <= Move::parry; }
constexpr bool is_reeling(Move move) {
  return move == Move::guard_break || move == Move::stagger || move == Move::launched;
}
/// Attacks, shots, abilities and the change of weapon.
constexpr bool is_armed_move(Move move) { return move >= Move::slash_left && move <= Move::swap; }

inline ActionMarks marks_of(Move move) {
  const MoveSpec& spec = spec_of(move);
  return {.live_from = spec.live_from, .live_to = spec.live_to, .chain = spec.chain, .free = spec.free};
}

/// Whether any of the last step lay within its live window.
inline bool is_live(const Act& act) {
  return act.phase >= spec_of(act.move).live_from && act.last_phase < spec_of(act.move).live_to;
}

/// The velocity of a lunge that has `gap` metres to go. It swells through the wind-up and is over once committed.
Vec2 lunge_of(const Act& act, float yaw, float peak_speed, float gap);

void fly_arrows(World& world);

}  // namespace commander
