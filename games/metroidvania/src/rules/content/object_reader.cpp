#include "rules/content/object_reader.hpp"

#include <reprise/core/words.hpp>

#include "rules/content/limits.hpp"

namespace metroidvania::authoring {
namespace {

/// In the order of MapObject::Form.
constexpr std::array form_names{"a rectangle", "an ellipse", "a capsule", "a point", "a polygon", "a polyline", "text"};

void report_outside(const Reporter& report, const Rect& map) {
  report(Fault::outside_map, "It is outside the map.", fmt::format("Move it within {} by {}.", map.max.x, map.max.y));
}

}  // namespace

Id ObjectReader::name() const { return check_id(report, object.name) ? Id(object.name) : Id(); }

bool ObjectReader::has_form(MapObject::Form form) const {
  if (object.form == form && !object.tile) return true;
  report(Fault::wrong_shape,
         fmt::format("It is {}.", object.tile ? "a tile" : form_names[static_cast<u8>(object.form)]),
         fmt::format("Draw it as {}.", form_names[static_cast<u8>(form)]));
  return false;
}

Vec2 ObjectReader::point() const {
  const bool is_point = has_form(MapObject::Form::point);
  if (is_point && clamp(object.position, map_.min, map_.max) != object.position) report_outside(report, map_);
  return object.position;
}

Rect ObjectReader::rectangle() const {
  const Rect box = object.box();
  if (!has_form(MapObject::Form::rect)) return box;
  if (object.size.x <= 0 || object.size.y <= 0) {
    report(Fault::wrong_shape, "It has no area.", "Give it a width and a height.");
  } else if (object.angle == 0 && !box.overlaps(map_)) {
    report_outside(report, map_);
  } else {
    const double longest = 2 * longest_map_side * tile_size;
    if (const float side = std::max(object.size.x, object.size.y); side > longest) {
      check_range(report.field(object.size.x == side ? "width" : "height"), side, 1, longest);
    }
  }
  return box;
}

bool ObjectReader::has(std::string_view property) {
  if (std::ranges::count(asked_, property) == 0) asked_.push_back(property);
  // The importer makes null of a number that it can't read, which is a wrong value and not a missing one.
  const auto found = std::ranges::find(object.properties.all, property, &Property::name);
  return found != object.properties.all.end() && found->json != "\"\"";
}

ObjectReader::Sort ObjectReader::sort_of(const Property& property) {
  if (property.json.empty() || property.type == "color" || property.type == "file" || property.type == "object") {
    return Sort::other;
  }
  const char first = property.json.front();
  if (first == '"') return Sort::string;
  if (first == 't' || first == 'f') return Sort::boolean;
  return first == '-' || (first >= '0' && first <= '9') ? Sort::number : Sort::other;
}

void ObjectReader::reject(std::string_view property, Fault fault, std::string problem, std::string replacement) {
  ++bad_values;
  report.field(property)(fault, std::move(problem), std::move(replacement));
}

bool ObjectReader::holds(std::string_view property, Sort sort, std::string_view described) {
  if (!has(property)) {
    reject(property, Fault::missing_property, "It is missing or empty.", fmt::format("Set it to {}.", described));
    return false;
  }
  const Property* found = object.properties.find(property);
  if (found != nullptr && sort_of(*found) == sort) return true;
  reject(property, Fault::wrong_type,
         found != nullptr ? fmt::format("It is the {:.40} {}.", found->type, in_quotes(found->json))
                          : "Its value doesn't fit its type.",
         fmt::format("Make it {}.", described));
  return false;
}

std::string ObjectReader::text(std::string_view property, int most_bytes) {
  if (!holds(property, Sort::string, "a string")) return {};
  const auto value = object.properties.get<std::string>(property);
  return check_length(report.field(property), value, most_bytes) ? value : std::string();
}

Id ObjectReader::id(std::string_view property) {
  if (!holds(property, Sort::string, "a string that holds an id")) return {};
  const auto value = object.properties.get<std::string>(property);
  if (check_id(report.field(property), value)) return value;
  ++bad_values;
  return {};
}

float ObjectReader::number(std::string_view property, double least, double most) {
  if (holds(property, Sort::number, "an int or a float")) {
    const auto value = object.properties.get<double>(property);
    if (check_range(report.field(property), value, least, most)) return static_cast<float>(value);
    ++bad_values;
  }
  return static_cast<float>(std::clamp(0.0, least, most));
}

int ObjectReader::whole(std::string_view property, int least, int most) {
  const float value = number(property, least, most);
  if (value != std::floor(value))
    reject(property, Fault::wrong_type, fmt::format("It is {}.", value), "Make it an int.");
  return static_cast<int>(value);
}

bool ObjectReader::flag(std::string_view property) {
  return has(property) && holds(property, Sort::boolean, "a bool") && object.properties.get<bool>(property);
}

int ObjectReader::choice(std::string_view property, std::initializer_list<std::string_view> words) {
  const std::string described = "one of the strings " + listed(words);
  if (!holds(property, Sort::string, described)) return 0;
  const auto value = object.properties.get<std::string>(property);
  const auto found = std::ranges::find(words, value);
  if (found != words.end()) return static_cast<int>(found - words.begin());
  reject(property, Fault::out_of_range, fmt::format("It is {}.", in_quotes(value)),
         fmt::format("Make it {}.", described));
  return 0;
}

void ObjectReader::refuse_others() const {
  for (const Property& property : object.properties.all) {
    if (std::ranges::count(asked_, property.name) > 0) continue;
    report.field(property.name)(Fault::unknown_property, "This class has no such property.",
                                fmt::format("Remove it. Its properties: {}.", listed(asked_)));
  }
}

}  // namespace metroidvania::authoring
