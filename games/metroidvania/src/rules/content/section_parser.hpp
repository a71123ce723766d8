#pragma once

// From one map to its SectionDef. Nothing here throws on what a map holds.

#include <reprise/content/tile_map.hpp>

#include "rules/content/diagnostic.hpp"

namespace metroidvania::authoring {

struct ParsedSection {
  [[nodiscard]] bool accepted() const { return diagnostics.empty(); }

  std::string file;
  /// Fit to play only if it is accepted. Otherwise it holds all that the map was meant to define, with a default for
  /// each bad value, so that one mistake isn't reported again by whatever refers to it.
  SectionDef section;
  /// False when nothing is known of what it defines.
  bool was_read = false;
  bool is_on_atlas = false;
  Diagnostics diagnostics;
};

/// For what only the file shows, since the importer takes it and a TileMap keeps no trace of it.
Diagnostics check_map_text(std::string_view text, const std::string& file);

ParsedSection parse_section(const TileMap& map, const Id& id, const std::string& file);

}  // namespace metroidvania::authoring
