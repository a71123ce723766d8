#include "rules/hero/arrival.hpp"

#include <utility>

#include <reprise/camera.hpp>
#include <reprise/render2d/pose.hpp>

#include "rules/combat/impact.hpp"
#include "rules/combat/shots.hpp"
#include "rules/hero/hero.hpp"
#include "rules/hero/takeoff.hpp"
#include "rules/world/director.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

void respawn(World& world) {
  if (world.resource<const Section>().id.empty()) return send_hero(world, world.resource<Checkpoint>().feet, true);
  go_to_checkpoint(world, world.resource<const Run>().core.respawn);
}

}  // namespace

void send_hero(World& world, Vec2 feet, bool rested, int facing) {
  world.resource<Arrival>() = {
      .due = true, .feet = feet, .rested = rested, .entrance = feet, .safe_ground = feet, .facing = facing};
}

void set_back(Hero& hero, float damage, Vec2 feet) {
  World& world = hero.world;
  hero.tether.struck = true;
  hero.body.health = std::max(0.f, hero.body.health - damage * boost(world, Effect::damage_taken));
  hero.body.invulnerable = steps_in(world.resource<const CombatTuning>().invulnerable_seconds);
  show_impact(world, hero.entity, Stop::heavy);
  hero.announce(Deed::crushed);
  const Vec2 entrance = world.resource<Arrival>().entrance;
  send_hero(world, feet, false);
  world.resource<Arrival>().entrance = entrance;
}

bool arrive(Hero& hero) {
  World& world = hero.world;
  auto& arrival = world.resource<Arrival>();
  if (!std::exchange(arrival.due, false)) return false;
  interrupt(hero);
  forget_jump(hero);
  hero.motor = {.was_grounded = true};
  hero.contacts = {};
  hero.tether.moved_away = true;
  hero.body.facing = side_of(arrival.facing, hero.body.facing);
  // An arrival point always has room to stand, so the clearance test has no say.
  set_stance(hero, Stance::standing);
  if (arrival.rested) rest(hero);
  world.each<With<Shot>>([&](Entity shot) { world.despawn(shot); });

  // At once too, or the rest of this step would find her at her old place in the new section.
  place_body(world, hero.entity, arrival.feet);
  command_motion(world, hero.entity, "arrival", MotionCommand::place(arrival.feet));
  teleport(world, hero.entity);
  world.emit(CameraCut{});
  announce(world, {Deed::arrived, hero.entity, arrival.feet});
  return true;
}

void kill(Hero& hero) {
  interrupt(hero);
  hero.body.health = 0;
  hero.motor.move = Move::dead;
  hero.motor.left = steps_in(hero.tuning.death_seconds);
  hero.announce(Deed::died);
  pay_for_death(hero.world);
}

void mind_fates(Hero& hero, const Reader<Crushed>& crushes) {
  World& world = hero.world;
  // The hero is already on her way elsewhere.
  if (world.resource<Arrival>().due) return;
  const bool dead = hero.motor.move == Move::dead;
  bool crushed = false;
  for (const Crushed crush : crushes) crushed = crushed || crush.entity == hero.entity;
  if (dead) {
    if (crushed || hero.motor.left == 0) respawn(world);
  } else if (hero.body.health <= 0 || is_lost(world, hero.feet)) {
    kill(hero);
  } else if (crushed) {
    set_back(hero, world.resource<const CombatTuning>().crush_damage, world.resource<Arrival>().entrance);
  }
}

}  // namespace metroidvania
