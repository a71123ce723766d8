// What the hero uses or picks up.

#include "rules/world/fixtures.hpp"

#include <utility>

#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/slots.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

constexpr Vec2 use_reach{40, 16};

struct TouchedBeacon {
  Entity beacon;
};

void take_checkpoint(Hero& hero, Entity entity) {
  World& world = hero.world;
  const Vec2 feet = place_of(world, entity);
  world.resource<Checkpoint>().feet = feet;
  rest(hero);
  announce(world, {Deed::rested, entity, feet});
  const auto* beacon = world.find<const Beacon>(entity);
  if (beacon == nullptr) return;
  Run::Core& core = world.resource<Run>().core;
  core.respawn = beacon->id;
  if (add_once(core.activated_checkpoints, beacon->id)) world.emit(News{News::Kind::checkpoint, beacon->id});
  ask_for_autosave(world);
}

void talk_to(World& world, const Person& person) {
  const Catalogue& catalogue = content_of(world).catalogue;
  const Character* character = find_id(catalogue.characters, person.id);
  const auto is_had = [&](const Id& reward) { return has(world.resource<const Run>().core.collected, reward); };
  if (character == nullptr) return;
  for (const Id& id : character->conversations) {
    const Conversation* each = find_id(catalogue.conversations, id);
    if (each == nullptr || !std::ranges::all_of(each->after, is_had) || std::ranges::any_of(each->until, is_had))
      continue;
    world.set_resource(Flow{.screen = Screen::dialogue, .conversation = id});
    return;
  }
}

}  // namespace

Entity usable_at(const World& world, Vec2 feet) {
  Entity found;
  const auto consider = [&](Entity entity, const Transform& transform) {
    if (Rect::around(transform.xy(), use_reach).contains(feet)) found = entity;
  };
  world.each<With<Person>>(consider);
  world.each<With<Terminal>>(consider);
  world.each([&](Entity entity, const Mechanism& mechanism) {
    const bool waits = mechanism.def.kind == MechanismKind::lever && !mechanism.on;
    if (waits && mechanism.def.area.grown(6).overlaps(box_on(feet, low_size))) found = entity;
  });
  return found;
}

void use(Hero& hero, Entity usable) {
  World& world = hero.world;
  if (const auto* person = world.find<const Person>(usable)) return talk_to(world, *person);
  if (const auto* lever = world.find<const Mechanism>(usable)) {
    add_once(world.resource<Run>().core.opened_shortcuts, lever->def.link);
    world.emit(News{News::Kind::shortcut, lever->def.link});
    return ask_for_autosave(world);
  }
  take_checkpoint(hero, usable);
  if (const auto* beacon = world.find<const Beacon>(usable))
    world.set_resource(Flow{.screen = Screen::terminal, .terminal = beacon->id});
}

void touch_fixtures(Hero& hero) {
  World& world = hero.world;
  if (hero.body.health <= 0) return;
  const Rect body = box_on(hero.feet, size_of(hero.motor.stance));
  world.each([&](Entity entity, const Transform& transform, const Collectible& collectible) {
    if (!box_on(transform.xy(), {16, 24}).overlaps(body)) return;
    grant(world, collectible.reward);
    world.despawn(entity);
  });
  Entity touched;
  world.each<With<Beacon>, Without<Terminal>>([&](Entity entity, const Transform& transform) {
    // Tall, so that a jump doesn't miss it.
    if (box_on(transform.xy(), {24, 96}).overlaps(body)) touched = entity;
  });
  if (std::exchange(world.resource<TouchedBeacon>().beacon, touched) == touched || !touched) return;
  Run::Core& core = world.resource<Run>().core;
  const Id id = world.get<const Beacon>(touched).id;
  // Coming back to life on one saves nothing, or a new game would at once take the place of an older run's autosave.
  const bool begins_here = id == core.respawn && distance(hero.feet, world.resource<Arrival>().entrance) < 1;
  begins_here ? void(add_once(core.activated_checkpoints, id)) : take_checkpoint(hero, touched);
}

}  // namespace metroidvania
