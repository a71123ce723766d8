#pragma once

#include <variant>

#include <reprise/content/sheet.hpp>
#include <reprise/content/tile_map.hpp>
#include <reprise/replay/replay.hpp>

namespace reprise::tool {

/// A file of any kind that the command reads, as the engine loaded it.
struct Document {
  enum class Kind : u8 { tiled, ldtk, atlas, replay };

  Kind kind;
  std::variant<TileMap, Sheet, Replay> content;
  std::vector<std::string> warnings;
};

/// By what the file holds, since a ".json" may be any. Both throw BadInput, naming the file.
Document::Kind kind_of(Loading& loading);
Document open_document(Loading& loading);

}  // namespace reprise::tool
