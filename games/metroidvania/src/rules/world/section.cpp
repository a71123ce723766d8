#include "rules/world/section.hpp"

#include "rules/hero/hero.hpp"

namespace metroidvania {

void clear_section(World& world) {
  world.each<With<InSection>>([&](Entity entity) { world.despawn(entity); });
}

bool is_lost(const World& world, Vec2 feet) {
  return feet.y > world.resource<Section>().bounds.max.y + standing_size.y;
}

void rest(Hero& hero) {
  hero.body.health = hero.body.most_health;
  hero.energy.gain(hero.energy.most);
}

}  // namespace metroidvania
