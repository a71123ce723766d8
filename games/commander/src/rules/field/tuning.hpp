#pragma once

#include "rules/basics.hpp"

namespace commander::contact_tuning {

inline constexpr float longest_push = 2.4f * step_seconds;
/// An overlap of no more than this is left alone, so that a crowd comes to rest.
inline constexpr float slack = 0.01f;
/// The share of an overlap that one step undoes.
inline constexpr float firmness = 0.6f;
/// Shields and weapons keep enemies this much farther apart than friends.
inline constexpr float enemy_margin = 0.2f;
/// The commander's share of an overlap with a friend.
inline constexpr float commander_share = 0.03f;
/// How much of its pace toward a friend whom it touches a body gives up.
inline constexpr float courtesy = 0.8f;
/// How far a push is bent out of the way of the one who comes on.
inline constexpr float sidestep = 1.2f;
/// A body that makes less than this share of its stride is blocked, and no longer sliding.
inline constexpr float blocked_share = 0.1f;

}  // namespace commander::contact_tuning
