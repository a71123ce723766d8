#include "rules/combat/pressure.hpp"

#include <utility>

#include "rules/combat/energy.hpp"
#include "rules/combat/impact.hpp"
#include "rules/enemies/bosses.hpp"
#include "rules/events.hpp"
#include "rules/run/run.hpp"

namespace metroidvania {
namespace {

/// Of its speed, what a body keeps as it comes off a wall or another body.
constexpr float rebound_share = 0.25f;

void award_energy(World& world, int amount) {
  world.each(
      [&](Energy& energy) { energy.gain(static_cast<int>(std::round(amount * boost(world, Effect::energy_gain)))); });
}

void strain(World& world, Entity entity, float amount) {
  const CombatTuning::Posture& tuning = world.resource<const CombatTuning>().posture;
  Posture& posture = world.get<Posture>(entity);
  if (posture.limit == 0 || posture.broken > 0 || amount == 0) return;
  posture.strain = std::min(posture.strain + amount, posture.limit);
  posture.calm = steps_in(tuning.calm_seconds);
  if (posture.strain < posture.limit) return;
  posture.broken = steps_in(tuning.broken_seconds);
  world.get<Pressure>(entity).armour = 0;
  world.get<Enemy>(entity).lane.cancel();
  announce(world, {Deed::posture_broken, entity, middle_of(world, entity)});
}

void react(World& world, Entity entity, const Blow& blow, Vec2 at) {
  const CombatTuning::Pressure& tuning = world.resource<const CombatTuning>().pressure;
  Pressure& pressure = world.get<Pressure>(entity);
  Enemy& enemy = world.get<Enemy>(entity);
  const Heft heft = heft_of(world, entity);
  if (heft >= Heft::heavy) return;
  if (pressure.armour > 0) return announce(world, {Deed::shrugged, entity, at, blow.heading});

  // A blow too light to stop the world doesn't stop an attack either, or shots alone would lock an enemy down.
  if (blow.force.stop == Stop::none && enemy.lane.busy()) return;

  const float fresh = pow(tuning.stun_decay, std::min(pressure.hits++, 32));
  pressure.in_episode = true;
  pressure.stun = steps_in(std::max(blow.force.stun * fresh, std::min(blow.force.stun, tuning.least_stun)));
  enemy.lane.cancel();
  if (enemy.grasp != Grasp::none) return;

  const Vec2 push =
      blow.force.push * Vec2(side_of(blow.heading.x, 0), 1) * (heft == Heft::medium ? tuning.medium_share : 1);
  if (blow.force.launches && !pressure.launch_awarded) return launch(world, entity, push);
  enemy.velocity.x = push.x;
  pressure.straight = 0;
  if (pressure.flying) enemy.velocity.y = push.y > 0 ? push.y : -tuning.juggle_speed * fresh;
}

/// By the speed that it was given before the wall stopped it: afterwards there is none.
void judge_wall(World& world, Entity entity, Pressure& pressure, const CommandedMotion& motion) {
  const CombatTuning::Pressure& tuning = world.resource<const CombatTuning>().pressure;
  List<Hit2D, 8> hits = motion.result.hits;
  // A body that was already on the ground runs into nothing.
  if (motion.result.grounded && !hits.full())
    hits.push_back({.point = place_of(world, entity), .normal = motion.result.ground_normal});
  for (const Hit2D& hit : hits) {
    const float speed = -dot(motion.velocity, hit.normal);
    // Coming down is no impact, unless it was thrown down.
    const bool falls = hit.normal.y < -0.5f && pressure.straight == 0;
    if (falls || speed < tuning.impact_speed || std::exchange(pressure.wall_awarded, true)) continue;
    announce(world, {Deed::wall_impact, entity, hit.point, hit.normal, speed});
    wound(world, entity, boosted(world, tuning.wall_impact, Effect::throw_damage), hit.point, hit.normal);
  }
}

void follow_flight(World& world, Entity entity, Enemy& enemy, Pressure& pressure, const CommandedMotion& motion) {
  // Until a commit has used the launch, the last move says nothing of it.
  if (motion.velocity != enemy.velocity) return;
  judge_wall(world, entity, pressure, motion);
  const CharacterMove2D& move = motion.result;
  if (move.wall != 0) enemy.velocity.x *= -rebound_share;
  if (move.ceiling) enemy.velocity.y = 0;
  if (move.wall != 0 || move.ceiling || (move.grounded && motion.velocity.y > 0)) pressure.straight = 0;
  if (!move.grounded || pressure.straight > 0) return;
  pressure.flying = false;
  pressure.landing = steps_in(world.resource<const CombatTuning>().pressure.landing_seconds);
}

void recover(World& world, Entity entity, Enemy& enemy, Pressure& pressure) {
  const CombatTuning::Pressure& tuning = world.resource<const CombatTuning>().pressure;
  const bool armoured = pressure.launch_awarded || pressure.latches > 0 || pressure.hits >= tuning.armour_hits;
  pressure = {.armour = armoured ? steps_in(tuning.armour_seconds) : 0};
  enemy.deciding = tuning_of(world, enemy.kind).decision_steps;
  announce(world, {Deed::recovered, entity, middle_of(world, entity), {}, armoured ? 1.f : 0});
}

void settle_posture(Posture& posture, const CombatTuning::Posture& tuning) {
  if (posture.broken == 1) posture.strain = 0;
  count_down(posture.broken);
  count_down(posture.calm);
  if (posture.broken == 0 && posture.calm == 0) {
    posture.strain = approach(posture.strain, 0, tuning.recovery_rate * step_seconds);
  }
}

void collide(World& world, Entity first, Entity second) {
  const CombatTuning::Pressure& tuning = world.resource<const CombatTuning>().pressure;
  const Vec2 between = direction(middle_of(world, second) - middle_of(world, first));
  const auto approach_of = [&](Entity entity, Vec2 way) {
    const Pressure& pressure = world.get<const Pressure>(entity);
    return pressure.flying && !pressure.enemy_awarded ? dot(world.get<const CommandedMotion>(entity).velocity, way) : 0;
  };
  const float first_speed = approach_of(first, between), second_speed = approach_of(second, -between);
  if (std::max(first_speed, second_speed) < tuning.impact_speed) return;
  const bool first_owns = first_speed >= second_speed;
  const Entity owner = first_owns ? first : second, struck = first_owns ? second : first;
  const Vec2 heading = first_owns ? between : -between;
  const Vec2 at = (middle_of(world, first) + middle_of(world, second)) / 2.f;
  announce(world, {Deed::enemy_impact, owner, at, heading, std::max(first_speed, second_speed)});

  const Force force = boosted(world, tuning.enemy_impact, Effect::throw_damage);
  wound(world, owner, force, at, -heading);
  press(world, struck, {.attack = new_attack(world), .heading = heading, .force = force}, 1, at);
  world.get<Enemy>(owner).velocity *= -rebound_share;
  world.get<Pressure>(owner).straight = 0;
  for (const Entity each : {owner, struck}) {
    Pressure& pressure = world.get<Pressure>(each);
    pressure.enemy_awarded = pressure.in_episode;
  }
}

}  // namespace

void wound(World& world, Entity enemy, const Force& force, Vec2 at, Vec2 heading) {
  const bool broken = world.get<const Posture>(enemy).broken > 0;
  const float damage = force.damage * (broken ? world.resource<const CombatTuning>().posture.broken_damage : 1);
  float& health = world.get<Combatant>(enemy).health;
  health = std::max(0.f, health - damage);
  award_energy(world, force.energy);
  show_impact(world, enemy, force.stop);
  announce(world, {Deed::hit, enemy, at, heading, damage});
  strain(world, enemy, force.posture);
}

bool press(World& world, Entity enemy, const Blow& blow, float multiplier, Vec2 at) {
  if (turns_aside(world, enemy, blow, multiplier, at)) return false;
  const HitReceipt swing{blow.attack, blow.pulse};
  const bool first_part = std::exchange(world.get<Pressure>(enemy).last_blow, swing) != swing;
  Force force = blow.force;
  force.damage *= multiplier;
  if (!first_part) force.posture = force.energy = 0;
  wound(world, enemy, force, at, blow.heading);
  if (first_part) react(world, enemy, blow, at);
  return true;
}

void launch(World& world, Entity enemy, Vec2 velocity, float straight_seconds) {
  Pressure& pressure = world.get<Pressure>(enemy);
  world.get<Enemy>(enemy).velocity = velocity;
  pressure.in_episode = pressure.flying = true;
  pressure.straight = steps_in(straight_seconds);
  pressure.landing = 0;
  if (std::exchange(pressure.launch_awarded, true)) return;
  award_energy(world, world.resource<const CombatTuning>().pressure.launch_energy);
  announce(world, {Deed::launched, enemy, middle_of(world, enemy), direction(velocity), length(velocity)});
}

void bear_pressure(World& world) {
  const CombatTuning& tuning = world.resource<const CombatTuning>();
  world.each([&](Entity entity, Enemy& enemy, Pressure& pressure, Posture& posture, const CommandedMotion& motion) {
    if (enemy.grasp != Grasp::none) {
      // On the tether it gets nothing back. A broken posture runs down, and mends once it is let go.
      if (posture.broken > 1) --posture.broken;
      return;
    }
    for (int* timer : {&pressure.stun, &pressure.landing, &pressure.armour}) count_down(*timer);
    if (pressure.flying && !enemy.yields) follow_flight(world, entity, enemy, pressure, motion);
    settle_posture(posture, tuning.posture);
    if (pressure.in_episode && !pressure.reeling() && posture.broken == 0) recover(world, entity, enemy, pressure);
  });
}

void collide_enemies(World& world) {
  world.each([&](Entity flier, const Pressure& pressure) {
    if (!pressure.flying) return;
    world.each<With<Enemy>>([&](Entity other) {
      if (other == flier || !box_of(world, flier).overlaps(box_of(world, other))) return;
      // The lower id goes first, and so wins a tie.
      collide(world, std::min(flier, other), std::max(flier, other));
    });
  });
}

}  // namespace metroidvania
