#pragma once

#include <reprise/lab.hpp>

#include "bot/bot.hpp"
#include "rules/damage/damage.hpp"
#include "rules/round/round.hpp"

namespace slingshot {

using Scenarios = std::vector<Scenario>;

Scenarios level_scenarios();
Scenarios toppling_scenarios();
Scenarios damage_scenarios();
Scenarios aiming_scenarios();
Scenarios round_scenarios();
Scenarios menu_scenarios();
Playtest playtest();

/// Lays out a scenario's own level in place of the game's. Heights count from the turf, 2 metres above the sea.
class Yard {
 public:
  static constexpr float turf = sea_level + 2;

  /// The sling stands at x = 8, on an island of its own.
  Yard(World& world, std::initializer_list<BirdKind> birds = {BirdKind::puffin}, float sling_ground = 0);

  void land(std::vector<Vec2> corners) const;
  /// From the sea bed up.
  void cliff(float left, float right, float top) const { land({{left, top}, {right, top}, {right, -4}, {left, -4}}); }
  void block(const char* name, Stuff stuff, const Rect& box, bool round = false) const;
  void crab(const char* name, CrabKind kind, Vec2 feet) const;
  /// A crab that nothing can reach, so that the level goes on.
  void lookout() const;

 private:
  World& world_;
};

/// One that starts in the first level, or in what `scene` lays out in its place.
Scenario staged(std::string id, std::string claim, std::function<void(World&)> scene,
                std::function<Script(Drive&)> drive);
Scenario in_level(int level, std::string id, std::string claim, std::function<Script(Drive&)> drive);

inline const Sling& sling_of(const Drive& drive) { return drive.world().resource<Sling>(); }
inline const Round& round_of(const Drive& drive) { return drive.world().resource<Round>(); }
inline bool is_there(const Drive& drive, std::string_view name) { return bool(drive.world().named(name)); }
/// 0 once it is gone.
float health_of(const Drive& drive, std::string_view name);
bool all_asleep(const World& world);

Script wait_for_bird(Drive& drive);
/// Drags and lets go as soon as a bird is ready. Returns once it has flown, and used any trick.
Script shoot(Drive& drive, Shot shot);
/// Until the next bird is ready, or the level is decided.
Script see_it_out(Drive& drive);

}  // namespace slingshot
