#pragma once

namespace slingshot {

/// Shots that the bot tries for each bird: at least the first number, and up to the second while it is behind.
inline constexpr int fewest_tries = 16;
inline constexpr int most_tries = 120;
/// How many times it will plan a level before it settles for losing.
inline constexpr int most_plans = 6;
inline constexpr float drag_seconds = 0.4f;
inline constexpr float longest_try_seconds = 9;
/// It lingers on a menu, so that someone watching can read it.
inline constexpr float reading_seconds = 1.5f;

}  // namespace slingshot
