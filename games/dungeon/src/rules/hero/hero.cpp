#include "rules/hero/hero.hpp"

#include <algorithm>

#include "rules/actions.hpp"
#include "rules/room/walls.hpp"
#include "rules/weapons/weapons.hpp"

namespace dungeon {

Entity spawn_hero(World& world, int seat, Vec2 at) {
  const HeroTuning tuning = world.resource<HeroTuning>();
  return world.spawn(Transform::at(at), Interpolated{}, Hero{.seat = seat}, Intent{}, Body{tuning.width},
                     Health{tuning.health, tuning.health}, Arms{}, Relics{});
}

Entity hero_in_seat(const World& world, int seat) {
  Entity found;
  world.each<Without<Fallen>>([&](Entity entity, const Hero& hero) {
    if (hero.seat == seat) found = entity;
  });
  return found;
}

Entity nearest_hero(const World& world, Vec2 to) {
  Entity nearest;
  float least = 0;
  world.each<With<Hero>, Without<Fallen>>([&](Entity hero, const Transform& transform) {
    const float away = distance(transform.xy(), to);
    if (nearest && away >= least) return;
    nearest = hero;
    least = away;
  });
  return nearest;
}

float walking_speed(const World& world, const Relics& relics) {
  return relics.has(Treasure::boots) ? world.resource<TreasureTuning>().boots_speed
                                     : world.resource<HeroTuning>().speed;
}

bool hurt_heroes(World& world, Vec2 center, float radius, int damage) {
  bool wounded = false;
  world.each<Without<Fallen>>([&](Entity entity, Hero& hero, Health& health, const Body& body) {
    const Vec2 at = place_of(world, entity);
    if (hero.invulnerable > 0 || distance(at, center) >= radius + body.width / 2) return;
    wounded = true;
    health.points = std::max(health.points - damage, 0);
    hero.invulnerable = world.resource<HeroTuning>().invulnerability;
    world.emit(HeroHurt{entity, at, damage});
    if (health.points > 0) return;
    world.add(entity, Fallen{});
    world.emit(HeroFell{entity, at});
  });
  return wounded;
}

void read_intents(Query<Hero, Intent, Maybe<const Fallen>> heroes, const Input& input, const Run& run,
                  const Pause& pause) {
  heroes.each([&](Hero& hero, Intent& intent, const Fallen* fallen) {
    intent = {};
    if (run.phase != Phase::playing || fallen != nullptr) return;
    intent.move = input.axis("move", hero.seat);
    if (intent.move != Vec2(0)) hero.facing = side_toward(intent.move);
    intent.swaps = pause.ending ? 0 : input.presses("swap", hero.seat);

    // A tap made during a pause would count as held for this one step.
    const auto holds = [&](Name button) {
      return input.held(button, hero.seat) && !(pause.ending && input.pressed(button, hero.seat));
    };
    const auto aimed = std::ranges::find_if(sides, [&](Side side) { return holds(attack_action(side)); });
    intent.attacks = aimed != sides.end() || holds("attack");
    intent.aim = aimed != sides.end() ? *aimed : hero.facing;
    if (const Vec2 stick = input.axis("aim", hero.seat); aimed == sides.end() && length(stick) > aim_threshold) {
      intent.attacks = true;
      intent.aim = side_toward(stick);
    }
  });
}

void recover_heroes(Query<Hero> heroes) {
  heroes.each([](Hero& hero) { count_down(hero.invulnerable); });
}

void walk(Query<Transform, const Intent, const Body, const Relics> heroes, const World& world, const Floor& floor) {
  heroes.each([&](Transform& transform, const Intent& intent, const Body& body, const Relics& relics) {
    transform.set_xy(slide(floor.here(), transform.xy(), body.width, intent.move * walking_speed(world, relics)));
  });
}

}  // namespace dungeon
