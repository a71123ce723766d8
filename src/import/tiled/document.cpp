#include "import/tiled/document.hpp"

#include <algorithm>

namespace reprise::importing::tiled {
namespace {

/// Takes a member out, if it is an object.
Json take_table(Json& owner, const char* key) {
  const auto found = owner.find(key);
  if (found == owner.end() || !found->is_object()) return Json::object();
  Json table = std::move(*found);
  owner.erase(found);
  return table;
}

/// Before Tiled 1.2, JSON had tables by id or by name where it now has lists. This rewrites them.
void modernise(Json& owner) {
  if (!owner.is_object()) return;
  Json tiles = take_table(owner, "tiles");
  for (const auto& [from, to] : {std::pair("tileproperties", "properties"), {"tilepropertytypes", "propertytypes"}}) {
    Json table = take_table(owner, from);
    for (const auto& entry : table.items()) {
      Json& tile = tiles[entry.key()];
      if (tile.is_null() || tile.is_object()) tile[to] = std::move(entry.value());
    }
  }
  for (const auto& entry : tiles.items()) {
    if (entry.value().is_object()) entry.value()["id"] = entry.key();
    Json& list = owner["tiles"];
    if (list.is_null() || list.is_array()) list.push_back(std::move(entry.value()));
  }
  Json values = take_table(owner, "properties"), types = take_table(owner, "propertytypes");
  for (const auto& entry : values.items()) {
    Json& property = owner["properties"].emplace_back();
    property["name"] = entry.key();
    property["type"] = std::move(types[entry.key()]);
    property["value"] = std::move(entry.value());
  }

  for (auto member = owner.begin(); member != owner.end(); ++member) {
    const std::string_view key = member.key();
    if (key == "objectgroup" || key == "object") modernise(*member);
    if (member->is_array() && (key == "layers" || key == "objects" || key == "tilesets" || key == "tiles")) {
      for (Json& each : *member) modernise(each);
    }
  }
}

}  // namespace

Document::Document(Loading& loading, const std::string& path, const std::string& text)
    : place_(std::make_shared<Place>(Place{&loading, path, {}})), size_(text.size()) {
  const char first = text[std::min(text.find_first_not_of(blanks), text.size())];
  if (first == '{') {
    json_ = parse_json(path, text);
    modernise(json_);
    return;
  }
  if (first != '<') {
    throw BadInput(fmt::format("{}: It {}. Save it from Tiled as XML or JSON.", path,
                               text.empty() ? "is empty" : "starts with neither < nor {"));
  }
  const auto parsed = xml_.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (parsed) return;
  const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, parsed.offset), '\n');
  throw BadInput(
      fmt::format("{}: line {}: It isn't valid XML: {}. Save it again from Tiled.", path, line, parsed.description()));
}

Node Document::root() const { return json_.is_null() ? Node(place_, xml_.document_element()) : Node(place_, json_); }

bool Document::require_kind(std::string_view wanted) const {
  const Node node = root();
  std::string kind = node.kind();
  // The oldest JSON doesn't say.
  if (kind.empty()) kind = node.has("layers") ? "map" : node.has("tilewidth") ? "tileset" : "";
  if (kind == wanted) return true;
  const bool known = kind == "map" || kind == "tileset" || kind == "template";
  node.problem(fmt::format("It isn't a Tiled {0}{1}. Name a {0}'s file in its place.", wanted,
                           known ? ", but a " + kind : std::string()));
  return false;
}

}  // namespace reprise::importing::tiled
