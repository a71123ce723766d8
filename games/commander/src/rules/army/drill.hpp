#pragma once

// The army's own state, and what its files ask of each other.

#include <optional>
#include <vector>

#include "rules/army/army.hpp"
#include "rules/army/tuning.hpp"
#include "rules/army/ways.hpp"
#include "rules/combat/blows.hpp"
#include "rules/field/crowd.hpp"
#include "rules/mission/mission.hpp"

namespace commander {

/// On whoever the army's rules steer.
struct Wayfarer {
  Vec2 velocity{};
  bool resting = true;
  int balked_steps = 0;
  float veer = army_tuning::veer_angle;
  /// Empty while its way is straight.
  Corners detour;
  Vec2 detour_goal{};
};

/// On every living fighter but the commander.
struct Soldier {
  /// Its place in the formation, to the right and ahead, and the same where obstacles squeeze it.
  Vec2 post{};
  Vec2 squeezed_post{};
  /// Somebody else stands there, or there is no room to.
  bool post_taken = false;
  Entity foe;
  /// The way round its comrades to its foe, ahead and to the side. Zero while it waits for room.
  Vec2 opening{1, 0};
  int steps_to_blow = 0;
  /// The serial of the last Act that these rules began.
  u32 own_act = 0;
};

/// On a worker or a sheep.
struct Villager {
  Vec2 spot{};
  /// Of its work there.
  int steps_left = 0;
  bool fleeing = false;
};

struct Fallen {
  int steps = 0;
};

/// Beside each Squad.
struct Drill {
  [[nodiscard]] Vec2 turned(Vec2 post) const { return perpendicular(forward) * post.x + forward * post.y; }

  Corners route;
  /// Where the route was asked to go.
  Vec2 route_goal{};
  Vec2 forward{};
  /// The way that it last marched, and how fast.
  Vec2 way{};
  float pace = 0;
  Vec2 velocity{};
  /// In radians a second, now and a step ago.
  float wheel = 0;
  float last_wheel = 0;
  /// How many had places when they were last given out.
  int placed = 0;
  /// Its members' mean distance from their places, and the farthest from their middle.
  float lag = 0;
  float spread = 0;
  /// An enemy is near enough for its members to look about them.
  bool alert = false;
  int provoked_steps = 0;
  /// Those whom it means to fight, the nearest first.
  List<Entity, 12> foes;
};

/// On the commander, while he follows an order.
struct Errand {
  Order order;
};

/// One step's surroundings.
struct ArmyStep {
  [[nodiscard]] bool is_turn_of(Entity entity) const {
    return (step + entity.index()) % army_tuning::steps_between_thoughts == 0;
  }

  World& world;
  const Field& field;
  const Ways& ways;
  const Crowd& crowd;
  Random& random;
  u64 step;
  Phase phase;
  Entity hero;
  /// Null with no living commander. Like the rest, it must not outlast a spawn.
  const Body* hero_body;
  int searches_left = army_tuning::searches_a_step;
  /// Dealt once everybody has moved, so that nobody strikes first by coming first.
  std::vector<Blow> blows{};
};

/// The components of one whom the rules are steering.
struct Trooper {
  Entity entity;
  const Fighter& fighter;
  Body& body;
  Act& act;
  Wayfarer& wayfarer;
  Soldier& soldier;
};

// walking.cpp

/// Finds out whether the way to `goal` is straight, and a detour if it isn't.
void mind_the_way(ArmyStep& now, Wayfarer& wayfarer, Vec2 at, Vec2 goal);
/// The velocity that takes it to `goal`, which itself moves at `drift`.
Vec2 velocity_toward(Wayfarer& wayfarer, Vec2 at, Vec2 goal, float speed, Vec2 drift = {});
/// Zero unless it is in the way of its own commander.
Vec2 out_of_commanders_way(const ArmyStep& now, const Body& body);
void walk_at(Wayfarer& wayfarer, Body& body, Vec2 velocity);
void turn_toward(Body& body, Vec2 way);
/// Whether somebody else stands still within `radius` of a place.
bool is_stood_on(const Crowd& crowd, Vec2 place, float radius, Entity self);

// formation.cpp

float width_of(const Squad& squad);
float depth_of(const Squad& squad);
/// Gives each member the place that suits where it stands, closing the gaps.
void give_places(World& world, Entity squad);
void keep_place(ArmyStep& now, const Trooper& trooper, const Squad& squad, const Drill& drill);

// march.cpp

void march_squad(ArmyStep& now, Entity entity, Squad& squad, Drill& drill);

// orders.cpp

/// Where a squad or a fighter is, unless it is dead or gone.
std::optional<Vec2> whereabouts_of(const World& world, Entity target);
void take_orders(World& world, const OrderGiven& given);
void run_errand(ArmyStep& now);

// foes.cpp

void watch_for_foes(const ArmyStep& now, const Squad& squad, Drill& drill);
/// `drill` is null for one with no squad.
Entity choose_foe(ArmyStep& now, const Trooper& trooper, const Drill* drill);

// fighting.cpp

void fight_foe(ArmyStep& now, const Trooper& trooper, const Body& foe);
/// Sees its own blow or shot through.
void follow_through(ArmyStep& now, const Trooper& trooper);
void deal_blows(ArmyStep& now);

// villagers.cpp

void do_chores(ArmyStep& now, const Trooper& trooper, const Squad& squad);
/// A place some way off from `danger`, that it can run straight to.
Vec2 refuge_from(const ArmyStep& now, Vec2 at, Vec2 danger);

}  // namespace commander
