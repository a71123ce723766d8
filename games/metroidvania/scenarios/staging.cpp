#include "staging.hpp"

#include <reprise/render2d/pose.hpp>

#include "rules/hero/arrival.hpp"
#include "rules/run/run.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {

Room::Room(World& staged) : world(staged) {
  clear_section(world);
  terrain({});
  hero_at(0, 0);
}

void Room::terrain(const std::vector<std::string_view>& rows, bool floor) const {
  constexpr IVec2 count{120, 60}, first{start.x / tile_size, start.y / tile_size};
  std::vector<std::string> grid(count.y, "#" + std::string(count.x - 2, ' ') + "#");
  if (floor) std::fill(grid.begin() + first.y, grid.end(), std::string(count.x, '#'));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    grid[first.y - rows.size() + row].replace(first.x, rows[row].size(), rows[row]);
  }
  world.each<With<Terrain>>([&](Entity old) { world.despawn(old); });
  lay_terrain(world, {grid.begin(), grid.end()});
}

void Room::hero_at(float x, float height) const {
  teleport(world, hero_of(world), spot(x, height));
  Arrival& arrival = world.resource<Arrival>();
  world.resource<Checkpoint>().feet = arrival.entrance = arrival.safe_ground = spot(x, height);
}

void Room::platform(const Rect& box, Vec2 travel, float speed, bool one_way) const {
  world.add(lay_platform(world, box, travel * Vec2(1, -1), speed, one_way), Label{"platform"});
}

Entity Room::enemy(const char* name, EnemyKind kind, float x, float height, Temper temper) const {
  const Entity made = spawn_enemy(world, kind, temper, spot(x, height));
  world.add(made, Label{name});
  return made;
}

Entity Room::anchor(const char* name, float x, float height, Anchor anchor) const {
  const Entity made = spawn_anchor(world, spot(x, height), anchor);
  world.add(made, Label{name});
  return made;
}

void Room::forget(Milestone milestone) const {
  auto& reached = world.resource<Run>().core.progression_events.reached;
  reached.erase(static_cast<int>(std::ranges::find(reached, milestone) - reached.begin()));
}

}  // namespace metroidvania
