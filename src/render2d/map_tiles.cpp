// A map's tile layers.

#include <algorithm>

#include "render2d/map_painter.hpp"

namespace reprise::detail {
namespace {

/// How many cells a side of a layer one camera draws.
constexpr int widest_view = 2048;

/// Calls `visit(place, cell)` for the tiles in a range, from the back to the front.
template <class Visit>
void each_in_order(const TileGrid& grid, const TileLayout& layout, CellRange range, Visit visit) {
  const auto at = [&](int x, int y) {
    if (const Cell cell = grid.at({x, y})) visit(IVec2(x, y), cell);
  };
  const IVec2 last = range.max - 1;
  if (layout.kind == TileLayout::Kind::isometric) {
    for (int depth = range.min.x + range.min.y; depth <= last.x + last.y; ++depth) {
      for (int x = std::max(range.min.x, depth - last.y); x <= std::min(last.x, depth - range.min.y); ++x)
        at(x, depth - x);
    }
    return;
  }
  const bool square = layout.kind == TileLayout::Kind::orthogonal;
  for (int row = range.min.y; row <= last.y; ++row) {
    const int y = square && layout.upward ? last.y + range.min.y - row : row;
    if (square && layout.leftward) {
      for (int x = last.x; x >= range.min.x; --x) at(x, y);
    } else if (!square && layout.staggers_columns) {
      const int first_high = (range.min.x & 1) ^ static_cast<int>(layout.staggers_even);
      for (const int skipped : {first_high, 1 - first_high}) {
        for (int x = range.min.x + skipped; x <= last.x; x += 2) at(x, y);
      }
    } else {
      for (int x = range.min.x; x <= last.x; x = (x | (TileGrid::chunk_side - 1)) + 1) {
        const std::span<const Cell> cells = grid.row({x, y});
        for (int step = 0; step < std::min(static_cast<int>(cells.size()), range.max.x - x); ++step) {
          if (cells[step]) visit(IVec2(x + step, y), cells[step]);
        }
      }
    }
  }
}

}  // namespace

void MapPainter::join_range(CellRange added) {
  const auto meets = [&](const CellRange& each) {
    return !CellRange{max(each.min, added.min), min(each.max, added.max)}.empty();
  };
  for (auto met = std::ranges::find_if(ranges_, meets); met != ranges_.end();
       met = std::ranges::find_if(ranges_, meets)) {
    added = {min(met->min, added.min), max(met->max, added.max)};
    ranges_.erase(met);
  }
  ranges_.push_back(added);
}

float MapPainter::overhang_of(const Job& job) {
  const TileMap& map = job.map;
  if (const u64 now = gallery_.assets().revision(); std::exchange(assets_revision_, now) != now) overhangs_.clear();
  const auto [known, is_new] = overhangs_.try_emplace(&map, 0.f);
  if (!is_new) return known->second;
  for (const Tileset& tileset : map.tilesets) {
    Vec2 size = tileset.tile_size;
    for (const Tile& tile : tileset.tiles) {
      const bool is_whole_picture = tile.source == Rect() && (tile.picture.image || !tile.picture.name.empty());
      size = max(size, is_whole_picture ? Vec2(job.canvas.atlas().find(tile.picture).size) : tile.source.size());
    }
    // A hexagonal tile can stand on its corner.
    known->second = std::max(known->second, length(size) + length(tileset.offset));
  }
  return known->second;
}

void MapPainter::paint_cells(const Job& job) {
  const TileGrid& grid = job.layer.cells;
  const TileLayout& layout = job.layer.layout;
  if (grid.bounds().empty()) return;
  const float overhang = overhang_of(job);
  ranges_.clear();
  for (const Rect& area : job.areas) {
    CellRange range = layout.cells_in(area.grown(overhang));
    range = {max(range.min, grid.bounds().min), min(range.max, grid.bounds().max)};
    if (range.empty()) continue;
    const IVec2 size = range.max - range.min, excess = max(size - widest_view, 0);
    if (i64{size.x} * size.y > i64{widest_view} * widest_view) {
      gallery_.assets().warn(fmt::format(
          "Over {0} by {0} cells of the layer '{1}' are in view, and only the middle ones are drawn. Zoom in.",
          widest_view, job.layer.name));
      range = {range.min + excess / 2, range.max - (excess + 1) / 2};
    }
    join_range(range);
  }
  for (const CellRange& range : ranges_) {
    each_in_order(grid, layout, range, [&](IVec2 place, Cell cell) {
      const Rect box = layout.box(place);
      paint_tile(job, cell, {box.min.x, box.max.y}, job.style);
    });
  }
}

void MapPainter::paint_placed(const Job& job) {
  const Rect near = job.seen.grown(overhang_of(job));
  ImageStyle style = job.style;
  for (const PlacedTile& each : job.layer.placed) {
    if (!near.contains(each.position)) continue;
    const Art& art = gallery_.find(job.look.map, static_cast<int>(each.tile.id()));
    const float height =
        art.tileset != nullptr && art.tileset->fills_cell ? job.layer.layout.cell_size.y : art.piece.size.y;
    style.tint = job.style.tint.faded(each.opacity);
    paint_tile(job, each.tile, each.position + Vec2(0, height), style);
  }
}

void MapPainter::paint_tile(const Job& job, Cell cell, Vec2 bottom_left, const ImageStyle& style) {
  const Art& own = gallery_.find(job.look.map, static_cast<int>(cell.id()));
  const Vec2 own_size = own.piece.size;
  // Each frame of an animated tile is drawn at that tile's size.
  const Art& art = own.animated ? gallery_.shown(job.look.map, static_cast<int>(cell.id())) : own;
  const TileLayout& layout = job.layer.layout;
  const bool fills = art.tileset == nullptr || art.tileset->fills_cell;
  Vec2 size = fills ? Vec2(layout.cell_size) : own_size,
       scale = size == art.piece.size ? Vec2(1) : size * art.per_pixel;
  if (art.tileset != nullptr && art.tileset->keeps_proportions) scale = Vec2(std::min(scale.x, scale.y));
  const Vec2 flip{cell.has(Cell::flip_x) ? -1 : 1, cell.has(Cell::flip_y) ? -1 : 1};
  Affine turned{{scale.x * flip.x, 0}, {0, scale.y * flip.y}};
  if (layout.kind == TileLayout::Kind::hexagonal) {
    const int sixths = (cell.has(Cell::flip_diagonal) ? 1 : 0) + (cell.has(Cell::turn_120) ? 2 : 0);
    turned = Affine::of({}, static_cast<float>(sixths) * tau / 6) * turned;
  } else if (cell.has(Cell::flip_diagonal)) {
    turned = {{0, scale.x * flip.y}, {scale.y * flip.x, 0}};
    size = {size.y, size.x};
  }
  const Vec2 center =
      bottom_left + size * Vec2(0.5f, -0.5f) + (art.tileset != nullptr ? art.tileset->offset * scale : Vec2());
  turned.origin = center - turned.vector(art.piece.size / 2.f);
  if (!turned.bounds({{}, art.piece.size}).overlaps(job.seen)) return;
  sort_at(job, bottom_left);
  job.canvas.cutout(art.piece, turned, style);
}

}  // namespace reprise::detail
