#include "rules/enemies/bosses.hpp"

#include <array>

#include "rules/combat/shots.hpp"
#include "rules/enemies/fight.hpp"
#include "rules/grapple/targets.hpp"
#include "rules/hero/tuning.hpp"

namespace metroidvania {

const BossTuning& boss_tuning(const World& world, EnemyKind kind) {
  const EnemyTuning::Fights& fights = world.resource<EnemyTuning>().fights;
  if (kind == EnemyKind::warden) return fights.warden;
  return kind == EnemyKind::dredger ? fights.dredger : fights.herald;
}

const BossAttackTuning& tuning_of(const World& world, BossAttack attack) {
  using Tuning = EnemyTuning::BossAttacks;
  constexpr std::array members{&Tuning::volley, &Tuning::sweep,      &Tuning::slam,   &Tuning::deploy,
                               &Tuning::surge,  &Tuning::bucket,     &Tuning::sludge, &Tuning::geysers,
                               &Tuning::fan,    &Tuning::live_floor, &Tuning::beams,  &Tuning::live_wall};
  return world.resource<EnemyTuning>().boss_attacks.*members[static_cast<int>(attack)];
}

bool turns_aside(World& world, Entity enemy, const Blow& blow, float multiplier, Vec2 at) {
  const Boss* boss = world.find<const Boss>(enemy);
  if (boss == nullptr) return false;
  // A shot has no striker.
  const bool bites = blow.striker || !boss_tuning(world, world.get<const Enemy>(enemy).kind).needs_blade;
  if (boss->exposed && multiplier > 0 && bites) return false;
  world.emit(Performed{Feat::turned_aside, enemy, at});
  return true;
}

bool is_dying(const World& world, Entity enemy) {
  const Boss* boss = world.find<Boss>(enemy);
  return boss != nullptr && boss->state == BossState::dying &&
         boss->steps < steps_in(world.resource<EnemyTuning>().dying_seconds);
}

Peril peril_of(const Fight& fight, PerilKind kind, float delay) {
  return {.kind = kind,
          .size = fight.move.size,
          .force = fight.move.force,
          .warning = steps_in(fight.move.timeline.windup + delay) + 1,
          .lasts = steps_in(fight.move.seconds)};
}

void send_waves(const Fight& fight, PerilKind kind, float delay) {
  for (const int side : {-1, 1}) {
    Peril wave = peril_of(fight, kind, delay);
    const float wall = side < 0 ? fight.boss.room.min.x : fight.boss.room.max.x;
    wave.velocity.x = fight.move.speed * side;
    wave.lasts = steps_in((abs(wall - fight.feet.x) + wave.size.x / 2) / fight.move.speed);
    lay_peril(fight.world, box_on({fight.feet.x, fight.floor()}, wave.size).center(), wave);
  }
}

void shoot(const Fight& fight, Vec2 way) {
  fire(fight.world, fight.entity, fight.eye(),
       {.team = Team::enemy, .velocity = way * fight.move.speed, .force = fight.move.force});
}

Vec2 weak_point_of_boss(const World& world, Entity entity) {
  constexpr float blade = 16, tether_slant = 80;
  const Boss& boss = world.get<Boss>(entity);
  const Enemy& enemy = world.get<Enemy>(entity);
  const Rect part = placed(world.get<Combatant>(entity).parts[0].box, place_of(world, entity), 1);
  const Vec2 middle = part.center();
  const int side = side_of(hero_middle(world).x - middle.x, -1);
  const float beside = middle.x + (part.size().x / 2 + blade) * side, standing = enemy.home.y - standing_size.y / 2;
  if (boss.state == BossState::dying || boss.room.size().x == 0) return {beside, standing};
  if (enemy.kind == EnemyKind::dredger) return {beside, boss.exposed ? part.max.y : standing};
  if (enemy.kind == EnemyKind::herald) {
    const float wall = hero_middle(world).x < boss.room.center().x ? boss.room.min.x : boss.room.max.x;
    return {boss.exposed ? beside : approach(wall, middle.x, standing_size.x / 2), middle.y};
  }
  if (world.get<GrappleTarget>(entity).enabled) return middle;
  return {boss.exposed ? beside : middle.x + tether_slant * side, standing};
}

}  // namespace metroidvania
