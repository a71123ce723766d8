#include <algorithm>
#include <climits>
#include <cmath>

#include "import/ldtk/project.hpp"

namespace reprise::importing::ldtk {

Members named(const Members& parent, const Json& item, std::string_view kind, const char* name_key) {
  const auto name = item.find(name_key);
  if (name == item.end() || !name->is_string()) return parent.within(item, kind);
  return parent.within(item, fmt::format("{} '{:.100}'", kind, name->get_ref<const std::string&>()));
}

bool is_index(const Json& value, u32 count) {
  const double number = value.is_number() ? value.get<double>() : -1;
  return number >= 0 && number < count && std::floor(number) == number;
}

i64 uid_at(const Members& members, std::string_view key) { return members.whole(key, -1, -1, INT_MAX); }

int length_at(const Members& members, std::string_view key, int fallback, int least) {
  return static_cast<int>(members.whole(key, fallback, least, furthest_pixel));
}

Vec2 vector_at(const Members& members, std::string_view x_key, std::string_view y_key) {
  return {members.real(x_key), members.real(y_key)};
}

std::array<float, 4> numbers_at(const Members& members, std::string_view key, std::size_t count) {
  std::array<float, 4> numbers{};
  const Json* list = members.find(key);
  if (!list) return numbers;
  const auto fits = [](const Json& each) { return each.is_number() && std::abs(each.get<double>()) <= furthest_pixel; };
  if (list->is_array() && list->size() == count && std::all_of(list->begin(), list->end(), fits)) {
    for (std::size_t index = 0; index < count; ++index) numbers[index] = (*list)[index].get<float>();
  } else {
    members.problem(fmt::format("\"{0}\" is {1:.60}. Make it a list of {2} numbers from -{3} to {3}.", key,
                                json_text(*list), count, furthest_pixel));
  }
  return numbers;
}

Vec2 pair_at(const Members& members, std::string_view key) {
  const std::array<float, 4> numbers = numbers_at(members, key, 2);
  return {numbers[0], numbers[1]};
}

Color color_at(const Members& members, std::string_view key, Color fallback) {
  try {
    const std::string text = members.text(key);
    return text.empty() ? fallback : Color::parse(text);
  } catch (const Error& error) {
    members.warn(fmt::format("\"{}\" is left out. {}", key, error.what()));
    return fallback;
  }
}

Cell tile_at(const Tileset& tileset, Vec2 point) {
  const Vec2 place = floor((point - Vec2(tileset.margin)) / Vec2(tileset.tile_size + tileset.spacing));
  const int rows = static_cast<int>(tileset.count) / tileset.columns;
  if (!Rect{{}, Vec2(tileset.columns, rows)}.contains(place)) return unknown_tile;
  return {tileset.first_id + static_cast<u32>(place.y) * tileset.columns + static_cast<u32>(place.x)};
}

TileRect read_tile_rect(const Project& project, const Members& rect) {
  // Before 1.0, the four numbers were a list.
  const auto [x, y, width, height] = rect.has("srcRect")
                                         ? numbers_at(rect, "srcRect", 4)
                                         : std::array{rect.real("x"), rect.real("y"), rect.real("w"), rect.real("h")};
  const Tileset* tileset = project.tileset(uid_at(rect, "tilesetUid"));
  const Cell tile = tileset ? tile_at(*tileset, {x, y}) : unknown_tile;
  if (tile != unknown_tile && width > 0 && height > 0) return {tileset, tile, Rect::at({x, y}, {width, height})};
  rect.warn("No tileset has this tile, so it is left out. Choose it again in LDtk.");
  return {};
}

}  // namespace reprise::importing::ldtk
