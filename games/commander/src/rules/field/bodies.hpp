#pragma once

// One layer moves everybody. A motor or a route only says how fast its body wants to go.

#include "rules/basics.hpp"

namespace commander {

enum class Steering : u8 { none, route, direct_control };

/// The system "bodies" moves it, and then sets its Transform, whose position is at its feet.
struct Body {
  Vec2 at{};
  float yaw = 0;
  float radius = 0.34f;
  /// Of its feet above the ground, in a jump.
  float lift = 0;
  /// Bodies of one team give way to each other more readily than enemies do.
  Team team = Team::nobody;
  /// False for the dead, who push nobody and can't be pushed.
  bool solid = true;

  // What is asked of the next move. Each move clears them.
  Steering steering = Steering::none;
  Vec2 wanted{};
  /// A second velocity, apart from the motor's: a lunge, a roll or a knock.
  Vec2 carried{};

  /// What the last move came to.
  struct Facts {
    Steering steering = Steering::none;
    Vec2 wanted{};
    /// The part of `wanted` that it really made, and the same for `carried`.
    Vec2 velocity{};
    Vec2 carried{};
    /// In metres: how far other bodies pushed it.
    Vec2 push{};
    u8 neighbours = 0;
    u8 overlaps = 0;
    bool blocked = false;
    bool sliding = false;
  };
  Facts facts;
};

/// Of its feet.
Vec3 position_of(const World& world, Entity body);
/// Puts it somewhere at once.
void place(World& world, Entity body, Vec2 at, float yaw);

/// The solid bodies whose middles are within `radius`, in no order but always the same one. `found` is emptied first.
void bodies_near(const World& world, Vec2 place, float radius, std::vector<Entity>& found);

}  // namespace commander
