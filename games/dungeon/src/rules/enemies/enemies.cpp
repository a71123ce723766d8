#include "rules/enemies/enemies.hpp"

#include "rules/hero/hero.hpp"
#include "rules/room/walls.hpp"

namespace dungeon {

bool strike(World& world, Entity target, const Blow& blow) {
  const Vec2 at = place_of(world, target);
  Enemy& enemy = world.get<Enemy>(target);
  enemy.hit_timer = blow.hit_timer;
  if (world.has<Warded>(target)) {
    world.emit(BlowGlanced{target, at, blow.heading});
    return false;
  }

  Health& health = world.get<Health>(target);
  health.points -= blow.damage;
  world.emit(EnemyHurt{target, at, blow});
  if (health.points <= 0) {
    world.emit(EnemyDied{enemy.kind, at, blow.heading});
    world.despawn(target);
  } else if (blow.knockback > 0) {
    world.add(target, Knockback{blow.heading, blow.knockback});
  }
  return true;
}

float wind_up(const World& world, Entity entity) {
  const Vec2 at = place_of(world, entity);
  const Entity hero = nearest_hero(world, at);
  if (!hero || world.has<Knockback>(entity) || world.has<Airborne>(entity)) return 0;

  const EnemyTuning& tuning = world.resource<EnemyTuning>();
  const Enemy& enemy = world.get<Enemy>(entity);
  const float touching = (world.get<Body>(entity).width + world.get<Body>(hero).width) / 2;
  const float walk = std::max(distance(at, place_of(world, hero)) - touching, 0.f) / tuning.of(enemy.kind).speed;
  const float steps_left = std::max<float>(enemy.waking + enemy.waiting + walk, world.get<Hero>(hero).invulnerable);
  return clamp01(1 - steps_left / tuning.wind_up);
}

void recover_enemies(Query<Enemy> enemies) {
  enemies.each([](Enemy& enemy) {
    count_down(enemy.waking);
    count_down(enemy.waiting);
    count_down(enemy.hit_timer);
  });
}

void knock_back(World& world, const EnemyTuning& tuning, const Floor& floor) {
  world.each([&](Entity entity, Knockback& knockback, Transform& transform, const Body& body) {
    if (knockback.strength <= tuning.weakest_knockback) {
      world.remove<Knockback>(entity);
      return;
    }
    const Vec2 motion = knockback.heading * (knockback.strength * tuning.knockback_speed);
    transform.set_xy(slide(floor.here(), transform.xy(), body.width, motion));
    knockback.strength *= tuning.knockback_decay;
  });
}

void chase(World& world, const EnemyTuning& tuning, const Floor& floor) {
  world.each<Without<Knockback, Warded>>([&](const Enemy& enemy, Transform& transform, const Body& body) {
    const Entity hero = nearest_hero(world, transform.xy());
    if (!hero || !enemy.active()) return;
    const Vec2 gap = place_of(world, hero) - transform.xy();
    const float closest = (body.width + world.get<Body>(hero).width) / 2 - tuning.deepest_overlap;
    if (length(gap) >= tuning.sight || length(gap) <= closest) return;
    transform.set_xy(slide(floor.here(), transform.xy(), body.width, direction(gap) * tuning.of(enemy.kind).speed));
  });
}

void touch(World& world, const EnemyTuning& tuning) {
  world.each<Without<Knockback, Airborne>>([&](Enemy& enemy, const Transform& transform, const Body& body) {
    if (enemy.active() && hurt_heroes(world, transform.xy(), body.width / 2, tuning.of(enemy.kind).damage)) {
      enemy.waiting = tuning.wait_after_touch;
    }
  });
}

}  // namespace dungeon
