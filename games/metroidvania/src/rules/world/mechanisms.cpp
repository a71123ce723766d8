#include <utility>

#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/slots.hpp"
#include "rules/world/encounters.hpp"
#include "rules/world/fixtures.hpp"
#include "rules/world/section.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

bool can_be_solid(MechanismKind kind) {
  using enum MechanismKind;
  return kind == flicker || kind == gate || kind == shutter || kind == breakable;
}

int flicker_half(const MechanismDef& def) { return std::max(1, steps_in(def.seconds)); }

int flicker_phase(const World& world, const MechanismDef& def) {
  const int period = 2 * flicker_half(def);
  return (static_cast<int>(world.time().step % period) + period - steps_in(def.delay) % period) % period;
}

bool should_be_on(const World& world, const MechanismDef& def) {
  switch (def.kind) {
    case MechanismKind::flicker:
      return flicker_phase(world, def) < flicker_half(def);
    case MechanismKind::gate:
      return !is_open(world, def.link);
    case MechanismKind::lever:
      return is_open(world, def.link);
    case MechanismKind::shutter:
      return world.resource<Roster>().encounter == def.link;
    case MechanismKind::breakable:
      return !has(world.resource<Run>().core.revealed_secrets, def.link);
    default:
      return true;
  }
}

Collider2D collider_of(const Mechanism& mechanism) {
  const bool one_way = mechanism.def.kind == MechanismKind::flicker;
  const u32 layer = mechanism.on ? layers(one_way ? Layer::one_way : Layer::solid) : 0;
  return Collider2D::box(mechanism.def.area.size(), {.one_way = one_way, .layer = layer});
}

void poison_enemies(World& world, const Rect& area) {
  world.each([&](const Transform& transform, const Enemy& enemy, Combatant& body, const Pressure& pressure) {
    const bool fell_in = pressure.in_episode || !tuning_of(world, enemy.kind).hovers;
    if (fell_in && tuning_of(world, enemy.kind).heft != Heft::fixed && area.contains(transform.xy() - Vec2(0, 2)))
      body.health = 0;
  });
}

void act_on(Hero& hero, Mechanism& mechanism) {
  World& world = hero.world;
  const MechanismDef& def = mechanism.def;
  const Rect body = box_on(hero.feet, size_of(hero.motor.stance));
  if (def.kind == MechanismKind::hazard) poison_enemies(world, def.area);
  if (hero.motor.move == Move::dead || world.resource<Arrival>().due || !def.area.grown(1).overlaps(body)) return;
  const bool underfoot = def.area.grown(1).overlaps(box_on(hero.feet, {standing_size.x, 2}));
  if (def.kind == MechanismKind::current && underfoot) hero.contacts.current += def.vector;
  if (def.kind == MechanismKind::hazard && def.area.grown(-1).overlaps(body)) {
    set_back(hero, world.resource<const RunTuning>().hazard_damage, world.resource<Arrival>().safe_ground);
  }
  if (def.kind == MechanismKind::spring && underfoot && hero.motor.velocity.y >= 0 && hero.motor.move != Move::reel) {
    fling(hero, {def.vector.x != 0 ? def.vector.x : hero.motor.velocity.x, def.vector.y});
    hero.contacts.grounded = false;
    mechanism.changed_step = world.time().step;
    hero.announce(Deed::bounced);
  }
}

/// Level ground of the section's own, with the whole foot on it, clear of all that would move or wound her.
bool stands_safely(const Hero& hero) {
  const World& world = hero.world;
  if (!hero.contacts.grounded || hero.motor.stance != Stance::standing || !world.has<Terrain>(hero.contacts.ground))
    return false;
  bool safe = true;
  for (const float side : {-10.f, 10.f}) {
    const IVec2 under(floor((hero.feet + Vec2(side, 4)) / tile_size));
    const TileShape shape = tile_at(world, hero.contacts.ground, under);
    safe = safe && (shape == TileShape::solid || shape == TileShape::one_way);
  }
  const Rect near = box_on(hero.feet, standing_size).grown(10);
  world.each([&](const Mechanism& each) {
    safe = safe && (each.def.kind == MechanismKind::lever || !each.def.area.overlaps(near));
  });
  world.each([&](const Slab& slab, const Shuttle& shuttle) {
    const Rect path{min(shuttle.from, shuttle.to) - slab.size / 2.f, max(shuttle.from, shuttle.to) + slab.size / 2.f};
    safe = safe && (slab.one_way || !path.overlaps(near));
  });
  return safe;
}

}  // namespace

bool is_open(const World& world, const Id& link) {
  const Run::Core& core = world.resource<Run>().core;
  return has(core.opened_shortcuts, link) || has(core.collected, link);
}

int steps_to_flicker(const World& world, const MechanismDef& def) {
  return flicker_half(def) - flicker_phase(world, def) % flicker_half(def);
}

void lay_mechanism(World& world, const MechanismDef& def) {
  if (def.kind == MechanismKind::platform) {
    lay_platform(world, def.area, def.vector, def.speed, def.one_way);
    return;
  }
  const Mechanism mechanism{def, should_be_on(world, def)};
  const Entity entity = world.spawn(InSection{}, Transform::at(def.area.center()), mechanism);
  if (can_be_solid(def.kind)) world.add(entity, collider_of(mechanism));
}

void work_mechanisms(Hero& hero) {
  World& world = hero.world;
  world.each([&](Entity entity, Mechanism& mechanism) {
    const bool on = should_be_on(world, mechanism.def);
    if (std::exchange(mechanism.on, on) != on) {
      mechanism.changed_step = world.time().step;
      if (can_be_solid(mechanism.def.kind)) world.get<Collider2D>(entity) = collider_of(mechanism);
    }
    act_on(hero, mechanism);
  });
  if (!world.resource<Arrival>().due && stands_safely(hero)) world.resource<Arrival>().safe_ground = hero.feet;
}

void break_walls(World& world, const Rect& struck) {
  world.each([&](const Mechanism& mechanism) {
    const MechanismDef& def = mechanism.def;
    if (def.kind != MechanismKind::breakable || !def.area.overlaps(struck)) return;
    if (!add_once(world.resource<Run>().core.revealed_secrets, def.link)) return;
    world.emit(News{News::Kind::secret, def.link});
    ask_for_autosave(world);
  });
}

}  // namespace metroidvania
