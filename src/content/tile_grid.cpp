#include <algorithm>

#include <reprise/content/tile_grid.hpp>
#include <reprise/core/error.hpp>

namespace reprise {
namespace {

constexpr int within_chunk = TileGrid::chunk_side - 1;

std::pair<int, int> chunk_key(IVec2 place) { return {place.y & ~within_chunk, place.x & ~within_chunk}; }
int chunk_index(IVec2 place) { return (place.y & within_chunk) * TileGrid::chunk_side + (place.x & within_chunk); }
std::size_t rest_of_row(IVec2 place) { return TileGrid::chunk_side - (place.x & within_chunk); }

}  // namespace

std::span<const Cell> TileGrid::row(IVec2 first) const {
  const auto chunk = chunks_.find(chunk_key(first));
  if (chunk == chunks_.end()) return {};
  return std::span(chunk->second).subspan(chunk_index(first), rest_of_row(first));
}

Cell TileGrid::at(IVec2 place) const {
  const std::span<const Cell> cells = row(place);
  return cells.empty() ? Cell() : cells[0];
}

void TileGrid::set_row(IVec2 first, std::span<const Cell> cells) {
  if (first != clamp(first, -furthest, furthest) || first.x + std::ssize(cells) - 1 > furthest) {
    fail("The cell {}, {} is too far out. Keep within {} cells of the origin.", first.x, first.y, furthest);
  }
  const auto has_tile = [](Cell cell) { return cell.id() != 0; };
  while (!cells.empty()) {
    const std::span part = cells.first(std::min(cells.size(), rest_of_row(first)));
    const int from = static_cast<int>(std::ranges::find_if(part, has_tile) - part.begin());
    const int to = static_cast<int>(part.rend() - std::find_if(part.rbegin(), part.rend(), has_tile));
    if (from < to) {
      const CellRange added{first + IVec2(from, 0), first + IVec2(to, 1)};
      bounds_ = bounds_.empty() ? added : CellRange{min(bounds_.min, added.min), max(bounds_.max, added.max)};
    }
    if (from < to || chunks_.contains(chunk_key(first))) {
      std::ranges::copy(part, chunks_[chunk_key(first)].begin() + chunk_index(first));
    }
    first.x += static_cast<int>(part.size());
    cells = cells.subspan(part.size());
  }
}

}  // namespace reprise
