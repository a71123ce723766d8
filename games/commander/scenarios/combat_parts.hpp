#pragma once

#include "motor_parts.hpp"
#include "rules/combat/attacks.hpp"

namespace commander {

void add_attack_scenarios(Book& book);
void add_grammar_scenarios(Book& book);
void add_defence_scenarios(Book& book);
void add_ring_scenarios(Book& book);

/// The commander faces -z, and each enemy faces him.
struct Bout {
  std::vector<Vec2> enemies;
  bool passive = false;
  Kind kind = Kind::swordsman;
  float enemy_health = 4000;
  Vec2 at{};
  Mode mode = Mode::direct;
  Weapon weapon = Weapon::sword;
  /// With 0, his own.
  float health = 0;
  float stamina = 100;
  float posture = 0;

  void operator()(World& world) const;
};

/// In the order that they were staged.
std::vector<Entity> enemies_in(const World& world);
float enemy_health_lost(const World& world);

template <class Component>
const Component& first_enemy(const Drive& drive) {
  return drive.world().get<Component>(enemies_in(drive.world()).front());
}

inline float health_lost(const Drive& drive) { return own<Fighter>(drive).most_health - own<Fighter>(drive).health; }
inline BufferCounts outcomes_in(const Drive& drive) { return own<Arms>(drive).buffer.counts; }

Script tap_at_time(Drive& drive, double seconds, const char* button);
/// Until a blow at him is no more than this many steps from being live.
Script await_threat(Drive& drive, int steps);
Script await_rest(Drive& drive);

}  // namespace commander
