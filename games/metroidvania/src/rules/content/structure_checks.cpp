#include "rules/content/section_draft.hpp"

namespace metroidvania::authoring {
namespace {

/// In the order of TileShape.
constexpr std::array<std::string_view, 7> shape_names{"",           "solid",      "one_way",     "slope_up",
                                                      "slope_down", "ceiling_up", "ceiling_down"};

TileShape shape_of_tile(const TileMap& map, Cell cell) {
  using enum TileShape;
  const Tile* tile = map.tile(cell);
  const auto named = tile != nullptr ? std::ranges::find(shape_names, tile->type) : shape_names.end();
  if (named == shape_names.end()) return empty;
  const auto shape = static_cast<TileShape>(named - shape_names.begin());
  if (shape != slope_up && shape != slope_down) return shape;
  // Flipping a slope moves its filled corner.
  bool right = shape == slope_up;
  bool bottom = true;
  if (cell.has(Cell::flip_diagonal)) std::swap(right, bottom);
  right = right != cell.has(Cell::flip_x);
  bottom = bottom != cell.has(Cell::flip_y);
  return bottom ? (right ? slope_up : slope_down) : (right ? ceiling_down : ceiling_up);
}

/// How one cell's tile and collision disagree, if they do.
struct Mismatch {
  bool operator==(const Mismatch&) const = default;

  TileShape drawn{};
  TileShape collision{};
  int owner = 0;
};

/// Clears the patch of like mismatches that a cell is in, and returns how many cells it had.
int take_patch(std::vector<Mismatch>& cells, IVec2 size, IVec2 first) {
  const Mismatch like = cells[first.y * size.x + first.x];
  int count = 0;
  for (std::vector<IVec2> waiting{first}; !waiting.empty();) {
    const IVec2 cell = waiting.back();
    waiting.pop_back();
    if (clamp(cell, IVec2(0), size - 1) != cell || cells[cell.y * size.x + cell.x] != like) continue;
    cells[cell.y * size.x + cell.x] = {};
    ++count;
    for (const IVec2 step : {IVec2(1, 0), IVec2(-1, 0), IVec2(0, 1), IVec2(0, -1)}) waiting.push_back(cell + step);
  }
  return count;
}

void report_patch(const Mismatch& patch, IVec2 first, int count, const SectionDraft& draft, const Reporter& report) {
  const std::string where = count == 1 ? fmt::format("tile {}, {}", first.x, first.y)
                                       : fmt::format("{} tiles from {}, {}", count, first.x, first.y);
  const std::string_view drawn = shape_names[static_cast<u8>(patch.drawn)];
  const std::string_view collision = shape_names[static_cast<u8>(patch.collision)];
  if (patch.collision == TileShape::empty) {
    report.at("layer", "structure")(Fault::tile_without_collision,
                                    fmt::format("It is drawn as {} at {}, with no collision.", drawn, where),
                                    "Add the collision, or move the tiles to 'facade' or 'decor'.");
  } else if (patch.drawn == TileShape::empty) {
    report.at(draft.colliders[patch.owner])(Fault::collision_without_tile,
                                            fmt::format("'structure' has no tile of class {} at {}.", collision, where),
                                            "Paint the tiles, or take the collision away.");
  } else {
    report.at(draft.colliders[patch.owner])(Fault::wrong_collision,
                                            fmt::format("It is {} at {}, but is drawn as {}.", collision, where, drawn),
                                            "Change the tiles or the collision, so that they agree.");
  }
}

}  // namespace

void check_structure(const TileMap& map, const SectionDraft& draft, const Reporter& report) {
  const SectionDef& section = draft.section;
  const IVec2 size = section.size;
  std::vector<Mismatch> cells(section.shapes.size());
  for (const MapLayer& layer : map.level().layers) {
    if (layer.name != "structure") continue;
    layer.cells.each([&](IVec2 place, Cell cell) {
      if (clamp(place, IVec2(0), size - 1) == place) cells[place.y * size.x + place.x].drawn = shape_of_tile(map, cell);
    });
  }
  for (int index = 0; index < std::ssize(cells); ++index) {
    const TileShape collision = section.shapes[index];
    const Vec2 middle = (Vec2(index % size.x, index / size.x) + 0.5f) * tile_size;
    const bool agree =
        cells[index].drawn == collision || (collision == TileShape::empty && is_in_turned_solid(section, middle));
    cells[index] = agree ? Mismatch() : Mismatch{cells[index].drawn, collision, draft.owners[index]};
  }
  for (int index = 0; index < std::ssize(cells); ++index) {
    const Mismatch patch = cells[index];
    const IVec2 first(index % size.x, index / size.x);
    if (patch != Mismatch()) report_patch(patch, first, take_patch(cells, size, first), draft, report);
  }
}

}  // namespace metroidvania::authoring
