// The colliders whose geometry is kept in the world.

#include <algorithm>

#include <reprise/content/tile_map.hpp>

#include "physics2d/simulation.hpp"

namespace reprise {
namespace {

using physics::State;
using physics::Terrain;

u32 keep_terrain(World& world, Terrain terrain) {
  auto& state = world.resource<State>();
  terrain.id = ++state.last_terrain;
  state.terrains.push_back(std::move(terrain));
  state.may_have_unused_terrain = true;
  return state.last_terrain;
}

Collider2D grid_collider(World& world, CellRange range, Vec2 cell, const std::function<TileShape(IVec2)>& shape_at,
                         const Surface2D& surface) {
  const IVec2 count = range.max - range.min;
  const u64 cells = static_cast<u64>(count.x) * static_cast<u64>(count.y);
  if (count.x < 0 || count.y < 0 || cells > Terrain::most_parts) {
    fail("Collider2D::tiles has a count of {} by {}, but a grid holds from 0 to {} cells. Split it into several.",
         count.x, count.y, Terrain::most_parts);
  }
  Terrain terrain{.first = range.min, .count = cells > 0 ? count : IVec2(0)};
  std::vector<TileShape>& shapes = terrain.cells.edit();
  for (int y = range.min.y; y < range.max.y; ++y) {
    for (int x = range.min.x; x < range.max.x; ++x) shapes.push_back(shape_at({x, y}));
  }
  return {.kind = Collider2D::Kind::tiles,
          .size = cell,
          .geometry = keep_terrain(world, std::move(terrain)),
          .surface = surface};
}

TileShape shape_named(std::string_view name) {
  for (const Enumerator& each : type_of<TileShape>().enumerators) {
    if (each.name == name) return static_cast<TileShape>(each.value);
  }
  return TileShape::solid;
}

TileShape flipped_as(Cell cell, TileShape shape) {
  if (shape < TileShape::slope_up) return shape;
  // The corner that a slope lacks, counted clockwise from the top left.
  int corner = static_cast<int>(shape) - static_cast<int>(TileShape::slope_up);
  if (cell.has(Cell::flip_diagonal)) corner = (4 - corner) % 4;
  if (cell.has(Cell::flip_x)) corner ^= 1;
  if (cell.has(Cell::flip_y)) corner = 3 - corner;
  return static_cast<TileShape>(static_cast<int>(TileShape::slope_up) + corner);
}

const Terrain& grid_of(const World& world, Entity entity) {
  const auto* collider = world.find<Collider2D>(entity);
  const bool has_tiles = collider != nullptr && collider->kind == Collider2D::Kind::tiles;
  const Terrain* terrain = has_tiles ? world.resource<State>().terrain(collider->geometry) : nullptr;
  if (terrain == nullptr || !terrain->is_whole()) {
    fail("{} has no tile collider. Give it one from Collider2D::tiles.", physics::name_of(world, entity));
  }
  return *terrain;
}

}  // namespace

Collider2D Collider2D::polyline(World& world, const std::vector<Vec2>& points, const Surface2D& surface) {
  if (points.size() < 2 || points.size() > Terrain::most_parts) {
    fail("Collider2D::polyline has {} points, but it needs from 2 to {}.", points.size(), Terrain::most_parts);
  }
  for (std::size_t at = 0; at < points.size(); ++at) {
    if (!(length(points[at]) <= 1e7f)) fail("A polyline's points[{}] must be numbers, within 10 million of 0.", at);
    if (at > 0 && distance(points[at], points[at - 1]) < 1e-3f) {
      fail("A polyline's points[{}] repeats the one before. Remove it.", at);
    }
  }
  return {.kind = Kind::polyline,
          .size = {},
          .geometry = keep_terrain(world, Terrain::polyline(points)),
          .surface = surface};
}

Collider2D Collider2D::heightfield(World& world, const std::vector<float>& heights, float width,
                                   const Surface2D& surface) {
  if (heights.size() < 2) fail("Collider2D::heightfield needs 2 heights or more.");
  if (!(width > 0 && width <= 1e7f)) fail("A heightfield's width must be a number above 0.");
  std::vector<Vec2> corners;
  for (const float height : heights) {
    if (!(abs(height) <= 1e7f)) fail("A heightfield's heights[{}] must be a number.", corners.size());
    const float share = static_cast<float>(corners.size()) / static_cast<float>(heights.size() - 1);
    corners.emplace_back((share - 0.5f) * width, height * -physics::down_of(world));
  }
  return polyline(world, corners, surface);
}

Collider2D Collider2D::tiles(World& world, IVec2 count, Vec2 cell, const std::function<TileShape(IVec2)>& shape_at,
                             const Surface2D& surface) {
  return grid_collider(world, {{}, count}, cell, shape_at, surface);
}

Collider2D Collider2D::tiles(World& world, const std::vector<std::string_view>& rows, float cell,
                             const Surface2D& surface) {
  std::size_t widest = 0;
  for (const std::string_view row : rows) widest = std::max(widest, row.size());
  const auto shape_at = [&](IVec2 place) {
    const std::string_view row = rows[place.y];
    // In the order of TileShape.
    const std::size_t found =
        static_cast<std::size_t>(place.x) < row.size() ? std::string_view(" #-/\\").find(row[place.x]) : 0;
    return found == std::string_view::npos ? TileShape::empty : static_cast<TileShape>(found);
  };
  return tiles(world, IVec2(widest, rows.size()), Vec2(cell), shape_at, surface);
}

Collider2D Collider2D::tiles(World& world, const TileMap& map, const MapLayer& layer, float cell,
                             const Surface2D& surface) {
  if (layer.kind != MapLayer::Kind::tiles || layer.layout.kind != TileLayout::Kind::orthogonal) {
    fail("The layer '{}' can't be a collider: Collider2D::tiles takes an orthogonal layer of tiles.", layer.name);
  }
  const bool has_values = !layer.values.bounds().empty();
  const auto shape_at = [&](IVec2 place) {
    const Cell found = (has_values ? layer.values : layer.cells).at(place);
    if (!found) return TileShape::empty;
    if (has_values) {
      const auto meaning = std::ranges::find(layer.meanings, found.id(), &MapLayer::Meaning::value);
      return meaning != layer.meanings.end() ? shape_named(meaning->name) : TileShape::solid;
    }
    const Tile* tile = map.tile(found);
    return tile != nullptr ? flipped_as(found, shape_named(tile->type)) : TileShape::solid;
  };
  // A Tilemap's `cell` is the width of one in the first tile layer of its level.
  int cell_pixels = layer.layout.cell_size.x;
  for (const MapLevel& level : map.levels) {
    if (std::ranges::none_of(level.layers, [&](const MapLayer& each) { return &each == &layer; })) continue;
    cell_pixels = std::ranges::find(level.layers, MapLayer::Kind::tiles, &MapLayer::kind)->layout.cell_size.x;
  }
  const float usual_scale = world.space() == Space::pixels2d ? 1 : 1 / 32.f;
  const float scale = cell != 0 ? cell / static_cast<float>(cell_pixels) : usual_scale;
  Surface2D placed = surface;
  placed.offset += layer.offset * Vec2(scale, scale * physics::down_of(world));
  const CellRange range = (has_values ? layer.values : layer.cells).bounds();
  return grid_collider(world, range.empty() ? CellRange{} : range, Vec2(layer.layout.cell_size) * layer.scale * scale,
                       shape_at, placed);
}

TileShape tile_at(const World& world, Entity tiles, IVec2 cell) { return grid_of(world, tiles).at(cell); }

void set_tile(World& world, Entity tiles, IVec2 cell, TileShape shape) {
  const Terrain& grid = grid_of(world, tiles);
  if (!grid.holds(cell)) {
    fail("{} has no cell {}, {}. Its grid is {} by {}, from {}, {}.", physics::name_of(world, tiles), cell.x, cell.y,
         grid.count.x, grid.count.y, grid.first.x, grid.first.y);
  }
  if (grid.at(cell) == shape) return;
  physics::Simulation simulation(world);
  State& state = simulation.state;
  state.terrains[&grid - state.terrains.data()].cells.edit()[grid.index_of(cell)] = shape;
  for (const physics::Shape& each : state.shapes.items()) {
    if (physics::is_terrain(each.collider) && each.collider.geometry == grid.id) simulation.stir(each.body);
  }
}

}  // namespace reprise
