// What the playtester knows of the dungeon: what counts as new ground, what must always be so, and how to win.

#include "lab.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/walls.hpp"

namespace dungeon {
namespace {

Entity first_hero(const World& world) { return world.query<const Hero>().first(); }

/// Where the hero is in the room, in squares of this size.
IVec2 hero_square(const World& world, Entity hero, float size) {
  return {(place_of(world, hero) - room_corner) / size};
}

int rooms_visited(const World& world) {
  int count = 0;
  for (const Room& room : world.resource<Floor>().rooms) count += room.visited ? 1 : 0;
  return count;
}

u64 novelty(const World& world) {
  const Run& run = world.resource<Run>();
  const Floor& floor = world.resource<Floor>();
  Hasher key;
  key.add(static_cast<u64>(run.phase));
  // Every restart lays a new floor, so telling them all apart would leave no end of new ground.
  key.add(run.restarts > 0 ? 1 : 0);
  key.add(floor.current);
  if (run.phase != Phase::playing) return key.value();

  const Entity hero = first_hero(world);
  const IVec2 square = hero_square(world, hero, 3 * tile_size);
  key.add(square.x);
  key.add(square.y);
  key.add(world.get<Health>(hero).points / 3);
  key.add(floor.here().cleared ? 1 : 0);
  key.add(world.query<const Enemy>().count());
  return key.value();
}

bool bodies_are_inside(const World& world) {
  const Room& room = world.resource<Floor>().here();
  bool inside = true;
  world.each<With<Body>>([&](const Transform& transform) { inside = inside && !in_wall(room, transform.xy()); });
  return inside;
}

bool health_is_in_bounds(const World& world) {
  bool bounded = true;
  world.each([&](const Health& health) { bounded = bounded && health.points >= 0 && health.points <= health.most; });
  return bounded;
}

/// The first floor, in half tiles.
std::optional<IVec2> map_square(const World& world) {
  const Entity hero = first_hero(world);
  if (!hero || world.resource<Run>().restarts > 0) return {};
  return world.resource<Floor>().here().cell * room_tiles * 2 + hero_square(world, hero, tile_size / 2);
}

}  // namespace

Playtest playtest() {
  return {.novelty = novelty,
          .invariants = {{"every body stays inside the room", bodies_are_inside},
                         {"health stays within its bounds", health_is_in_bounds}},
          .goals = {{"win", [](const World& world) { return world.resource<Run>().phase == Phase::won; }}},
          .statistics = {resource_probe<Run>("kills", "kills"),
                         field_probe<Health, With<Hero>>("health_left", "points"),
                         {"rooms_visited", rooms_visited}},
          .square = map_square};
}

}  // namespace dungeon
