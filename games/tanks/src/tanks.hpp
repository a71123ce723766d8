#pragma once

#include <reprise/app.hpp>
#include <reprise/flow.hpp>

#include "maze.hpp"

namespace tanks {

enum class Weapon : u8 { cannon, shotgun, laser };

/// Its player writes this.
struct Tank {
  /// How many crates' weapons it has fired.
  u8 spent = 0;
};

/// The host writes this, on everyone's tank.
struct Hull {
  [[nodiscard]] Weapon armed_with(const Tank& tank) const { return crates == tank.spent ? Weapon::cannon : weapon; }

  bool alive = true;
  u8 crates = 0;
  Weapon weapon = Weapon::cannon;
};

/// What a driver wants of a tank in this step.
struct Order {
  /// From -1 to 1.
  float drive = 0;
  /// Radians a second.
  float turn = 0;
  bool fire = false;
};

struct Gun {
  float reload = 0;
};

/// It is sent once, exactly, so that it bounces the same way for everyone.
struct Shell {
  Weapon weapon = Weapon::cannon;
  Vec2 at{};
  Vec2 heading{1, 0};
  float seconds_left = shell_seconds;
  int bounces = 0;
};
inline void describe(Schema<Shell>& schema) {
  schema.field(&Shell::at).range(0, maze_size.x);
  schema.field(&Shell::heading).range(-1, 1);
  schema.field(&Shell::seconds_left).range(0, shell_seconds);
  schema.field(&Shell::bounces).range(0, 1000);
}

struct Crate {
  Weapon weapon = Weapon::shotgun;
};

struct Killed {
  Entity tank;
  Entity shell;
};

/// Moves a shell on. `passes(from, length)` is told of each straight stretch, and stops it by returning false.
void fly(const Maze& maze, Shell& shell, float distance, const std::function<bool(Vec2, float)>& passes = {});
/// The nearest live tank on such a stretch. `spared` is the shooter's, which is safe until the first bounce.
Entity tank_struck(const World& world, const Shell& shell, Vec2 from, float length, Entity spared, float margin = 0);

/// What a bot has decided, until it next thinks.
struct Plan {
  enum class Aim : u8 { chase, fetch, shoot, dodge } aim = Aim::chase;
  Vec2 goal{};
  float angle = 0;
};
Order bot_order(const World& world, Entity tank, BotBrain& brain, Plan& plan);

void add_rules(Game& game, int target);
void present(Game& game);
void stage_cover(Studio& studio);
Program program();

}  // namespace tanks
