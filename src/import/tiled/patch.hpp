#pragma once

#include "import/tiled/reading.hpp"

namespace reprise::importing::tiled {

struct Format {
  std::string encoding;
  std::string compression;
};

/// A finite layer's cells, or one chunk of an infinite one's.
struct Patch {
  Node node;
  Format format;
  std::size_t layer;
  IVec2 corner;
  IVec2 size;

  [[nodiscard]] i64 area() const { return i64{size.x} * size.y; }
};

/// The text of a layer's or a chunk's data. Empty when it has none.
std::string_view data_text(const Node& node);
/// Notes a problem when its data doesn't hold what its size says.
void read_patch(Reading& reading, const Patch& patch, TileGrid& grid);

}  // namespace reprise::importing::tiled
