// One of Dead Air's maps, from its file to a SectionDef. The importer may refuse it, but the parser must never throw.
// Run it with -max_len=10000, to make room for the map that it starts from.

#include <reprise/import.hpp>

#include "fuzz.hpp"
#include "rules/content/section_parser.hpp"

using namespace reprise;
using namespace reprise::fuzz;

namespace {

// Indented, since the lint build gathers the includes that aren't.
// clang-format off
constexpr std::string_view starting_map =
  #include "section_map_seed.inc"
  ;
constexpr std::string_view its_tileset =
  #include "section_tileset.inc"
  ;
// clang-format on

void check_complete(const metroidvania::authoring::Diagnostics& diagnostics) {
  for (const auto& each : diagnostics) {
    require(!each.place.empty() && !each.problem.empty() && !each.replacement.empty(), "a diagnostic has every part");
    require(each.line().find('\n') == std::string::npos, "a diagnostic is one line");
  }
}

void check_playable(const metroidvania::SectionDef& section) {
  require(!validate(section), "every number is one");
  require(std::ssize(section.shapes) == section.size.x * section.size.y, "every cell has a shape");
  for (const auto& exit : section.exits) {
    require(metroidvania::find_id(section.arrivals, exit.arrival) != nullptr, "an exit's arrival is in its map");
  }
  for (const auto& arrival : section.arrivals) {
    require(section.bounds().grown(1).contains(arrival.feet), "an arrival is inside its map");
  }
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  return mutate_from(bytes_of(starting_map), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const std::string file = "sections/alpha.tmj";
  const std::string text(data, data + size);
  check_complete(metroidvania::authoring::check_map_text(text, file));

  const auto reader = [&](const std::string& path) {
    if (path != file && path != "tilesets/plain.tsj") throw BadInput("There is no such file.");
    const ByteSpan bytes = bytes_of(path == file ? text : its_tileset);
    return Bytes(bytes.begin(), bytes.end());
  };
  Loading loading(reader, file);
  TileMap map;
  if (!accepts([&] { map = import_tiled(loading); })) return 0;
  const auto parsed = metroidvania::authoring::parse_section(map, "alpha", file);
  check_complete(parsed.diagnostics);
  if (parsed.accepted()) check_playable(parsed.section);
  return 0;
}
