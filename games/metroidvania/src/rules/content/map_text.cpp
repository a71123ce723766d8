#include "rules/content/limits.hpp"
#include "rules/content/section_parser.hpp"

namespace metroidvania::authoring {
namespace {

std::string_view without_leading_blanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

/// The text from each value of a key onward. Within a string a quote is escaped, so only a key can match, and the
/// importer's is the only full parse.
std::vector<std::string_view> values_of_key(std::string_view json, std::string_view key) {
  const std::string wanted = fmt::format("\"{}\"", key);
  std::vector<std::string_view> values;
  for (auto at = json.find(wanted); at != std::string_view::npos; at = json.find(wanted, at + 1)) {
    const std::string_view rest = without_leading_blanks(json.substr(at + wanted.size()));
    if (rest.starts_with(':')) values.push_back(without_leading_blanks(rest.substr(1)));
  }
  return values;
}

}  // namespace

Diagnostics check_map_text(std::string_view text, const std::string& file) {
  Diagnostics found;
  const Reporter report{&found, file, "the file"};
  if (!check_length(report, text, most_file_bytes)) return found;
  if (!without_leading_blanks(text).starts_with('{')) {
    report(Fault::not_json, "It isn't a JSON map.", "Save it from Tiled in the format \"JSON map files\".");
    return found;
  }
  const char* const make_finite = "Clear Infinite in the map's properties, and save it again.";
  for (const std::string_view value : values_of_key(text, "infinite")) {
    if (value.starts_with("true") || value.starts_with('1')) {
      report.at("field", "infinite")(Fault::infinite_map, "The map is infinite.", make_finite);
    }
  }
  if (!values_of_key(text, "chunks").empty()) {
    report.at("field", "chunks")(Fault::chunked_layer, "Tiles are stored in chunks.", make_finite);
  }
  for (const std::string_view value : values_of_key(text, "source")) {
    if (!value.starts_with('"')) continue;
    const std::string_view path = value.substr(1, value.find('"', 1) - 1);
    // A path that begins with a colon is one of Tiled's own tilesets, which needs no file.
    if ((path.ends_with(".tsx") || path.ends_with(".xml")) && !path.starts_with(':')) {
      report.at("tileset", path)(Fault::xml_tileset, "It is XML.", "Export it as JSON (.tsj), and use that.");
    }
  }
  return found;
}

}  // namespace metroidvania::authoring
