#include <algorithm>
#include <vector>

#include "rules/combat/attacks.hpp"
#include "rules/combat/tuning.hpp"
#include "rules/field/crowd.hpp"
#include "rules/field/field.hpp"

namespace commander {
namespace {

Quat pointing_along(Vec3 velocity) { return rotation_between({0, 0, -1}, direction(velocity)); }

/// The first enemy on the path, if the blow has a victim.
Blow blow_of_arrow(const World& world, const Arrow& arrow, Vec3 from, Vec3 to, std::vector<Entity>& near) {
  constexpr float widest_body = 0.5f;
  bodies_near(world, flat(from + to) / 2.f, distance(from, to) / 2 + bow_tuning::arrow_radius + widest_body, near);
  Blow blow;
  float nearest = 0;
  for (const Entity figure : near) {
    if (!are_enemies(arrow.team, world.get<Body>(figure).team) || figure == arrow.dodged_by) continue;
    const auto touch = sweep_blade({from, to}, {from, to}, bow_tuning::arrow_radius, hurt_capsule_of(world, figure));
    if (!touch || (world.alive(blow.victim) && distance_squared(from, touch->point) >= nearest)) continue;
    nearest = distance_squared(from, touch->point);
    blow = {.attacker = arrow.archer,
            .victim = figure,
            .move = arrow.archer == hero_of(world) ? Move::bow_loose : Move::shoot,
            .damage = arrow.damage,
            .point = touch->point,
            .way = direction(flat(arrow.velocity)),
            .by_arrow = true,
            .stagger_seconds = arrow.power_shot ? bow_tuning::power_stagger_seconds : 0};
  }
  return blow;
}

}  // namespace

Entity loose_arrow(World& world, Entity archer, Vec3 target, float damage) {
  using namespace bow_tuning;
  const Vec3 from = position_of(world, archer) + Vec3(0, nock_height, 0);
  const float speed = archer == hero_of(world) ? commander_arrow_speed : soldier_arrow_speed;
  const float seconds = std::max(distance(from, target) / speed, step_seconds);
  const Vec3 velocity = (target - from) / seconds + Vec3(0, gravity * seconds / 2, 0);
  const Entity arrow = world.spawn(
      Transform{.position = from, .rotation = pointing_along(velocity)},
      Arrow{.archer = archer, .team = world.get<Body>(archer).team, .velocity = velocity, .damage = damage});
  world.emit(ArrowLoosed{arrow, archer});
  return arrow;
}

void fly_arrows(World& world) {
  const Field& field = field_of(world);
  std::vector<Entity> near;
  world.each([&](Entity entity, Arrow& arrow, Transform& transform) {
    if (arrow.stuck > 0) {
      if (++arrow.stuck > bow_tuning::stuck_steps) world.despawn(entity);
      return;
    }
    const Vec3 from = transform.position, fall{0, -bow_tuning::gravity * step_seconds, 0};
    const Vec3 stride = (arrow.velocity + fall / 2.f) * step_seconds, way = direction(stride);
    const float whole = length(stride), height = from.y + stride.y - field.ground_at(flat(from + stride));
    float clear = field.clear_distance(from, way, whole);
    if (height < 0) clear = std::min(clear, field.ground_distance(from, way, whole));
    arrow.velocity += fall;
    arrow.stuck = clear < whole || height < 0 ? 1 : 0;
    transform.position = from + way * clear;
    transform.rotation = pointing_along(way);

    if (height > bow_tuning::highest_victim) return;
    const Blow blow = blow_of_arrow(world, arrow, from, transform.position, near);
    if (!world.alive(blow.victim)) return;
    if (strike(world, blow) == Contact::dodged) {
      arrow.dodged_by = blow.victim;
    } else {
      world.despawn(entity);
    }
  });
}

}  // namespace commander
