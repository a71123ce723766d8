#include "maze.hpp"

#include <algorithm>
#include <numeric>

namespace tanks {

std::optional<Impact> ray_into(const Rect& box, Vec2 from, Vec2 heading, float reach) {
  Impact entry{-1e9f};
  for (int axis = 0; axis < 2; ++axis) {
    if (heading[axis] == 0 && (from[axis] < box.min[axis] || from[axis] > box.max[axis])) return {};
    if (heading[axis] == 0) continue;
    const float low = (box.min[axis] - from[axis]) / heading[axis], high = (box.max[axis] - from[axis]) / heading[axis];
    if (std::min(low, high) > entry.distance) entry = {std::min(low, high), axis == 0 ? Vec2(1, 0) : Vec2(0, 1)};
    reach = std::min(reach, std::max(low, high));
  }
  return entry.distance <= reach && reach > 0 ? std::optional(entry) : std::nullopt;
}

Maze Maze::make(Random& random) {
  std::vector<IVec2> joins, spare;
  for (int cell = 0; cell < cell_count; ++cell) {
    if ((cell + 1) % maze_size.x != 0) joins.emplace_back(cell, cell + 1);
    if (cell + maze_size.x < cell_count) joins.emplace_back(cell, cell + maze_size.x);
  }
  random.shuffle(joins);
  Maze maze;
  const auto open = [&](IVec2 join) {
    maze.neighbours[join.x].push_back(join.y), maze.neighbours[join.y].push_back(join.x);
  };
  // Opening a wall only between cells that aren't yet connected leaves a spanning tree.
  std::array<int, cell_count> region{};
  std::iota(region.begin(), region.end(), 0);
  for (const IVec2 join : joins) {
    const IVec2 regions{region[join.x], region[join.y]};
    regions.x == regions.y ? spare.push_back(join) : open(join);
    std::ranges::replace(region, regions.x, regions.y);
  }
  random.shuffle(spare);
  const auto wall = [&](Vec2 from, Vec2 to) { maze.walls.push_back(Rect{from, to}.grown(wall_thickness / 2)); };
  for (int at = 0; const IVec2 join : spare) {
    const Vec2 corner = center_of(join.x) + 0.5f;
    const bool removed = at++ < std::lround(walls_removed * static_cast<float>(spare.size()));
    removed ? open(join) : wall(corner - (join.y == join.x + 1 ? Vec2(0, 1) : Vec2(1, 0)), corner);
  }
  for (const Vec2 corner : {Vec2(maze_size.x, 0), Vec2(0, maze_size.y)}) wall({}, corner), wall(corner, maze_size);

  for (auto nearest = maze.steps_from(random.below(cell_count)); maze.starts.size() < 12;) {
    const auto steps = maze.steps_from(maze.starts.emplace_back(std::ranges::max_element(nearest) - nearest.begin()));
    for (int cell = 0; cell < cell_count; ++cell)
      nearest[cell] = maze.starts.size() == 1 ? steps[cell] : std::min(nearest[cell], steps[cell]);
  }
  return maze;
}

int Maze::cell_at(Vec2 point) {
  const IVec2 cell = clamp(point, Vec2(0), Vec2(maze_size - 1));
  return cell.y * maze_size.x + cell.x;
}

std::array<int, cell_count> Maze::steps_from(int cell) const {
  std::array<int, cell_count> steps{};
  List<int, cell_count> reached{cell};
  for (int at = 0; at < reached.size(); ++at) {
    for (const int next : neighbours[reached[at]]) {
      if (next != cell && steps[next] == 0) steps[reached.push_back(next)] = steps[reached[at]] + 1;
    }
  }
  return steps;
}

std::optional<Impact> Maze::cast(Vec2 from, Vec2 heading, float reach) const {
  std::optional<Impact> first;
  for (const Rect& wall : walls) {
    const auto impact = ray_into(wall.grown(shell_radius), from, heading, first ? first->distance : reach);
    // Rounding may leave a shell just inside a wall: it still bounces on its way in, and never on its way out.
    if (impact && impact->distance > -0.01f) first = {std::max(0.f, impact->distance - 1e-4f), impact->normal};
  }
  return first;
}

Vec2 Maze::clear_of_walls(Vec2 tank) const {
  for (const Rect& wall : walls) {
    const Vec2 away = tank - clamp(tank, wall.min, wall.max);
    if (length_squared(away) < tank_radius * tank_radius) tank += direction(away) * (tank_radius - length(away));
  }
  return tank;
}

}  // namespace tanks
