#include "import/tiled/patch.hpp"

#include <algorithm>
#include <charconv>

#include "import/tiled/encoding.hpp"

namespace reprise::importing::tiled {
namespace {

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
  void finish_early() {
    if (!row_.empty()) flush();
  }

  [[noreturn]] void refuse_id() const {
    if (count_ == patch_.area()) refuse_count("more than that");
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
    if (error == std::errc::result_out_of_range || (at != end && *at != ',')) writer.refuse_id();
    if (at != end) ++at;
    writer.add(id);
  }
}

void decode(const Patch& patch, PatchWriter& writer) {
  const std::string& encoding = patch.format.encoding;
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
    expand(patch.format.compression, from_base64(data_text(patch.node)), [&](ByteSpan block) {
      for (const u8 byte : block) writer.add_byte(byte);
    });
  } else if (encoding.empty() && patch.node.xml().child("tile")) {
    for (const pugi::xml_node tile : patch.node.xml().children("tile"))
      writer.add(read_gid(patch.node.with(tile)).bits);
    // Tiled leaves the rest empty.
    return writer.finish_early();
  } else {
    throw BadInput(fmt::format("Its data can't be read with the encoding '{}'. Save it as csv or base64.", encoding));
  }
  writer.finish();
}

}  // namespace

std::string_view data_text(const Node& node) {
  const Json* data = node.member("data");
  return data && data->is_string() ? std::string_view(data->get_ref<const std::string&>()) : node.xml().text().get();
}

void read_patch(Reading& reading, const Patch& patch, TileGrid& grid) {
  PatchWriter writer(reading, patch, grid);
  try {
    decode(patch, writer);
  } catch (const BadInput& error) {
    patch.node.problem(error.what());
  }
}

}  // namespace reprise::importing::tiled
