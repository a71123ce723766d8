#pragma once

#include "rules/combat/fighter.hpp"

namespace commander {

struct Order {
  enum class Kind : u8 {
    hold,     ///< Keeps its place, and fights what comes near
    move,     ///< Marches there, and doesn't stop to fight
    advance,  ///< Marches there, fighting what it meets
    attack,   ///< Goes for one squad
  };

  Kind kind = Kind::hold;
  Vec2 to{};
  /// The way to face on arriving. Zero is the way that it marched.
  Vec2 facing{};
  Entity target;
};

/// On an entity of its own, which goes when its last member has died.
struct Squad {
  Team team = Team::ours;
  Kind kind = Kind::swordsman;
  int columns = 8;
  int living = 0;
  int recruited = 0;
  /// The middle of its formation, and of its living members.
  Vec2 anchor{};
  Vec2 middle{};
  float yaw = 0;
  bool fighting = false;
  Order order;
};

/// On each member.
struct InSquad {
  Entity squad;
  int place = 0;
};

struct SquadPlan {
  Kind kind = Kind::swordsman;
  Team team = Team::ours;
  Vec2 at{};
  float yaw = 0;
  int count = 24;
  int columns = 8;
  Order order;
};

/// Of workers, it goes about its chores near `at`; of sheep, it grazes there. Both flee from enemies.
Entity spawn_squad(World& world, const SquadPlan& plan);
void give_order(World& world, Entity squad, const Order& order);

/// A command, from the overhead mode or a bot. The player's squads among these take it, side by side. The commander
/// may be among them.
struct OrderGiven {
  List<Entity, 32> squads;
  Order order;
};

}  // namespace commander
