#pragma once

// One owner of a world's time scale. Each call takes hold before the world's next tick of steps, and when the last
// hold ends, the world gets back the scale that `World::set_time_scale` gave it.

#include <string>

#include <reprise/core/game.hpp>

namespace reprise {

/// The module `action`. It adds to each world the fixed system "action.tweens", which runs first, and the every-tick
/// systems "action.unscaled_tweens", "action.pause_button" and "action.pace".
struct Timing {
  static constexpr auto name = "action";

  /// A button action with which any seat pauses and resumes.
  std::string pause_action;

  static void install(Game&) {}
  void world(World& each) const;
};

/// A command, for a menu to send. It reaches every world.
struct SetPaused {
  bool paused = true;
};

/// Freezes the world. Two at once hold for the longer.
void hit_stop(World& world, float seconds = 0.06f);
/// Multiplies the world's speed by `scale`, for `seconds` of the player's time. Of several at once, the slowest holds.
void slow_motion(World& world, float scale, float seconds);
/// While a world is paused, its hit-stop and slow motion wait too.
void set_paused(World& world, bool paused);
[[nodiscard]] bool is_paused(const World& world);

}  // namespace reprise
