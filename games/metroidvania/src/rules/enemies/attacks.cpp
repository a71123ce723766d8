// How each kind of robot aims its attack, and carries it out.

#include "rules/combat/shots.hpp"
#include "rules/enemies/mind.hpp"
#include "rules/enemies/perils.hpp"
#include "rules/events.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

constexpr float deepest_mark = 10 * tile_size, deepest_leap = 6 * tile_size, dive_overshoot = 28;

void begin_recovery(Enemy& enemy) {
  enemy.lane.phase = AbilityPhase::recovery;
  enemy.lane.step = 0;
  enemy.velocity = {};
}

Vec2 kept_in_arena(const Mind& mind, Vec2 point) {
  if (!mind.has_arena()) return point;
  const Rect inside = mind.enemy.arena.grown(-tile_size / 2);
  return {clamp(point.x, inside.min.x, inside.max.x), point.y};
}

bool mark_leap(const Mind& mind, Vec2 quarry) {
  const std::optional<Vec2> ground = ground_under(mind.world, kept_in_arena(mind, quarry), deepest_leap);
  if (!ground) return false;
  // A roof would cut the leap short, perhaps over a pit.
  const float seconds = mind.common.leap_seconds, rise = mind.common.gravity * seconds * seconds / 8;
  const Vec2 crown = (mind.feet + *ground) / 2.f - Vec2(0, rise + mind.tuning.size.y);
  const bool roofed = solid_between(mind.world, mind.eye(), crown).has_value();
  if (roofed && !ground_under(mind.world, lerp(mind.eye(), quarry, 0.5f), 2.5f * tile_size)) return false;
  mind.enemy.mark = *ground;
  return true;
}

bool mark_shell(const Mind& mind, Vec2 quarry) {
  const std::optional<Vec2> ground = ground_under(mind.world, quarry, deepest_mark);
  if (ground) mind.enemy.mark = *ground;
  return ground.has_value();
}

/// The crawler's lunge, and the lancer's charge.
void rush(const Mind& mind) {
  Enemy& enemy = mind.enemy;
  const int facing = mind.body.facing;
  if (enemy.kind == EnemyKind::lancer && mind.last_move.wall == facing) {
    const Vec2 tip = mind.eye() + Vec2(mind.tuning.size.x / 2 * facing, 0), back(-facing, 0);
    enemy.velocity.x = 0;
    announce(mind.world, {Deed::wall_impact, mind.entity, tip, back, mind.tuning.rush_speed});
    return wound(mind.world, mind.entity, mind.common.crash, tip, back);
  }
  if (!has_way_ahead(mind)) return begin_recovery(enemy);
  enemy.velocity.x = mind.tuning.rush_speed * facing;
  swing(mind);
}

void leap(const Mind& mind) {
  Enemy& enemy = mind.enemy;
  const float seconds = mind.common.leap_seconds;
  if (enemy.lane.step == 0) {
    enemy.velocity = (enemy.mark - mind.feet) / seconds - Vec2(0, mind.common.gravity * seconds / 2);
  } else if (mind.last_move.grounded) {
    return begin_recovery(enemy);
  }
  if (mind.last_move.ceiling) enemy.velocity.y = std::max(enemy.velocity.y, 0.f);
  // With the ground lower than it reckoned on, it drops on its mark rather than sail past.
  if ((enemy.mark.x - mind.feet.x) * mind.body.facing <= 0) enemy.velocity.x = 0;
  swing(mind);
}

void dive(const Mind& mind) {
  Enemy& enemy = mind.enemy;
  const bool stopped = enemy.lane.step > 0 && !mind.last_move.hits.empty();
  if (stopped || dot(enemy.mark - mind.eye(), enemy.aim) <= 0) return begin_recovery(enemy);
  enemy.velocity = enemy.aim * mind.tuning.rush_speed;
  swing(mind);
}

}  // namespace

bool take_aim(const Mind& mind, Vec2 quarry) {
  Enemy& enemy = mind.enemy;
  if (enemy.kind != EnemyKind::mortar && !has_clear_line(mind, quarry)) return false;
  enemy.aim = quarry == mind.eye() ? Vec2(mind.body.facing, 0) : direction(quarry - mind.eye());
  switch (enemy.kind) {
    case EnemyKind::crawler:
    case EnemyKind::lancer:
      return mind.last_move.grounded;
    case EnemyKind::leaper:
      return mind.last_move.grounded && mark_leap(mind, quarry);
    case EnemyKind::wisp:
      enemy.perch = mind.feet;
      enemy.mark = kept_in_arena(mind, quarry + enemy.aim * dive_overshoot);
      return distance(mind.eye(), quarry) <= mind.tuning.sight;
    case EnemyKind::mortar:
      return mark_shell(mind, quarry);
    default:
      return true;
  }
}

void carry_out_attack(const Mind& mind) {
  const Enemy& enemy = mind.enemy;
  const Force& force = mind.tuning.attack.force;
  const bool begins = enemy.lane.entered(AbilityPhase::active);
  if (begins) announce(mind.world, {Deed::struck, mind.entity, mind.eye(), enemy.aim});
  switch (enemy.kind) {
    case EnemyKind::crawler:
    case EnemyKind::lancer:
      return rush(mind);
    case EnemyKind::leaper:
      return leap(mind);
    case EnemyKind::wisp:
      return dive(mind);
    case EnemyKind::mortar:
      if (begins) lob(mind.world, mind.entity, mind.feet - Vec2(0, mind.tuning.size.y), enemy.mark, force);
      return;
    default:
      if (mind.tuning.shot_speed == 0) return swing(mind);
      if (!begins) return;
      fire(mind.world, mind.entity, mind.eye(),
           {.team = Team::enemy, .velocity = enemy.aim * mind.tuning.shot_speed, .force = force});
  }
}

}  // namespace metroidvania
