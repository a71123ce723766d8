#include "rules/treasure/treasure.hpp"

#include "rules/hero/hero.hpp"
#include "rules/room/walls.hpp"

namespace dungeon {
namespace {

/// Always something new, until only hearts, which add up, are left to give.
Treasure choose_treasure(const Relics& relics, Random& random) {
  List<Treasure, treasures.size()> missing;
  for (const Treasure treasure : treasures) {
    if (!relics.has(treasure)) missing.push_back(treasure);
  }
  return missing.empty() ? Treasure::heart : random.pick(missing);
}

}  // namespace

void grant(World& world, Entity hero, Treasure treasure) {
  const TreasureTuning tuning = world.resource<TreasureTuning>();
  world.get<Relics>(hero).found.push_back(treasure);
  Health& health = world.get<Health>(hero);
  if (treasure == Treasure::heart) {
    health.most += tuning.heart_health;
    health.points = health.most;
  } else {
    health.points = std::min(health.points + tuning.heal, health.most);
  }
}

void open_chest(World& world, Floor& floor, const TreasureTuning& tuning) {
  if (!has_chest(floor.here())) return;
  const Vec2 chest = room_inside.center();
  const Entity hero = nearest_hero(world, chest);
  if (!hero || distance(place_of(world, hero), chest) > tuning.reach) return;
  floor.here().looted = true;
  const Treasure treasure = choose_treasure(world.get<Relics>(hero), world.random("treasure"));
  world.each<With<Hero>, Without<Fallen>>([&](Entity each) { grant(world, each, treasure); });
  world.emit(TreasureTaken{hero, treasure});
}

}  // namespace dungeon
