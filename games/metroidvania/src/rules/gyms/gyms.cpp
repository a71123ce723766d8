#include "rules/gyms/gyms.hpp"

#include <utility>

#include "rules/enemies/enemies.hpp"
#include "rules/gyms/plans.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/run.hpp"
#include "rules/world/section.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

std::optional<Spawner> spawner_for(char letter) {
  constexpr std::string_view kinds = "dwftlc", fighters = "-WFTL-";
  if (const std::size_t at = kinds.find(letter); at != std::string_view::npos) return {{static_cast<EnemyKind>(at)}};
  if (letter == 'D') return {{EnemyKind::dummy, Temper::patrols}};
  const std::size_t at = fighters.find(letter);
  if (letter == '-' || at == std::string_view::npos) return {};
  return {{static_cast<EnemyKind>(at), Temper::fights}};
}

void furnish(World& world, char letter, Vec2 feet, Gym next) {
  constexpr int blink_steps = 90;
  const Vec2 middle = feet - Vec2(0, tile_size / 2);
  if (const std::optional<Spawner> spawner = spawner_for(letter))
    world.spawn(InSection{}, Transform::at(feet), *spawner);
  if (letter == 'o') spawn_anchor(world, middle);
  if (letter == '*') spawn_anchor(world, middle, {.blink_steps = blink_steps});
  if (letter == '+') world.spawn(InSection{}, Transform::at(feet), Terminal{});
  if (letter == '>') world.spawn(InSection{}, Transform::at(feet), Door{next});
}

}  // namespace

Vec2 lay_gym(World& world, Gym gym) {
  const GymPlan plan = plan_of(gym);
  const Gym next = world.resource<const Settings>().tour ? static_cast<Gym>((static_cast<int>(gym) + 1) % 3) : gym;
  clear_section(world);
  lay_terrain(world, plan.rows);
  Vec2 start{};
  for (int row = 0; row < std::ssize(plan.rows); ++row) {
    for (int column = 0; column < std::ssize(plan.rows[row]); ++column) {
      const Vec2 feet = Vec2(column + 0.5f, row + 1) * tile_size;
      if (plan.rows[row][column] == '@') start = feet;
      furnish(world, plan.rows[row][column], feet, next);
    }
  }
  for (const GymPlan::Platform& each : plan.platforms) {
    lay_platform(world, Rect::at(each.corner * tile_size, each.size * tile_size), each.travel * tile_size, each.speed,
                 each.one_way);
  }
  for (const auto& [at, text] : plan.signs) world.spawn(InSection{}, Transform::at(at * tile_size), Sign{text});
  for (CameraHint hint : plan.hints) {
    hint.area = {hint.area.min * tile_size, hint.area.max * tile_size};
    world.spawn(InSection{}, hint);
  }
  run_spawners(world);
  refresh_colliders(world);
  world.resource<Checkpoint>().feet = start;
  return start;
}

void open_gym(World& world) {
  world.resource<Run>().core.progression_events = Progression::complete();
  spawn_hero(world, lay_gym(world, world.resource<const Settings>().gym));
}

void use_doors(Hero& hero) {
  World& world = hero.world;
  std::optional<Gym> entered;
  world.each([&](const Transform& transform, const Door& door) {
    if (box_on(transform.xy(), Door::size).contains(hero.origin())) entered = door.leads_to;
  });
  const bool free = hero.motor.move != Move::dead && !world.resource<Arrival>().due;
  if (entered && free) send_hero(world, lay_gym(world, *entered), false);
}

void browse_gallery(Gallery& gallery, const Requests& requests) {
  if (std::exchange(gallery.last_intent, requests.intent.x) != requests.intent.x) gallery.state += requests.intent.x;
  if (requests.jump.pressed) gallery.facing = -gallery.facing;
}

}  // namespace metroidvania
