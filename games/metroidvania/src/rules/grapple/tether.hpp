#pragma once

#include "rules/grapple/targets.hpp"
#include "rules/hero/stance.hpp"

namespace metroidvania {

enum class TetherPhase : u8 {
  none,
  /// On its way to an enemy that can be moved. An anchor or a heavy enemy goes straight to the reel.
  hook_flight,
  /// The hero is free, and the enemy is pinned.
  connected,
  /// The hero flies.
  reel,
  /// The enemy flies to the hero's hand.
  pull,
  caught,
};

enum class Flight : u8 { to_anchor, catapult, propel };

/// Where several hold in one step, the first of these is the reason. The last four are ends that the tether comes to.
enum class Release : u8 {
  damage,
  death,
  transition,
  target_gone,
  range,
  collision,
  let_go,
  arrived,
  blocked,
  timeout,
  thrown
};

struct Tether {
  [[nodiscard]] bool attached() const { return phase != TetherPhase::none; }

  TetherPhase phase{};
  Entity target;
  /// Whether a press in the next step would cast it, and what that would latch on to.
  bool ready = false;
  Entity preview;
  Flight flight{};
  /// Steps left of a hook's flight, a connection or a catch.
  int left = 0;
  /// Steps since the latch.
  int age = 0;
  /// Of a flight: how far its end was in the last step, and for how many it hasn't gained.
  float gap = 0;
  int stalled = 0;
  /// Where a pinned enemy's middle is kept.
  Vec2 pin{};
  /// Of a throw, and of a propelled flight.
  Vec2 throw_way{};
  Vec2 flight_way{};

  /// Other rules set these, and the grapple stage acts on them.
  bool struck = false;
  bool moved_away = false;
  Release last_release{};
};

/// Where the tether and shots leave from.
Vec2 tether_origin(const World& world, Vec2 feet, Stance stance);
/// Whether an enemy is on the other end, for a discharge or a siphon.
bool conducts(const World& world, const Tether& tether);

/// The grapple stage.
void work_tether(Hero& hero);
/// After the commit, from the poses that the next step's press will see.
void preview_target(Hero& hero);

}  // namespace metroidvania
