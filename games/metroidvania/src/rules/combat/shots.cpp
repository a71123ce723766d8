#include "rules/combat/shots.hpp"

#include <reprise/render2d/pose.hpp>

#include "rules/events.hpp"
#include "rules/world/fixtures.hpp"
#include "rules/world/section.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

constexpr int shot_lifetime = 3 * steps_per_second;
constexpr float shot_size = 6, piercing_size = 10;

void reflect(World& world, Entity entity, Shot& shot, Vec2 at) {
  const CombatTuning& tuning = world.resource<const CombatTuning>();
  Force force = tuning.shot.force;
  force.damage = shot.force.damage * tuning.defence.reflect_damage;
  shot = {.team = Team::hero,
          .velocity = -shot.velocity * tuning.defence.reflect_speed,
          .force = force,
          .reflected = true,
          .attack = new_attack(world)};
  announce(world, {Deed::reflected, entity, at, direction(shot.velocity)});
}

}  // namespace

Entity fire(World& world, Entity shooter, Vec2 from, Shot shot) {
  shot.attack = new_attack(world);
  const Entity entity = world.spawn(InSection{}, Transform::at(from), Interpolated{}, shot);
  announce(world, {Deed::fired, shooter, from, direction(shot.velocity), shot.force.damage});
  return entity;
}

void fly_shots(World& world) {
  world.each([&](Entity entity, Transform& transform, Shot& shot) {
    const Vec2 from = transform.xy();
    shot.velocity.y += shot.gravity * step_seconds;
    const std::optional<Hit2D> wall = solid_between(world, from, from + shot.velocity * step_seconds);
    const Vec2 to = wall ? wall->point : from + shot.velocity * step_seconds;
    const float size = shot.pierces ? piercing_size : shot_size;
    Blow blow{.team = shot.team,
              .attack = shot.attack,
              .heading = direction(shot.velocity),
              .force = shot.force,
              .single = !shot.pierces,
              .origin = from};
    // In strides of its own size, so that no speed passes over a hurtbox.
    const float strides = std::max(1.f, std::ceil(distance(from, to) / size));
    for (float stride = 1; stride <= strides; ++stride) {
      transform.set_xy(lerp(from, to, stride / strides));
      blow.area = Rect::around(transform.xy(), Vec2(size));
      const Verdict verdict = deliver(world, blow);
      if (verdict == Verdict::parried) return reflect(world, entity, shot, transform.xy());
      if (verdict == Verdict::ignored || shot.pierces) continue;
      world.despawn(entity);
      return;
    }
    if (wall && shot.team == Team::hero) break_walls(world, Rect::around(wall->point, Vec2(size)));
    if (wall) announce(world, {Deed::spent, entity, wall->point, wall->normal});
    if (wall || ++shot.age > shot_lifetime) world.despawn(entity);
  });
}

}  // namespace metroidvania
