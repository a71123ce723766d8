#include "rules/army/ways.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include <reprise/grid/paths.hpp>

namespace commander {
namespace {

constexpr float way_sample_spacing = 0.4f;
constexpr float way_walker_radius = 0.25f;

int samples_between(Vec2 from, Vec2 to) { return 1 + static_cast<int>(distance(from, to) / way_sample_spacing); }

/// Searches outward, ring by ring.
template <class Suits>
std::optional<IVec2> nearest_cell(const Ways& ways, Vec2 place, int most_rings, Suits suits) {
  const IVec2 middle = clamp(ways.cell_at(place), IVec2(0), ways.grid.size - 1);
  std::optional<IVec2> best;
  float least = std::numeric_limits<float>::max();
  for (int ring = 0; ring <= most_rings && static_cast<float>(ring - 1) * Field::height_spacing < least; ++ring) {
    for (int z = -ring; z <= ring; ++z) {
      for (int x = -ring; x <= ring; x += abs(z) == ring ? 1 : 2 * ring) {
        const IVec2 cell = middle + IVec2(x, z);
        if (!ways.grid.is_open(cell)) continue;
        const float gap = distance(ways.grid.center_of(cell), place);
        if (gap >= least || !suits(cell)) continue;
        least = gap;
        best = cell;
      }
    }
  }
  return best;
}

/// The open cell at which a walker joins the grid.
std::optional<IVec2> joining_cell(const Ways& ways, const Field& field, Vec2 from) {
  if (ways.is_open(from)) return ways.cell_at(from);
  const auto walks_to = [&](IVec2 cell) { return ways.is_straight(field, from, ways.grid.center_of(cell)); };
  const std::optional<IVec2> near = nearest_cell(ways, from, 4, walks_to);
  return near ? near : nearest_cell(ways, from, 16, [](IVec2) { return true; });
}

Vec2 nearest_in_region(const Ways& ways, Vec2 goal, IVec2 start) {
  const auto is_joined = [&](IVec2 cell) {
    return ways.regions[ways.grid.index_of(cell)] == ways.regions[ways.grid.index_of(start)];
  };
  if (ways.is_open(goal) && is_joined(ways.cell_at(goal))) return goal;
  const int rings = std::max(ways.grid.size.x, ways.grid.size.y);
  return ways.grid.center_of(nearest_cell(ways, goal, rings, is_joined).value_or(start));
}

/// Infinite through a blocked cell.
float cost_of_line(const Ways& ways, Vec2 from, Vec2 to, Berth berth) {
  const int samples = samples_between(from, to);
  int total = 0;
  for (int sample = 1; sample <= samples; ++sample) {
    const int cost = ways.grid.cost(ways.cell_at(lerp(from, to, static_cast<float>(sample) / samples)));
    if (cost == Grid::blocked) return any_cost;
    total += berth == Berth::wide ? cost : 1;
  }
  return static_cast<float>(total) * distance(from, to) / static_cast<float>(samples);
}

}  // namespace

float Ways::open_share(Vec2 from, Vec2 to) const {
  const int samples = samples_between(from, to);
  for (int sample = 1; sample <= samples; ++sample) {
    if (!is_open(lerp(from, to, static_cast<float>(sample) / samples))) return static_cast<float>(sample - 1) / samples;
  }
  return 1;
}

bool Ways::is_straight(const Field& field, Vec2 from, Vec2 to) const {
  const int samples = samples_between(from, to);
  bool been_outside = is_open(from), went_in = false;
  for (int sample = 1; sample <= samples; ++sample) {
    const Vec2 point = lerp(from, to, static_cast<float>(sample) / samples);
    if (is_open(point)) {
      if (went_in) return false;
      been_outside = true;
    } else {
      if (!field.walkable(point, way_walker_radius)) return false;
      went_in = been_outside;
    }
  }
  return true;
}

Vec2 Ways::nearest_to(const Field& field, Vec2 goal, Vec2 from) const {
  const std::optional<IVec2> start = joining_cell(*this, field, from);
  return start ? nearest_in_region(*this, goal, *start) : from;
}

Corners Ways::route(const Field& field, Vec2 from, Vec2 goal, Berth berth) const {
  // Sampling makes a line's cost a little uncertain.
  constexpr float leeway = 1;
  const std::optional<IVec2> start = joining_cell(*this, field, from);
  if (!start) return {from};
  goal = nearest_in_region(*this, goal, *start);
  Corners corners;
  if (!is_open(from)) from = corners.push_back(grid.center_of(*start));

  if (cost_of_line(*this, from, goal, berth) > distance(from, goal) + leeway) {
    const GridPath path = find_path(grid, *start, cell_at(goal)).value_or(GridPath{});
    Vec2 last = from;
    float winding = 0;
    for (const IVec2 cell : path.cells) {
      const Vec2 next = grid.center_of(cell);
      const float stride = distance(last, next) * static_cast<float>(grid.cost(cell));
      winding += stride;
      if (last != from && cost_of_line(*this, from, next, berth) > winding + leeway) {
        from = corners.push_back(last);
        if (corners.full()) return corners;
        winding = stride;
      }
      last = next;
    }
  }
  corners.push_back(goal);
  return corners;
}

}  // namespace commander
