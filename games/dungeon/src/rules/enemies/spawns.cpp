#include "rules/enemies/spawns.hpp"

#include "rules/boss/boss.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/room.hpp"

namespace dungeon {
namespace {

bool is_fair_place(const World& world, Vec2 at, Side entry, const SpawnTuning& tuning) {
  bool fair = distance(at, doorway(entry).center()) >= tuning.from_door;
  world.each<With<Hero>>([&](const Transform& hero) { fair &= distance(at, hero.xy()) >= tuning.from_hero; });
  world.each<With<Enemy>>([&](const Transform& other) { fair &= distance(at, other.xy()) >= tuning.from_each_other; });
  return fair;
}

Vec2 choose_place(const World& world, Side entry, const SpawnTuning& tuning, Random& random) {
  const Rect area = room_bounds.grown(-tuning.from_edge);
  for (int tried = 0; tried < tuning.tries; ++tried) {
    const float x = random.between(area.min.x, area.max.x);
    const float y = random.between(area.min.y, area.max.y);
    if (is_fair_place(world, {x, y}, entry, tuning)) return {x, y};
  }
  // As far from the heroes as the room allows.
  return area.center() - heading_of(entry) * area.size() / 2.f;
}

}  // namespace

Entity spawn_enemy(World& world, EnemyKind kind, Vec2 at) {
  const Breed breed = world.resource<EnemyTuning>().of(kind);
  return world.spawn(Transform::at(at), Interpolated{}, InRoom{}, Enemy{.kind = kind, .waking = breed.waking},
                     Body{breed.width}, Health{breed.health, breed.health});
}

void populate(World& world, RoomKind kind, Side entry) {
  if (kind == RoomKind::boss) spawn_boss(world, room_inside.center());
  if (kind != RoomKind::normal) return;

  const SpawnTuning tuning = world.resource<SpawnTuning>();
  Random& random = world.random("spawns");
  for (int left = random.whole(tuning.fewest, tuning.most); left > 0; --left) {
    const EnemyKind breed = random.chance(tuning.fast_chance) ? EnemyKind::fast : EnemyKind::normal;
    spawn_enemy(world, breed, choose_place(world, entry, tuning, random));
  }
}

}  // namespace dungeon
