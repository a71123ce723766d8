#include "rules/hero/arrival.hpp"

#include <utility>

#include <reprise/camera.hpp>
#include <reprise/render2d/pose.hpp>

#include "rules/combat/impact.hpp"
#include "rules/combat/shots.hpp"
#include "rules/hero/hero.hpp"
#include "rules/hero/takeoff.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

void suffer_crush(Hero& hero) {
  const CombatTuning& tuning = hero.world.resource<const CombatTuning>();
  hero.announce(Deed::crushed);
  if (hero.motor.move == Move::dead) return send_hero(hero.world, hero.world.resource<Checkpoint>().feet, true);
  hero.tether.struck = true;
  hero.body.health = std::max(0.f, hero.body.health - tuning.crush_damage);
  hero.body.invulnerable = steps_in(tuning.invulnerable_seconds);
  show_impact(hero.world, hero.entity, Stop::heavy);
  send_hero(hero.world, hero.world.resource<Arrival>().entrance, false);
}

}  // namespace

void send_hero(World& world, Vec2 feet, bool rested) {
  auto& arrival = world.resource<Arrival>();
  arrival = {.due = true, .feet = feet, .rested = rested, .entrance = feet};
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
  // An arrival point always has room to stand, so the clearance test has no say.
  set_stance(hero, Stance::standing);
  if (arrival.rested) rest(hero);
  world.each<With<Shot>>([&](Entity shot) { world.despawn(shot); });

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
}

void mind_fates(Hero& hero, const Reader<Crushed>& crushes, const Reader<LoadRun>& loads) {
  World& world = hero.world;
  const bool dead = hero.motor.move == Move::dead;
  if (!dead && (hero.body.health <= 0 || is_lost(world, hero.feet))) kill(hero);
  for (const Crushed crush : crushes) {
    if (crush.entity == hero.entity) suffer_crush(hero);
  }
  if (dead && hero.motor.left == 0) send_hero(world, world.resource<Checkpoint>().feet, true);
  for (const LoadRun& run : loads) {
    world.set_resource(run.checkpoint);
    world.set_resource(run.progression);
    send_hero(world, run.checkpoint.feet, true);
  }
}

}  // namespace metroidvania
