#pragma once

#include <reprise/input/controls.hpp>

#include "rules/basics.hpp"

namespace dungeon {

enum class BotStyle : u8 { fighter, pacifist };

/// What `--set` can change.
struct Settings {
  BotStyle bot = BotStyle::fighter;
};

/// Plays from the title to an outcome with what a keyboard allows: eight ways to walk and four to attack. It explores
/// every other room before the boss's.
class Player {
 public:
  explicit Player(int seat = 0) : seat_(seat) {}

  void operator()(const World& world, Controls& controls, Random& random);

 private:
  void fight(const World& world, Entity hero, Controls& controls, Random& random);

  int seat_;
  int steps_ = 0;
  std::optional<u64> step_seen_;
  bool knife_fight_ = false;
  /// The enemies' total health when it last changed, and the step at which it did.
  int enemy_health_ = 0;
  int last_progress_ = 0;
};

}  // namespace dungeon
