#include "look/cast/puppet.hpp"

#include <reprise/ui/tags.hpp>

#include "look/staging.hpp"
#include "rules/boss/boss.hpp"
#include "rules/party/party.hpp"

namespace dungeon {
namespace {

/// A hero keeps facing an attack for this long, so that a stream of shots doesn't flicker with the walk.
constexpr float aim_held = 0.4f;
/// A longer move than this in one frame is a door, not a walk.
constexpr float longest_stride = 100;

Puppet* puppet_of(View& view, Entity actor) {
  Puppet* found = nullptr;
  view.each([&](Puppet& puppet) {
    if (puppet.actor == actor) found = &puppet;
  });
  return found;
}

Vec2 gaze_wanted(const World& world, const Puppet& puppet) {
  if (world.has<Hero>(puppet.actor)) return heading_of(puppet.aim);
  if (const Boss* boss = world.find<Boss>(puppet.actor); boss && boss->act != BossAct::open) return boss->heading;
  const Entity prey = nearest_hero(world, puppet.at);
  return prey ? direction(place_of(world, prey) - puppet.at) : Vec2(0, 1);
}

void animate_puppet(Puppet& puppet, const World& world, float seconds) {
  for (float* timer :
       {&puppet.clock, &puppet.since_attack, &puppet.since_swap, &puppet.since_hurt, &puppet.since_glance}) {
    *timer += seconds;
  }
  const Vec2 at = drawn_pose(world, puppet.actor).at;
  if (seconds > 0 && distance(at, puppet.at) < longest_stride) {
    puppet.velocity = damp(puppet.velocity, (at - puppet.at) / seconds, 18, seconds);
    puppet.stride += distance(at, puppet.at) * 0.1f;
  }
  puppet.at = at;

  if (const Hero* hero = world.find<Hero>(puppet.actor); hero && puppet.since_attack > aim_held) {
    puppet.aim = hero->facing;
  }
  puppet.gaze = damp(puppet.gaze, gaze_wanted(world, puppet), 22, seconds);
  if (puppet.since_hurt > 0.35f) {
    puppet.shown_health = approach(puppet.shown_health, world.get<Health>(puppet.actor).share(), seconds * 0.7f);
  }
}

/// Two heroes wear their names, except in a fight, where a tag would hide what is coming.
void tag_hero(View& view, Entity entity, const Puppet& puppet, const World& world) {
  const Hero* hero = world.find<Hero>(puppet.actor);
  if (hero == nullptr) return;
  const bool at_ease = world.resource<Floor>().here().cleared || world.has<Fallen>(puppet.actor);
  if (at_ease && is_party(world) && world.resource<Run>().phase == Phase::playing &&
      staging_of(view).slide_left() == 0) {
    view.add(entity, Transform::at(puppet.at), NameTag{.text = liveries[hero->seat].name, .lift = 38});
  } else if (view.has<NameTag>(entity)) {
    view.remove<NameTag>(entity);
  }
}

}  // namespace

void animate_puppets(View& view, const World& world, const Time& time) {
  world.each<With<Body>>([&](Entity actor) {
    if (puppet_of(view, actor) != nullptr) return;
    view.spawn(Puppet{.actor = actor, .at = place_of(world, actor), .clock = 0.5f + actor.index() * 0.73f});
  });
  view.each([&](Entity entity, Puppet& puppet) {
    if (world.has<Body>(puppet.actor)) {
      puppet.calm = staging_of(view).calm;
      animate_puppet(puppet, world, time.frame_dt);
      tag_hero(view, entity, puppet, world);
    } else {
      view.despawn(entity);
    }
  });
}

void cue_puppets(View& view, Reader<Attacked> attacks, Reader<WeaponSwapped> swaps, Reader<HeroHurt> wounds,
                 Reader<EnemyHurt> hits, Reader<BlowGlanced> glances) {
  const auto cue = [&](Entity actor, float Puppet::* timer) {
    if (Puppet* puppet = puppet_of(view, actor)) puppet->*timer = 0;
  };
  for (const Attacked attack : attacks) {
    cue(attack.hero, &Puppet::since_attack);
    if (Puppet* puppet = puppet_of(view, attack.hero)) puppet->aim = attack.aim;
  }
  for (const WeaponSwapped swap : swaps) cue(swap.hero, &Puppet::since_swap);
  for (const HeroHurt wound : wounds) cue(wound.hero, &Puppet::since_hurt);
  for (const EnemyHurt hit : hits) cue(hit.enemy, &Puppet::since_hurt);
  for (const BlowGlanced glance : glances) cue(glance.enemy, &Puppet::since_glance);
}

}  // namespace dungeon
