#include "rules/birds/birds.hpp"

#include <reprise/render2d/pose.hpp>

#include "rules/damage/damage.hpp"

namespace slingshot {
namespace {

void split(World& world, Vec2 at, Vec2 velocity) {
  const Vec2 aside = perpendicular(direction(velocity)) * 2.1f * tuning_of(BirdKind::tern).radius;
  for (const float side : {-1.f, 1.f}) {
    const Entity twin = bird_prefab(BirdKind::tern).spawn(world, Transform::at(at + aside * side));
    set_flying(world, twin, rotated(velocity, side * split_radians));
    world.get<Bird>(twin).trick_used = true;
  }
}

}  // namespace

AnyPrefab bird_prefab(BirdKind kind) { return Prefab(InLevel{}, Bird{kind}, Interpolated{}); }

void set_flying(World& world, Entity bird, Vec2 velocity) {
  world.get<Bird>(bird).state = BirdState::flying;
  const BirdTuning tuning = tuning_of(world.get<Bird>(bird).kind);
  world.add(bird, Ram{velocity}, Body2D{.velocity = velocity, .mass = tuning.mass, .bullet = true},
            Collider2D::circle(tuning.radius, {.friction = 0.8f, .restitution = bird_bounce}));
}

void land_bird(World& world, Entity bird) {
  Bird* found = world.find<Bird>(bird);
  if (!found || found->state != BirdState::flying) return;
  found->state = BirdState::landed;
  world.get<Body2D>(bird).spin_damping = landed_spin_damping;
  if (found->kind == BirdKind::frigate && !found->trick_used) world.add(bird, Fuse{steps_in(frigate_fuse_seconds)});
}

int birds_in(const World& world, BirdState state) {
  int count = 0;
  world.each([&](const Bird& bird) { count += bird.state == state ? 1 : 0; });
  return count;
}

Entity bird_with_trick(const World& world) {
  Entity found;
  world.each([&](Entity entity, const Bird& bird) {
    if (!bird.trick_used && (bird.state == BirdState::flying || world.has<Fuse>(entity))) found = entity;
  });
  return found;
}

void use_tricks(World& world, const Input& input) {
  if (!input.pressed("fire") && !input.pressed("drag")) return;
  const Entity entity = bird_with_trick(world);
  if (!entity) return;
  Bird& bird = world.get<Bird>(entity);
  Vec2& velocity = world.get<Body2D>(entity).velocity;
  const Vec2 at = place_of(world, entity);
  bird.trick_used = true;
  world.emit(TrickUsed{bird.kind, at});
  switch (bird.kind) {
    case BirdKind::puffin:
      velocity = direction(velocity) * dash_speed;
      break;
    case BirdKind::tern:
      split(world, at, velocity);
      break;
    case BirdKind::pelican:
      velocity = {0, -plunge_speed};
      break;
    case BirdKind::frigate:
      world.add(entity, Fuse{});
      break;
  }
}

}  // namespace slingshot
