#include <algorithm>
#include <set>

#include "import/tiled/patch.hpp"

namespace reprise::importing::tiled {
namespace {

IVec2 read_cell_pair(const Node& node, const char* x, const char* y, IVec2 fallback, int least) {
  return {node.whole(x, fallback.x, least, TileGrid::furthest), node.whole(y, fallback.y, least, TileGrid::furthest)};
}

void find_patches(const Extent& map, const Unfilled& layer, std::vector<Patch>& patches) {
  constexpr int lowest = -TileGrid::furthest;
  const Node& node = layer.node;
  const Node data = node.xml() ? node.with(node.xml().child("data")) : node;
  const Format format{data.text("encoding").substr(0, 15), data.text("compression").substr(0, 15)};
  const IVec2 origin = read_cell_pair(node, "x", "y", {}, lowest);
  const std::vector<Node> chunks = data.children("chunk", "chunks");
  for (const Node& each : chunks) {
    const Node chunk = each.named("chunk", fmt::format("{}, {}", each.text("x"), each.text("y")));
    patches.push_back({chunk, format, layer.index, origin + read_cell_pair(chunk, "x", "y", {}, lowest),
                       read_cell_pair(chunk, "width", "height", {}, 0)});
  }
  const bool has_text = data_text(data).find_first_not_of(blanks) != std::string_view::npos;
  if (!chunks.empty()) return;
  if (!has_text && !data.member("data") && !data.xml().child("tile")) {
    if (!map.infinite) node.warn("It has no data, so it is empty. Save it again from Tiled.");
    return;
  }
  patches.push_back({data, format, layer.index, origin + read_cell_pair(node, "startx", "starty", {}, lowest),
                     read_cell_pair(node, "width", "height", map.size, 0)});
}

/// Counts both the cells that would be decoded and those that the grids could make room for.
bool patches_fit(std::span<const Patch> patches) {
  constexpr int side = TileGrid::chunk_side;
  constexpr std::size_t most_chunks = TileMap::most_cells / side / side;
  std::set<std::tuple<std::size_t, int, int>> chunks;
  std::size_t cells = 0;
  for (const Patch& patch : patches) {
    const IVec2 first = patch.corner & -side, end = patch.corner + patch.size;
    if (std::min(first.x, first.y) < -TileGrid::furthest || std::max(end.x, end.y) > TileGrid::furthest) {
      patch.node.problem(fmt::format("It is too far out. Keep within {} cells of the origin.", TileGrid::furthest));
      return false;
    }
    cells += patch.area();
    for (int y = first.y; y < end.y && patch.area() > 0 && cells <= TileMap::most_cells; y += side) {
      for (int x = first.x; x < end.x && chunks.size() <= most_chunks; x += side) chunks.emplace(patch.layer, y, x);
    }
    if (cells > TileMap::most_cells || chunks.size() > most_chunks) {
      patch.node.problem(fmt::format("It takes the map past {} cells, in blocks of {} by {}. Split the map.",
                                     TileMap::most_cells, side, side));
      return false;
    }
  }
  return true;
}

}  // namespace

void read_cells(Reading& reading, const Extent& map, std::span<const Unfilled> layers, MapLevel& level) {
  std::vector<Patch> patches;
  for (const Unfilled& layer : layers) {
    if (level.layers[layer.index].kind == MapLayer::Kind::tiles) find_patches(map, layer, patches);
  }
  if (!patches_fit(patches)) return;
  for (const Patch& patch : patches) read_patch(reading, patch, level.layers[patch.layer].cells);
}

}  // namespace reprise::importing::tiled
