#include "rules/enemies/enemies.hpp"

#include <array>

#include <reprise/render2d/pose.hpp>

#include "rules/enemies/fight.hpp"
#include "rules/events.hpp"
#include "rules/grapple/targets.hpp"
#include "rules/hero/tuning.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {

const EnemyKindTuning& tuning_of(const World& world, EnemyKind kind) {
  using Tuning = EnemyTuning;
  constexpr std::array members{&Tuning::dummy,  &Tuning::walker,  &Tuning::drone,   &Tuning::turret, &Tuning::loader,
                               &Tuning::coil,   &Tuning::crawler, &Tuning::leaper,  &Tuning::lancer, &Tuning::wisp,
                               &Tuning::mortar, &Tuning::warden,  &Tuning::dredger, &Tuning::herald};
  return world.resource<EnemyTuning>().*members[static_cast<int>(kind)];
}

Heft heft_of(const World& world, Entity enemy) {
  const Heft own = tuning_of(world, world.get<Enemy>(enemy).kind).heft;
  return own == Heft::heavy && world.get<Posture>(enemy).broken > 0 ? Heft::staggered : own;
}

Rect box_of(const World& world, Entity enemy) {
  return box_on(place_of(world, enemy), world.get<Collider2D>(enemy).size);
}

Vec2 weak_point(const World& world, Entity enemy) {
  constexpr float blade = 14;
  if (world.has<Boss>(enemy)) return weak_point_of_boss(world, enemy);
  const Rect box = box_of(world, enemy);
  const int side = side_of(hero_middle(world).x - box.center().x, -1);
  return {box.center().x + (box.size().x / 2 + blade) * side, box.max.y - standing_size.y / 2};
}

float progress_against(const World& world, Entity enemy) {
  const Combatant& body = world.get<Combatant>(enemy);
  const float wounds = 1 - body.health / body.most_health;
  const Boss* boss = world.find<Boss>(enemy);
  if (boss == nullptr) return wounds + (world.get<Posture>(enemy).broken > 0 ? 0.05f : 0);
  // Counted, so that it doesn't fall again when the shield comes back.
  return wounds + (world.get<Enemy>(enemy).kind == EnemyKind::warden ? 0.02f * boss->openings : 0);
}

Entity spawn_enemy(World& world, EnemyKind kind, Temper temper, Vec2 feet, const Rect& arena) {
  const EnemyKindTuning& tuning = tuning_of(world, kind);
  Combatant body{.facing = -1, .health = tuning.health, .most_health = tuning.health, .parts = tuning.parts};
  if (body.parts.empty()) body.parts.push_back({.box = box_on({}, tuning.size)});
  // At the height of the hero's hand where it can be, so that a level aim ties on angle and takes the nearest in a row.
  const float hand = world.resource<const GrappleTuning>().origin_height;
  const Vec2 hold{0, tuning.size.y > hand ? -hand : -tuning.size.y / 2};
  const Entity enemy = world.spawn(InSection{}, Transform::at(feet), Interpolated{}, body_collider(tuning.size, 2),
                                   CommandedMotion{.step_height = 4},
                                   Enemy{.kind = kind, .temper = temper, .home = feet, .arena = arena}, body,
                                   Pressure{}, Posture{.limit = tuning.posture},
                                   GrappleTarget{.offset = hold, .enabled = tuning.aura.damage == 0 && !is_boss(kind)});
  if (is_boss(kind)) world.add(enemy, Boss{});
  return enemy;
}

void run_spawners(World& world) {
  const int wait = steps_in(world.resource<const EnemyTuning>().respawn_seconds);
  world.each([&](const Transform& transform, Spawner& spawner) {
    if (world.alive(spawner.enemy) || (spawner.enemy && ++spawner.waited < wait)) return;
    const bool again = static_cast<bool>(spawner.enemy);
    spawner.enemy = spawn_enemy(world, spawner.kind, spawner.temper, transform.xy());
    spawner.waited = 0;
    if (again) announce(world, {Deed::spawned, spawner.enemy, middle_of(world, spawner.enemy)});
  });
}

void clear_defeated(World& world, const Reader<Crushed>& crushes) {
  for (const Crushed crush : crushes) {
    if (world.has<Enemy>(crush.entity)) world.get<Combatant>(crush.entity).health = 0;
  }
  world.each([&](Entity entity, const Transform& transform, const Enemy& enemy, const Combatant& body) {
    if ((body.health > 0 || is_dying(world, entity)) && !is_lost(world, transform.xy())) return;
    announce(world, {Deed::defeated, entity, middle_of(world, entity), direction(enemy.velocity)});
    world.despawn(entity);
  });
}

}  // namespace metroidvania
