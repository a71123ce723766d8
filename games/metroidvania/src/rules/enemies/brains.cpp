#include "rules/enemies/brains.hpp"

#include <utility>

#include "rules/enemies/fight.hpp"
#include "rules/hero/hero.hpp"

namespace metroidvania {
namespace {

float hunt(const Mind& mind, Vec2 quarry) {
  Enemy& enemy = mind.enemy;
  int& facing = mind.body.facing;
  facing = side_of(quarry.x - mind.feet.x, facing);
  const float gap = abs(quarry.x - mind.feet.x);
  const bool rooted_in_arena = mind.has_arena() && mind.tuning.speed == 0;
  if (gap <= mind.tuning.reach || rooted_in_arena) {
    if (!enemy.lane.ready()) return 0;
    if (take_aim(mind, quarry)) {
      enemy.lane.start(mind.world, mind.tuning.attack.timeline);
      announce(mind.world, {Deed::began, mind.entity, mind.eye(), enemy.aim});
      return 0;
    }
  }
  return gap > tile_size && has_way_ahead(mind) ? mind.tuning.speed * facing : 0;
}

/// The speed along x that it wants.
float choose(Mind& mind) {
  Enemy& enemy = mind.enemy;
  int& facing = mind.body.facing;
  if (enemy.deciding > 0) {
    --enemy.deciding;
    return 0;
  }
  if (enemy.lane.busy() || enemy.temper == Temper::still) return 0;
  if (const std::optional<Vec2> quarry = quarry_of(mind)) return hunt(mind, *quarry);
  if (mind.tuning.speed == 0) return 0;
  const bool strayed = (mind.feet.x - enemy.home.x) * facing > mind.common.beat;
  if (strayed || !has_way_ahead(mind)) {
    facing = -facing;
    enemy.deciding = steps_per_second / 2;
    return 0;
  }
  return mind.tuning.speed / 2 * facing;
}

/// Each touch is a new attack, so only the hero's invulnerability spaces them.
void radiate(const Mind& mind) {
  const Entity hero = hero_of(mind.world);
  if (!hero) return;
  if (mind.enemy.touch == 0) mind.enemy.touch = new_attack(mind.world);
  const Blow blow{.team = Team::enemy,
                  .attack = mind.enemy.touch,
                  .area = box_on(mind.feet, mind.tuning.size),
                  .heading = Vec2(side_of(place_of(mind.world, hero).x - mind.feet.x, 1), 0),
                  .force = mind.tuning.aura,
                  .guardable = false};
  if (deliver(mind.world, blow, hero) != Verdict::ignored) mind.enemy.touch = 0;
}

void fall(Mind& mind) {
  Vec2& velocity = mind.enemy.velocity;
  if (mind.last_move.grounded && velocity.y > 0) velocity.y = 0;
  velocity.y = std::min(velocity.y + mind.common.gravity * step_seconds, mind.common.top_fall_speed);
}

void fly(Mind& mind, Pressure& pressure) {
  if (pressure.straight == 0) return fall(mind);
  if (--pressure.straight == 0) mind.enemy.velocity *= mind.world.resource<const GrappleTuning>().throws.kept_share;
}

/// A wisp comes down far enough to dive at what it hunts.
float hovering_height(const Mind& mind) {
  const std::optional<Vec2> quarry = mind.enemy.kind == EnemyKind::wisp ? quarry_of(mind) : std::nullopt;
  return quarry ? std::max(mind.enemy.home.y, quarry->y - mind.tuning.reach) : mind.enemy.home.y;
}

/// For those whose attack is a move. False if it leaves the body to the ordinary rules in this step.
bool steer_attack(Mind& mind) {
  Enemy& enemy = mind.enemy;
  const bool wisp = enemy.kind == EnemyKind::wisp;
  if (enemy.lane.active()) {
    if (!wisp) fall(mind);
    return true;
  }
  if (wisp && !enemy.lane.ready()) {
    const Vec2 back = clamp_length(5.f * (enemy.perch - mind.feet), 2 * mind.tuning.speed);
    enemy.velocity = enemy.lane.busy() ? Vec2(0) : back;
    return true;
  }
  // What is left of a rush must not carry it over an edge.
  if (enemy.velocity.x * mind.body.facing > 0 && !has_way_ahead(mind)) enemy.velocity.x = 0;
  return false;
}

void act(Mind& mind, const Pressure& pressure, bool broken) {
  Vec2& velocity = mind.enemy.velocity;
  const bool able = !pressure.reeling() && !broken;
  const float wanted = able ? choose(mind) : 0;
  if (able && mind.enemy.lane.active()) carry_out_attack(mind);
  // A parry or a wall may have stopped it just now.
  const bool rushes = able && mind.tuning.rush_speed > 0 && !pressure.reeling();
  if (rushes && steer_attack(mind)) return;
  velocity.x = approach(velocity.x, wanted, mind.common.friction * step_seconds);
  if (!mind.tuning.hovers || broken || pressure.landing > 0) return fall(mind);
  const float lift = able ? clamp(3 * (hovering_height(mind) - mind.feet.y), -mind.tuning.speed, mind.tuning.speed) : 0;
  velocity.y = approach(velocity.y, lift, mind.common.friction * step_seconds);
}

}  // namespace

void think(World& world) {
  const EnemyTuning& common = world.resource<const EnemyTuning>();
  world.each([&](Entity entity, const Transform& transform, Enemy& enemy, Combatant& body, Pressure& pressure,
                 const Posture& posture, const CommandedMotion& motion) {
    Mind mind{world, entity, transform.xy(), enemy, body, motion.result, tuning_of(world, enemy.kind), common};
    if (is_boss(enemy.kind)) return run_boss(mind, world.get<Boss>(entity));
    if (std::exchange(enemy.yields, false) || enemy.grasp != Grasp::none || body.health <= 0) return;
    enemy.lane.advance();
    if (mind.tuning.aura.damage > 0) radiate(mind);
    pressure.flying ? fly(mind, pressure) : act(mind, pressure, posture.broken > 0);
    if (mind.tuning.heft == Heft::fixed) return;
    const bool glides = enemy.kind == EnemyKind::wisp && !pressure.reeling();
    command_motion(world, entity, "brain",
                   glides ? MotionCommand::glide(enemy.velocity) : MotionCommand::move(enemy.velocity));
  });
  work_perils(world);
}

}  // namespace metroidvania
