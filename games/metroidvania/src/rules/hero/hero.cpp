#include "rules/hero/hero.hpp"

#include <reprise/camera.hpp>
#include <reprise/render2d/pose.hpp>

#include "rules/hero/arrival.hpp"

namespace metroidvania {

Entity spawn_hero(World& world, Vec2 feet) {
  const CombatTuning& combat = world.resource<const CombatTuning>();
  const Entity entity =
      world.spawn(Label{"hero"}, Transform::at(feet), Interpolated{}, CameraSubject{}, CameraTarget{}, Collider2D{},
                  CommandedMotion{}, Requests{}, Contacts{}, Motor{}, Abilities{}, Tether{},
                  Combatant{.team = Team::hero, .health = combat.health, .most_health = combat.health},
                  Energy{.free = combat.energy, .most = combat.energy});
  with_hero(world, [](Hero& hero) { set_stance(hero, Stance::standing); });
  world.resource<Checkpoint>().feet = feet;
  world.resource<Arrival>().entrance = feet;
  return entity;
}

}  // namespace metroidvania
