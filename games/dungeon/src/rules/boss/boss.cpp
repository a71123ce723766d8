#include "rules/boss/boss.hpp"

#include "rules/enemies/enemies.hpp"
#include "rules/enemies/spawns.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/room.hpp"

namespace dungeon {
namespace {

/// One step of one boss.
struct BossTurn {
  World& world;
  const BossTuning& tuning;
  Entity entity;
  Boss& boss;
  Enemy& enemy;
  Transform& transform;
  const Health& health;

  void take() const {
    ++boss.steps;
    switch (boss.act) {
      case BossAct::waking:
        if (enemy.waking == 0) begin_string();
        break;
      case BossAct::winding_up:
        continue_wind_up();
        break;
      case BossAct::attacking:
        if (continue_attack()) end_attack();
        break;
      case BossAct::open:
        if (boss.steps >= tuning.opening || boss.health_at_opening - health.points >= tuning.damage_per_opening) {
          begin_string();
        }
        break;
    }
  }

  void begin(BossAct act) const {
    boss.act = act;
    boss.steps = 0;
  }

  void begin_string() const {
    world.add(entity, Warded{});
    boss.attacks_left = 1 + (health.most - health.points) / tuning.damage_per_extra_attack;
    begin_wind_up();
  }

  void begin_wind_up() const {
    // Never the same attack twice running.
    const int skip = world.random("boss").whole(1, 2);
    boss.attack = static_cast<BossAttack>((static_cast<int>(boss.attack) + skip) % 3);
    begin(BossAct::winding_up);
    aim();
    world.emit(BossWoundUp{boss.attack});
  }

  void continue_wind_up() const {
    // He can't take aim while he is being thrown.
    if (world.has<Knockback>(entity)) boss.steps = 0;
    const int steps_left = wind_up_steps(health, tuning) - boss.steps;
    if (steps_left >= tuning.aim_locked) aim();
    if (steps_left > 0) return;
    begin(BossAct::attacking);
    if (boss.attack == BossAttack::leap) world.add(entity, Airborne{});
  }

  void aim() const {
    const Vec2 at = transform.xy();
    const Entity hero = nearest_hero(world, at);
    const Vec2 prey = hero ? place_of(world, hero) : room_inside.center();
    if (prey != at) boss.heading = direction(prey - at);

    const Rect ground = room_inside.grown(-world.get<Body>(entity).width / 2);
    boss.target = glm::clamp(prey, ground.min, ground.max);
    if (boss.attack != BossAttack::charge) return;
    float run = length(ground.size());
    for (const int axis : {0, 1}) {
      const float wall = (boss.heading[axis] < 0 ? ground.min : ground.max)[axis];
      if (boss.heading[axis] != 0) run = std::min(run, (wall - at[axis]) / boss.heading[axis]);
    }
    boss.target = glm::clamp(at + boss.heading * run, ground.min, ground.max);
  }

  /// True when it is over.
  [[nodiscard]] bool continue_attack() const {
    if (boss.attack == BossAttack::charge) return charge();
    return boss.attack == BossAttack::leap ? leap() : burst();
  }

  /// It wounds by his ordinary touch.
  [[nodiscard]] bool charge() const {
    transform.set_xy(approach(transform.xy(), boss.target, tuning.charge_speed));
    if (transform.xy() != boss.target) return false;
    world.emit(BossStruck{BossAttack::charge, boss.target});
    return true;
  }

  [[nodiscard]] bool leap() const {
    const int steps_left = tuning.leap_flight - boss.steps;
    transform.set_xy(lerp(transform.xy(), boss.target, 1.f / (steps_left + 1)));
    if (steps_left > 0) return false;
    world.remove<Airborne>(entity);
    hurt_heroes(world, boss.target, tuning.leap_radius, world.resource<EnemyTuning>().boss.damage);
    world.emit(BossStruck{BossAttack::leap, boss.target});
    return true;
  }

  [[nodiscard]] bool burst() const {
    const int wave = (boss.steps - 1) / tuning.burst_interval;
    if (wave == tuning.burst_waves) return true;
    if ((boss.steps - 1) % tuning.burst_interval != 0) return false;
    // Each wave flies through the gaps of the last, so standing still is never safe.
    for (int ember = 0; ember < tuning.embers_per_wave; ++ember) {
      const Vec2 heading = rotated(boss.heading, (ember + wave / 2.f) * tau / tuning.embers_per_wave);
      world.spawn(Transform::at(transform.xy()), Interpolated{}, InRoom{}, Ember{heading * tuning.ember_speed});
    }
    world.emit(BossStruck{BossAttack::burst, transform.xy()});
    return false;
  }

  void end_attack() const {
    if (--boss.attacks_left > 0) {
      begin_wind_up();
      return;
    }
    begin(BossAct::open);
    world.remove<Warded>(entity);
    enemy.waiting = tuning.reel;
    boss.health_at_opening = health.points;
  }
};

}  // namespace

Entity spawn_boss(World& world, Vec2 at) {
  const Entity boss = spawn_enemy(world, EnemyKind::boss, at);
  world.add(boss, Boss{}, Warded{});
  return boss;
}

void direct_boss(World& world, const BossTuning& tuning) {
  world.each([&](Entity entity, Boss& boss, Enemy& enemy, Transform& transform, const Health& health) {
    // With nobody left to fight, he finishes what he began and stands.
    if (boss.act == BossAct::open && !nearest_hero(world, transform.xy())) return;
    BossTurn{world, tuning, entity, boss, enemy, transform, health}.take();
  });
}

void fly_embers(World& world, const BossTuning& tuning, const Floor& floor) {
  // His embers die with him, so a win is never followed by a wound.
  const bool boss_lives = !world.query<const Boss>().empty();
  world.each([&](Entity entity, const Ember& ember, Transform& transform) {
    transform.move(ember.velocity);
    if (!boss_lives || in_wall(floor.here(), transform.xy()) ||
        hurt_heroes(world, transform.xy(), tuning.ember_radius, tuning.ember_damage)) {
      world.despawn(entity);
    }
  });
}

}  // namespace dungeon
