// The Warden flies behind a shield, which only the tether brings down.

#include "rules/enemies/fight.hpp"
#include "rules/hero/hero.hpp"

namespace metroidvania {
namespace {

constexpr float volley_distance = 100, sweep_distance = 170, sweep_height = 4, reel_contact = 42;

Vec2 warden_station(const Fight& fight) {
  const float width = fight.tuning.size.x + tile_size, aloft = fight.floor() - fight.manner.height;
  if (fight.boss.exposed) return {fight.feet.x, fight.floor()};
  if (fight.boss.attack == BossAttack::slam) return {fight.within(fight.quarry.x, width), aloft};
  const bool sweeps = fight.boss.attack == BossAttack::sweep;
  float offset = (sweeps ? sweep_distance : volley_distance) * side_of(fight.feet.x - fight.quarry.x, 1);
  if (abs(fight.within(fight.quarry.x + offset, width) - fight.quarry.x) < abs(offset) / 2) offset = -offset;
  return {fight.within(fight.quarry.x + offset, width), sweeps ? fight.floor() - sweep_height : aloft};
}

void warden_warns(const Fight& fight) {
  const BossAttackTuning& move = fight.move;
  fight.enemy.mark = {fight.feet.x, fight.floor()};
  if (fight.boss.attack == BossAttack::sweep) {
    const float end = fight.feet.x + move.speed * move.timeline.active * fight.body.facing;
    fight.enemy.mark.x = fight.within(end, fight.tuning.size.x + 2);
  } else if (fight.boss.attack == BossAttack::volley) {
    fight.enemy.lane.pulses = fight.count();
  } else if (fight.boss.attack == BossAttack::slam && fight.count() > 0) {
    send_waves(fight, PerilKind::shockwave, move.timeline.active);
  }
}

void ram(const Fight& fight, Vec2 heading) {
  deliver(fight.world, {.team = Team::enemy,
                        .attack = fight.enemy.lane.attack,
                        .area = box_on(fight.feet, fight.tuning.size).grown(-4),
                        .heading = heading,
                        .force = fight.move.force});
}

void deploy_drones(const Fight& fight) {
  World& world = fight.world;
  int wanted = fight.count();
  world.each<With<Minion>>([&](Entity) { --wanted; });
  for (int side = fight.body.facing; wanted > 0; --wanted, side = -side) {
    const Vec2 feet{fight.within(fight.feet.x + fight.move.size.x * side, 2 * tile_size), fight.feet.y - 12};
    const Entity drone = spawn_enemy(world, EnemyKind::drone, Temper::fights, feet, fight.enemy.arena);
    world.add(drone, Minion{});
    world.get<Enemy>(drone).deciding = wanted * steps_per_second;
    announce(world, {Deed::spawned, drone, feet});
  }
}

void warden_strikes(const Fight& fight) {
  Enemy& enemy = fight.enemy;
  const AbilityLane& lane = enemy.lane;
  const int length = lane.lengths[static_cast<int>(AbilityPhase::active)];
  switch (fight.boss.attack) {
    case BossAttack::volley:
      if (lane.step * lane.pulses % length < lane.pulses) shoot(fight, enemy.aim);
      return;
    case BossAttack::sweep:
      enemy.velocity.x = clamp((enemy.mark.x - fight.feet.x) / step_seconds, -fight.move.speed, fight.move.speed);
      if (abs(enemy.velocity.x) > 1) ram(fight, Vec2(fight.body.facing, 0));
      return;
    case BossAttack::slam:
      enemy.velocity.y = (fight.floor() - fight.feet.y) / (std::max(length - lane.step - 1, 1) * step_seconds);
      // From too nearly overhead for a guard.
      return ram(fight, Vec2(side_of(fight.quarry.x - fight.feet.x, fight.body.facing), 8));
    default:
      if (lane.step == 0) deploy_drones(fight);
  }
}

}  // namespace

Tactics warden_tactics() { return {warden_station, warden_warns, warden_strikes}; }

bool is_breached(const Fight& fight) {
  World& world = fight.world;
  const Rect shield = box_on(fight.feet, fight.tuning.size).grown(6);
  bool breached = false;
  world.each([&](Entity drone, Minion& minion, const Enemy& enemy, const Pressure& pressure, Combatant& body) {
    minion.slung = enemy.grasp != Grasp::none || (minion.slung && pressure.flying);
    if (!minion.slung || enemy.grasp != Grasp::none || !box_of(world, drone).overlaps(shield)) return;
    body.health = 0;
    breached = true;
  });
  const Tether& tether = world.get<const Tether>(hero_of(world));
  const bool reeling = tether.phase == TetherPhase::reel && tether.target == fight.entity;
  breached = breached || (reeling && distance(fight.quarry, grapple_point(world, fight.entity)) < reel_contact);
  // A slam that is cut short sends no waves.
  world.each([&](Entity entity, const Peril& peril) {
    if (breached && !peril.live()) world.despawn(entity);
  });
  return breached;
}

}  // namespace metroidvania
