#pragma once

#include <variant>

#include <reprise/content/model.hpp>
#include <reprise/content/sheet.hpp>
#include <reprise/content/tile_map.hpp>
#include <reprise/replay/replay.hpp>

namespace reprise::tool {

/// A file of any kind that the command reads, as the engine loaded it.
struct Document {
  enum class Kind : u8 { tiled, ldtk, atlas, gltf, replay };

  Kind kind;
  std::variant<TileMap, Sheet, ModelData, Replay> content;
  std::vector<std::string> warnings;
};

/// In either case. `endings` has a space before and after each.
bool ends_as(const std::string& path, std::string_view endings);

/// By what the file holds, since a ".json" may be any. Both throw BadInput, naming the file.
Document::Kind kind_of(Loading& loading);
Document open_document(Loading& loading);

}  // namespace reprise::tool
