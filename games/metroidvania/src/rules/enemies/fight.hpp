#pragma once

// What the bosses' files share.

#include "rules/enemies/bosses.hpp"
#include "rules/enemies/mind.hpp"
#include "rules/enemies/perils.hpp"

namespace metroidvania {

/// A boss's components, for the length of one step's thought.
struct Fight : Mind {
  [[nodiscard]] float floor() const { return boss.room.max.y; }
  [[nodiscard]] int count() const { return move.counts[boss.phase - 1]; }
  /// The nearest x at which something this wide fits in the room.
  [[nodiscard]] float within(float x, float width) const {
    return clamp(x, boss.room.min.x + width / 2, boss.room.max.x - width / 2);
  }

  Boss& boss;
  const BossTuning& manner;
  /// Of the attack under way, or else the next.
  const BossAttackTuning& move;
  /// The hero's middle.
  Vec2 quarry;
};

/// What sets one boss apart.
struct Tactics {
  /// Where its feet should be, while it stalks or is open.
  Vec2 (*station)(const Fight&) = nullptr;
  /// As a windup begins.
  void (*warn)(const Fight&) = nullptr;
  /// In each step of the active phase.
  void (*strike)(const Fight&) = nullptr;
};

Tactics warden_tactics();
Tactics dredger_tactics();
Tactics herald_tactics();

/// The present attack's, going live this long after the windup ends.
Peril peril_of(const Fight& fight, PerilKind kind, float delay = 0);
/// Two that run along the floor from under the boss, one to each wall.
void send_waves(const Fight& fight, PerilKind kind, float delay);
void shoot(const Fight& fight, Vec2 way);
/// Whether the tether has struck the Warden's shield in this step, with the hero or with a drone.
bool is_breached(const Fight& fight);

void run_boss(const Mind& mind, Boss& boss);
Vec2 weak_point_of_boss(const World& world, Entity entity);

}  // namespace metroidvania
