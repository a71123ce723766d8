#include "rules/enemies/perils.hpp"

#include <reprise/render2d/pose.hpp>

#include "rules/combat/shots.hpp"
#include "rules/enemies/tuning.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/section.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

/// The longest flight, in steps, whose arc passes under the roof.
int flight_steps(const World& world, Vec2 from, Vec2 to, const ShellTuning& tuning) {
  int steps = steps_in(tuning.seconds);
  for (int tries = 0; tries < 3; ++tries) {
    const float seconds = steps * step_seconds;
    const Vec2 crown = (from + to) / 2.f - Vec2(0, tuning.gravity * seconds * seconds / 8 + tile_size);
    if (!solid_between(world, from, crown) && !solid_between(world, crown, to)) break;
    steps = steps * 4 / 5;
  }
  return steps;
}

bool is_called_off(const World& world, const Peril& peril) {
  if (!peril.shell || peril.live()) return false;
  const Shot* shot = world.find<Shot>(peril.shell);
  return shot == nullptr || shot->reflected;
}

/// Each touch is a new attack, so only the hero's invulnerability spaces them.
void imperil(World& world, Entity hero, Vec2 middle, Peril& peril) {
  if (peril.touch == 0) peril.touch = new_attack(world);
  const int away = side_of(place_of(world, hero).x - middle.x, 1);
  const Blow blow{.team = Team::enemy,
                  .attack = peril.touch,
                  .area = Rect::around(middle, peril.size),
                  .heading = Vec2(side_of(peril.velocity.x, away), 0),
                  .force = peril.force,
                  .guardable = false};
  if (deliver(world, blow, hero) != Verdict::ignored) peril.touch = 0;
}

}  // namespace

void lay_peril(World& world, Vec2 middle, const Peril& peril) {
  world.spawn(InSection{}, Transform::at(middle), Interpolated{}, peril);
}

void lob(World& world, Entity shooter, Vec2 from, Vec2 ground, const Force& force) {
  const ShellTuning& tuning = world.resource<const EnemyTuning>().shell;
  const Vec2 to = ground - Vec2(0, 4);
  const int steps = flight_steps(world, from, to, tuning);
  const float seconds = steps * step_seconds;
  const Vec2 velocity = (to - from) / seconds - Vec2(0, tuning.gravity * (seconds + step_seconds) / 2);
  const Entity shell = fire(world, shooter, from,
                            {.team = Team::enemy, .velocity = velocity, .gravity = tuning.gravity, .force = force});
  lay_peril(world, box_on(ground, tuning.blast).center(),
            {.kind = PerilKind::blast,
             .size = tuning.blast,
             .force = force,
             .warning = steps,
             .lasts = steps_in(tuning.blast_seconds),
             .shell = shell});
}

void work_perils(World& world) {
  world.each([&](Entity entity, Transform& transform, Peril& peril) {
    if (is_called_off(world, peril) || ++peril.age >= peril.warning + peril.lasts) {
      world.despawn(entity);
      return;
    }
    if (!peril.live()) return;
    if (peril.age == peril.warning) world.emit(Performed{Feat::erupted, entity, transform.xy()});
    transform.set_xy(transform.xy() + peril.velocity * step_seconds);
    if (const Entity hero = hero_of(world)) imperil(world, hero, transform.xy(), peril);
  });
}

}  // namespace metroidvania
