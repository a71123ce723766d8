#include "rules/world/section.hpp"

#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"

namespace metroidvania {

void clear_section(World& world) {
  world.each<With<InSection>>([&](Entity entity) { world.despawn(entity); });
}

bool is_lost(const World& world, Vec2 feet) {
  return feet.y > world.resource<Section>().bounds.max.y + standing_size.y;
}

Entity terminal_at(const World& world, Vec2 feet) {
  constexpr Vec2 reach{40, 16};
  Entity found;
  world.each<With<Terminal>>([&](Entity terminal, const Transform& transform) {
    if (Rect::around(transform.xy(), reach).contains(feet)) found = terminal;
  });
  return found;
}

void use_terminal(Hero& hero, Entity terminal) {
  const Vec2 feet = place_of(hero.world, terminal);
  hero.world.resource<Checkpoint>().feet = feet;
  rest(hero);
  announce(hero.world, {Deed::rested, terminal, feet});
}

void rest(Hero& hero) {
  hero.body.health = hero.body.most_health;
  hero.energy.gain(hero.energy.most);
}

}  // namespace metroidvania
