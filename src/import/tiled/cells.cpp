#include <algorithm>
#include <charconv>
#include <set>

#include "import/tiled/encoding.hpp"
#include "import/tiled/reading.hpp"

namespace reprise::importing::tiled {
namespace {

/// A finite layer's cells, or one chunk of an infinite one's.
struct Patch {
  Node node;
  /// What gives the encoding and the compression.
  Node format;
  std::size_t layer;
  IVec2 corner;
  IVec2 size;

  [[nodiscard]] i64 area() const { return i64{size.x} * size.y; }
};

/// Puts a patch's ids into a grid as they are decoded, a row at a time, and throws at the first one too many.
class PatchWriter {
 public:
  PatchWriter(Reading& reading, const Patch& patch, TileGrid& grid) : reading_(reading), patch_(patch), grid_(grid) {}

  void add(i64 id) {
    if (count_ == patch_.area()) refuse_count("more than that");
    if (id < INT32_MIN || id > UINT32_MAX) refuse_id();
    const Cell cell{static_cast<u32>(id)};
    if (cell && cell.id() != checked_) check(cell);
    row_.push_back(cell ? cell : Cell());
    if (std::ssize(row_) == patch_.size.x) flush();
    ++count_;
  }
  void add_byte(u8 byte) {
    partial_ = partial_ >> 8 | u32{byte} << 24;
    if (++bytes_ % 4 == 0) add(partial_);
  }
  void finish() const {
    if (count_ < patch_.area()) refuse_count(fmt::format("{}", count_));
    if (bytes_ % 4 != 0) refuse_count("more than that");
  }
  [[nodiscard]] bool is_full() const { return count_ == patch_.area(); }

  [[noreturn]] void refuse_id() const {
    if (is_full()) refuse_count("more than that");
    throw BadInput(fmt::format("Cell {}, {} isn't a tile's id. Make it a whole number from 0 to {}.", place().x,
                               place().y, UINT32_MAX));
  }

 private:
  [[nodiscard]] IVec2 place() const { return patch_.corner + IVec2(count_ % patch_.size.x, count_ / patch_.size.x); }
  void flush() {
    grid_.set_row({patch_.corner.x, place().y}, row_);
    row_.clear();
  }
  void check(Cell cell) {
    checked_ = cell.id();
    reading_.free_id = std::max(reading_.free_id, cell.id() + 1);
    if (warned_ || reading_.has_tile(cell)) return;
    warned_ = true;
    patch_.node.warn(fmt::format("No tileset has the tile {} in cell {}, {}. Erase it, or add its tileset in Tiled.",
                                 cell.id(), place().x, place().y));
  }
  [[noreturn]] void refuse_count(std::string_view found) const {
    throw BadInput(fmt::format("It is {} by {}, which is {} cells, but its data holds {}. Save it again from Tiled.",
                               patch_.size.x, patch_.size.y, patch_.area(), found));
  }

  Reading& reading_;
  const Patch& patch_;
  TileGrid& grid_;
  std::vector<Cell> row_;
  i64 count_ = 0;
  u64 bytes_ = 0;
  u32 partial_ = 0;
  u32 checked_ = 0;
  bool warned_ = false;
};

void decode_csv(std::string_view text, PatchWriter& writer) {
  const char *at = text.data(), *end = at + text.size();
  const auto skip_blanks = [&] { at = std::find_if(at, end, [](u8 letter) { return letter > ' '; }); };
  for (skip_blanks(); at != end; skip_blanks()) {
    i64 id = 0;
    const auto [next, error] = std::from_chars(at, end, id);
    at = next;
    skip_blanks();
    if (error == std::errc::result_out_of_range || (at != end && *at++ != ',')) writer.refuse_id();
    writer.add(id);
  }
}

std::string_view data_text(const Node& node) {
  const Json* data = node.member("data");
  return data && data->is_string() ? std::string_view(data->get_ref<const std::string&>()) : node.xml().text().get();
}

void decode(const Patch& patch, PatchWriter& writer) {
  const std::string encoding = patch.format.text("encoding");
  const Json* list = patch.node.member("data");
  if (list && list->is_array()) {
    for (const Json& each : *list) {
      const double id = each.is_number() ? each.get<double>() : 0.5;
      if (std::abs(id) > UINT32_MAX || std::floor(id) != id) writer.refuse_id();
      writer.add(static_cast<i64>(id));
    }
  } else if (encoding == "csv") {
    decode_csv(data_text(patch.node), writer);
  } else if (encoding == "base64") {
    expand(patch.format.text("compression"), from_base64(data_text(patch.node)), [&](ByteSpan block) {
      for (const u8 byte : block) writer.add_byte(byte);
    });
  } else if (encoding.empty() && patch.node.xml().child("tile")) {
    for (const pugi::xml_node tile : patch.node.xml().children("tile"))
      writer.add(read_gid(patch.node.with(tile)).bits);
    while (!writer.is_full()) writer.add(0);
  } else {
    throw BadInput(
        fmt::format("Its data can't be read with the encoding '{:.80}'. Save it as csv or base64.", encoding));
  }
  writer.finish();
}

IVec2 read_cell_pair(const Node& node, const char* x, const char* y, IVec2 fallback, int least) {
  return {node.whole(x, fallback.x, least, TileGrid::furthest), node.whole(y, fallback.y, least, TileGrid::furthest)};
}

void find_patches(const Node& map, const Unfilled& layer, std::vector<Patch>& patches) {
  constexpr int lowest = -TileGrid::furthest;
  const Node& node = layer.node;
  const Node data = node.xml() ? node.with(node.xml().child("data")) : node;
  const IVec2 origin = read_cell_pair(node, "x", "y", {}, lowest);
  const std::vector<Node> chunks = data.children("chunk", "chunks");
  for (const Node& each : chunks) {
    const Node chunk = each.named("chunk", fmt::format("{}, {}", each.text("x"), each.text("y")));
    patches.push_back({chunk, data, layer.index, origin + read_cell_pair(chunk, "x", "y", {}, lowest),
                       read_cell_pair(chunk, "width", "height", {}, 0)});
  }
  const bool has_text = data_text(data).find_first_not_of(blanks) != std::string_view::npos;
  if (!chunks.empty() || !(has_text || data.member("data") || data.xml().child("tile"))) return;
  const IVec2 size = node.has("width") && node.has("height") ? IVec2() : read_cell_pair(map, "width", "height", {}, 0);
  patches.push_back({data, data, layer.index, origin + read_cell_pair(node, "startx", "starty", {}, lowest),
                     read_cell_pair(node, "width", "height", size, 0)});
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

void read_cells(Reading& reading, const Node& map, std::span<const Unfilled> layers, MapLevel& level) {
  std::vector<Patch> patches;
  for (const Unfilled& layer : layers) {
    if (level.layers[layer.index].kind == MapLayer::Kind::tiles) find_patches(map, layer, patches);
  }
  if (!patches_fit(patches)) return;
  for (const Patch& patch : patches) {
    PatchWriter writer(reading, patch, level.layers[patch.layer].cells);
    try {
      decode(patch, writer);
    } catch (const BadInput& error) {
      patch.node.problem(error.what());
    }
  }
}

}  // namespace reprise::importing::tiled
