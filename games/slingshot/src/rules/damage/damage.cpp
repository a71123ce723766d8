#include "rules/damage/damage.hpp"

#include <reprise/action/timing.hpp>

#include "rules/birds/birds.hpp"
#include "rules/round/round.hpp"

namespace slingshot {
namespace {

void hurt(World& world, Entity victim, Vec2 at, float damage) {
  Health& health = world.get<Health>(victim);
  const float taken = std::min(damage, health.points);
  if (taken <= 0) return;
  health.points -= taken;
  add_score(world, 10 * static_cast<int>(taken * score_per_health / 10));
  world.emit(Hurt{victim, at, taken});
}

/// The point of a block or a crab that is nearest to `from`.
Vec2 nearest_point(const World& world, Entity entity, Vec2 from) {
  const Transform& transform = world.get<Transform>(entity);
  const Block* block = world.find<Block>(entity);
  if (!block || block->round) return transform.xy();
  const float angle = angle_z(transform.rotation);
  const Vec2 half = block->size / 2.f;
  return transform.xy() + rotated(min(max(rotated(from - transform.xy(), -angle), -half), half), angle);
}

/// A block that leans on a crab can't speed up to strike it, so it hands the knock on.
void pass_on(World& world, Entity block, Vec2 heading, float damage) {
  world.each([&](Entity entity, const Transform& transform, const Crab& crab) {
    const Vec2 point = nearest_point(world, block, transform.xy());
    if (distance(point, transform.xy()) > tuning_of(crab.kind).radius + touching_gap) return;
    hurt(world, entity, point, damage * passed_on_share * dot(heading, direction(transform.xy() - point)));
  });
}

float striking_mass(const World& world, Entity striker) {
  if (world.has<Land>(striker)) return land_striker;
  const Block* block = world.find<Block>(striker);
  if (block && block->round) return boulder_striker;
  return clamp(mass_of(world, striker), lightest_striker, heaviest_striker);
}

void strike(World& world, Entity striker, Entity victim, const CollisionHit2D& hit) {
  Health* health = world.find<Health>(victim);
  if (!health || health->points <= 0) return;
  const u64 now = world.time().step;
  if (health->last_striker == striker && now - health->struck_step < u64{steps_in(landing_seconds)}) return;
  health->last_striker = striker;
  health->struck_step = now;

  const Bird* bird = world.find<Bird>(striker);
  const Block* block = world.find<Block>(victim);
  float damage = (hit.speed - safe_speed) * striking_mass(world, striker);
  if (bird && block && block->stuff == tuning_of(bird->kind).favourite) damage *= favourite_factor;
  // The solver has just stopped a ram against a thing that is about to be gone, so give back what it had to spare.
  if (const Ram* ram = world.find<Ram>(striker); ram && damage > health->points) {
    const float spare = std::sqrt(1 - health->points / damage) * (bird ? bird_breakthrough_share : 1);
    Body2D& body = world.get<Body2D>(striker);
    body.velocity = ram->velocity * spare;
    body.spin = ram->spin * spare;
  }
  hurt(world, victim, hit.point, damage);
  if (block) pass_on(world, victim, victim == hit.b ? hit.normal : -hit.normal, damage);
}

void blast(World& world, Vec2 at) {
  world.each<With<Body2D>>([&](Entity entity, const Transform& transform) {
    const Vec2 point = nearest_point(world, entity, at);
    const float share = 1 - distance(point, at) / blast_radius;
    if (share <= 0) return;
    const float impulse = share * std::min(blast_impulse, fastest_blast_speed * mass_of(world, entity));
    apply_impulse(world, entity, direction(transform.xy() - at) * impulse, lerp(transform.xy(), point, 0.4f));
    if (world.has<Health>(entity)) hurt(world, entity, point, share * blast_damage);
  });
  hit_stop(world, blast_stop_seconds);
  world.emit(Blasted{at});
}

void remove_piece(World& world, Entity entity) {
  const Transform transform = world.get<Transform>(entity);
  if (const Block* block = world.find<Block>(entity)) {
    add_score(world, tuning_of(block->stuff).score);
    world.emit(BlockBroke{*block, transform.xy(), angle_z(transform.rotation)});
  } else if (const Crab* crab = world.find<Crab>(entity)) {
    add_score(world, tuning_of(crab->kind).score);
    world.emit(CrabBeaten{crab->kind, transform.xy()});
  }
  world.despawn(entity);
}

}  // namespace

void ready_rams(Query<Ram, const Body2D> rams) {
  rams.each([](Ram& ram, const Body2D& body) { ram = {body.velocity, body.spin}; });
}

void take_knocks(World& world, Reader<CollisionStart2D> starts, Reader<CollisionHit2D> hits) {
  for (const CollisionStart2D& start : starts) {
    land_bird(world, start.a);
    land_bird(world, start.b);
  }
  for (const CollisionHit2D& hit : hits) {
    if (hit.speed <= safe_speed || !world.alive(hit.a) || !world.alive(hit.b)) continue;
    world.emit(Knocked{hit.a, hit.b, hit.point, hit.speed});
    land_bird(world, hit.a);
    land_bird(world, hit.b);
    strike(world, hit.a, hit.b, hit);
    strike(world, hit.b, hit.a, hit);
  }
}

void burn_fuses(World& world) {
  world.each([&](Entity entity, Fuse& fuse) {
    if (--fuse.steps > 0) return;
    const Vec2 at = place_of(world, entity);
    remove_piece(world, entity);
    blast(world, at);
  });
}

void clear_wreckage(World& world) {
  world.each<With<Body2D>>([&](Entity entity, const Transform& transform) {
    const Health* health = world.find<Health>(entity);
    const Block* block = world.find<Block>(entity);
    if (transform.position.y < sea_level - 0.5f) {
      world.emit(Splashed{{transform.position.x, sea_level}});
      remove_piece(world, entity);
    } else if (health && health->points <= 0) {
      if (!block || block->stuff != Stuff::powder) return remove_piece(world, entity);
      if (!world.has<Fuse>(entity)) world.add(entity, Fuse{steps_in(keg_fuse_seconds)});
    }
  });
}

}  // namespace slingshot
