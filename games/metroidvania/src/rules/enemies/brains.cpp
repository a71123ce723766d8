#include "rules/enemies/brains.hpp"

#include <utility>

#include "rules/combat/shots.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

struct Mind {
  World& world;
  Entity entity;
  Vec2 feet;
  Enemy& enemy;
  Combatant& body;
  const CharacterMove& last_move;
  const EnemyKindTuning& tuning;
  const EnemyTuning& common;

  [[nodiscard]] Vec2 eye() const { return feet - Vec2(0, tuning.size.y / 2); }
};

/// The hero's middle, if this enemy would fight and can see it.
std::optional<Vec2> quarry_of(const Mind& mind) {
  const Entity hero = hero_of(mind.world);
  if (mind.enemy.temper != Temper::fights || !hero) return {};
  const Combatant& body = mind.world.get<const Combatant>(hero);
  const Vec2 middle = place_of(mind.world, hero) + body.parts[0].box.center();
  const bool level = mind.tuning.shot_speed > 0 || abs(middle.y - mind.eye().y) < mind.tuning.size.y;
  if (body.health <= 0 || !level || distance(middle, mind.eye()) > mind.tuning.sight) return {};
  return solid_between(mind.world, mind.eye(), middle) ? std::nullopt : std::optional(middle);
}

bool has_way_ahead(const Mind& mind) {
  if (mind.last_move.wall == mind.body.facing) return false;
  const Vec2 toe = mind.feet + Vec2((mind.tuning.size.x / 2 + 2) * mind.body.facing, -tile_size);
  return mind.tuning.hovers ||
         raycast(mind.world, toe, {0, 1}, 2.5f * tile_size, {.mask = layers(Layer::solid, Layer::one_way)});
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
  if (const std::optional<Vec2> quarry = quarry_of(mind)) {
    facing = side_of(quarry->x - mind.feet.x, facing);
    if (abs(quarry->x - mind.feet.x) > mind.tuning.reach) return has_way_ahead(mind) ? mind.tuning.speed * facing : 0;
    if (enemy.lane.start(mind.world, mind.tuning.attack.timeline)) {
      enemy.aim = *quarry == mind.eye() ? Vec2(facing, 0) : direction(*quarry - mind.eye());
      announce(mind.world, {Deed::began, mind.entity, mind.eye(), enemy.aim});
    }
    return 0;
  }
  if (mind.tuning.speed == 0) return 0;
  const bool strayed = (mind.feet.x - enemy.home.x) * facing > mind.common.beat;
  if (strayed || !has_way_ahead(mind)) {
    facing = -facing;
    enemy.deciding = steps_per_second / 2;
    return 0;
  }
  return mind.tuning.speed / 2 * facing;
}

void attack(const Mind& mind) {
  const AbilityLane& lane = mind.enemy.lane;
  const AbilityTuning& tuning = mind.tuning.attack;
  const bool begins = lane.entered(AbilityPhase::active);
  if (begins) announce(mind.world, {Deed::struck, mind.entity, mind.eye(), mind.enemy.aim});
  if (mind.tuning.shot_speed > 0) {
    const Shot shot{.team = Team::enemy, .velocity = mind.enemy.aim * mind.tuning.shot_speed, .force = tuning.force};
    if (begins) fire(mind.world, mind.entity, mind.eye(), shot);
    return;
  }
  deliver(mind.world, {.team = Team::enemy,
                       .attack = lane.attack,
                       .pulse = lane.pulse(),
                       .striker = mind.entity,
                       .area = placed(tuning.box, mind.feet, mind.body.facing),
                       .heading = Vec2(mind.body.facing, 0),
                       .force = tuning.force});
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

void act(Mind& mind, const Pressure& pressure, bool broken) {
  Vec2& velocity = mind.enemy.velocity;
  const bool able = !pressure.reeling() && !broken;
  const float wanted = able ? choose(mind) : 0;
  if (able && mind.enemy.lane.active()) attack(mind);
  velocity.x = approach(velocity.x, wanted, mind.common.friction * step_seconds);
  if (!mind.tuning.hovers || broken || pressure.landing > 0) return fall(mind);
  const float lift = able ? clamp(3 * (mind.enemy.home.y - mind.feet.y), -mind.tuning.speed, mind.tuning.speed) : 0;
  velocity.y = approach(velocity.y, lift, mind.common.friction * step_seconds);
}

}  // namespace

void think(World& world) {
  const EnemyTuning& common = world.resource<const EnemyTuning>();
  world.each([&](Entity entity, const Transform& transform, Enemy& enemy, Combatant& body, Pressure& pressure,
                 const Posture& posture, const CommandedMotion& motion) {
    if (std::exchange(enemy.yields, false) || enemy.grasp != Grasp::none || body.health <= 0) return;
    Mind mind{world, entity, transform.xy(), enemy, body, motion.result, tuning_of(world, enemy.kind), common};
    enemy.lane.advance();
    if (mind.tuning.aura.damage > 0) radiate(mind);
    pressure.flying ? fly(mind, pressure) : act(mind, pressure, posture.broken > 0);
    if (mind.tuning.heft != Heft::fixed) command_motion(world, entity, "brain", MotionCommand::move(enemy.velocity));
  });
}

}  // namespace metroidvania
