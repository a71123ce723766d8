#include "document.hpp"

#include <cctype>
#include <filesystem>

#include <reprise/import/importers.hpp>
#include <reprise/import3d/gltf.hpp>

#include "import/json.hpp"
#include "replay/format.hpp"

namespace reprise::tool {
namespace {

using Kind = Document::Kind;

constexpr std::string_view name_another =
    "Name a Tiled map, an LDtk project, an atlas's JSON, a glTF model or a replay.";

/// Takes the JSON parser's events until a member of the outermost object tells what the file is.
struct Telltale {
  using Json = importing::Json;

  bool key(const std::string& name) {
    if (depth != 1) return true;
    if (name == "layers" || name == "tilesets" || name == "tilewidth" || name == "object") kind = Kind::tiled;
    if (name == "defs" || name == "levels" || name == "worlds") kind = Kind::ldtk;
    if (name == "frames" || name == "textures") kind = Kind::atlas;
    if (name == "layerInstances") refusal = "It is one level of an LDtk project. Name the project's .ldtk file.";
    if (name == "asset" || name == "accessors" || name == "bufferViews") kind = Kind::gltf;
    return !kind && refusal.empty();
  }
  bool start_object(std::size_t) { return ++depth <= importing::deepest_json; }
  bool start_array(std::size_t size) { return start_object(size); }
  bool end_object() { return --depth >= 0; }
  bool end_array() { return end_object(); }
  static bool null() { return true; }
  static bool boolean(bool) { return true; }
  static bool number_integer(i64) { return true; }
  static bool number_unsigned(u64) { return true; }
  static bool number_float(double, const std::string&) { return true; }
  static bool string(const std::string&) { return true; }
  static bool binary(const Json::binary_t&) { return true; }
  static bool parse_error(std::size_t, const std::string&, const Json::exception&) { return false; }

  int depth = 0;
  std::optional<Kind> kind;
  std::string refusal;
};

/// Puts the file's name before what `read` throws.
template <class Read>
auto naming(const std::string& path, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    throw BadInput(fmt::format("{}: {}", path, error.what()));
  }
}

}  // namespace

bool ends_as(const std::string& path, std::string_view endings) {
  std::string ending = std::filesystem::path(path).extension().string();
  for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<u8>(letter)));
  return !ending.empty() && endings.find(fmt::format(" {} ", ending)) != std::string_view::npos;
}

Kind kind_of(Loading& loading) {
  const std::string& path = loading.path();
  const auto refusal = [&](std::string_view why) { return BadInput(fmt::format("{}: {}", path, why)); };
  if (ends_as(path, " .gltf .glb ")) return Kind::gltf;
  const std::string text = naming(path, [&] { return loading.read_text(path); });
  if (text.starts_with(detail::replay_signature)) return Kind::replay;
  if (text.starts_with("glTF")) return Kind::gltf;
  for (const std::string_view signature : {"\x89PNG", "\xff\xd8\xff", "GIF8", "BM"}) {
    if (text.starts_with(signature)) throw refusal("It is a picture. Name the map or the atlas's JSON that uses it.");
  }
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string::npos) throw refusal("It is empty. Save it again from its editor.");
  if (text[first] == '<') return Kind::tiled;
  if (text[first] != '{') throw refusal(fmt::format("It starts with neither < nor {{. {}", name_another));
  Telltale telltale;
  const bool read_all = importing::Json::sax_parse(text, &telltale);
  if (telltale.kind) return *telltale.kind;
  if (!telltale.refusal.empty()) throw refusal(telltale.refusal);
  // This throws, with the line.
  if (!read_all) importing::parse_json(path, text);
  throw refusal(fmt::format("It is no kind of file that Reprise reads. {}", name_another));
}

Document open_document(Loading& loading) {
  const Kind kind = kind_of(loading);
  if (kind == Kind::tiled) return {kind, import_tiled(loading), loading.warnings()};
  if (kind == Kind::ldtk) return {kind, import_ldtk(loading), loading.warnings()};
  if (kind == Kind::atlas) return {kind, import_atlas(loading), loading.warnings()};
  if (kind == Kind::gltf) return {kind, import_gltf(loading), loading.warnings()};
  return {kind, naming(loading.path(), [&] { return Replay(loading.read(loading.path())); })};
}

}  // namespace reprise::tool
