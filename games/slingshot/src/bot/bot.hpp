#pragma once

#include <deque>

#include <reprise/app/bot.hpp>

#include "rules/sling/sling.hpp"

namespace slingshot {

/// One bird's worth of input.
struct Shot {
  /// As `Sling::aim`.
  Vec2 aim{};
  /// How long after the launch to use the trick. 0 never does.
  int trick_ticks = 0;
};

/// The lower or the higher of the two arcs through a point, or the longest if neither reaches it.
Vec2 aim_at(const Sling& sling, Vec2 target, float power = 1, bool lofted = false);
/// How long a flight takes to come level with `x`.
float seconds_to(const Sling& sling, Vec2 aim, float x);
/// Does what a hand on the mouse would, `tick` ticks into the shot.
void work_controls(const World& world, const Shot& shot, int tick, Controls& controls);
/// Plays a shot on a fork whose sling is ready, until the next bird is or the level is decided. Returns the
/// controls as the shot left them.
Controls play_out(Game& fork, Controls controls, const Shot& shot);

/// Plans a level by trying shots on a fork of the game, and then makes the best of them.
class Player {
 public:
  void operator()(const World& world, Controls& controls, Random& random);

 private:
  std::deque<Shot> plan_;
  Shot shot_;
  /// Into the shot, or -1 between shots.
  int tick_ = -1;
  int menu_ticks_ = 0;
};

}  // namespace slingshot
