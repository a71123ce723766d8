#include "import/ldtk/project.hpp"

namespace reprise::importing::ldtk {
namespace {

/// Turns one of LDtk's fields into a Property.
class FieldReader {
 public:
  FieldReader(Project& project, const Members& field, const Grid& grid)
      : project_(project), field_(field), grid_(grid), type_(field.text("__type")) {
    constexpr std::string_view list = "Array<";
    if (type_.starts_with(list) && type_.ends_with('>')) {
      type_ = type_.substr(list.size(), type_.size() - list.size() - 1);
    }
  }

  [[nodiscard]] Property read() const {
    field_.require("__identifier");
    const Json* value = field_.find("__value");
    Json converted;
    if (value && value->is_array()) {
      converted = Json::array();
      for (const Json& item : *value) converted.push_back(convert(item));
    } else if (value) {
      converted = convert(*value);
    }
    return {field_.text("__identifier"), property_type(), json_text(converted)};
  }

 private:
  [[nodiscard]] bool is_enum() const { return type_.starts_with("LocalEnum.") || type_.starts_with("ExternEnum."); }

  [[nodiscard]] std::string property_type() const {
    static constexpr std::pair<std::string_view, const char*> names[] = {
        {"Int", "int"},     {"Float", "float"},   {"Bool", "bool"},   {"String", "string"}, {"Multilines", "string"},
        {"Color", "color"}, {"FilePath", "file"}, {"Point", "point"}, {"Tile", "tile"},     {"EntityRef", "object"}};
    for (const auto& [theirs, ours] : names) {
      if (type_ == theirs) return ours;
    }
    return is_enum() ? type_.substr(type_.find('.') + 1) : type_;
  }

  [[nodiscard]] Json convert(const Json& value) const {
    if (value.is_null()) return value;
    if (type_ == "Point") return point(field_.within(value, "its point"));
    if (type_ == "Tile") return tile(field_.within(value, "its tile"));
    if (type_ == "EntityRef") return reference(field_.within(value, "its reference"));
    if (type_ == "Int" || type_ == "Float") return checked(value, value.is_number(), "a number");
    if (type_ == "Bool") return checked(value, value.is_boolean(), "true or false");
    if (value.is_string() && type_ == "Color") return color(value.get<std::string>());
    if (value.is_string() && type_ == "FilePath") return file(value.get<std::string>());
    if (is_enum() || type_ == "String" || type_ == "Multilines" || type_ == "Color" || type_ == "FilePath") {
      return checked(value, value.is_string(), "text");
    }
    field_.warn(fmt::format("The type '{:.60}' is unknown, so its value is kept as it is written.", type_));
    return value;
  }

  [[nodiscard]] Json checked(const Json& value, bool fits, std::string_view wanted) const {
    if (!fits) field_.problem(fmt::format("Its value is {:.60}. Make it {}.", json_text(value), wanted));
    return value;
  }

  [[nodiscard]] Json point(const Members& cell) const {
    const Vec2 center = grid_.offset + (vector_at(cell, "cx", "cy") + 0.5f) * Vec2(grid_.cell_size);
    return {center.x, center.y};
  }

  [[nodiscard]] Json tile(const Members& rect) const {
    const auto [tileset, first, source] = read_tile_rect(project_, rect);
    if (!tileset) return nullptr;
    const IVec2 corner = min(source.min, Vec2(furthest_pixel)), size = min(source.size(), Vec2(furthest_pixel));
    return {{"id", first.id()}, {"x", corner.x}, {"y", corner.y}, {"width", size.x}, {"height", size.y}};
  }

  [[nodiscard]] Json reference(const Members& target) const {
    if (!target.has("entityIid")) return nullptr;
    std::string id = target.text("entityIid");
    project_.references.try_emplace(id, field_.place());
    return id;
  }

  [[nodiscard]] Json color(const std::string& text) const {
    try {
      return Color::parse(text).hex();
    } catch (const Error& error) {
      field_.problem(error.what());
      return nullptr;
    }
  }

  /// Even in a level's own file, a path is from the project's.
  [[nodiscard]] Json file(const std::string& written) const {
    try {
      return written.empty() ? Json() : Json(path_from(project_.loading.path(), written));
    } catch (const BadInput& error) {
      field_.warn(fmt::format("The file '{}' is left out. {}", written, error.what()));
      return nullptr;
    }
  }

  Project& project_;
  const Members& field_;
  const Grid& grid_;
  /// For a list, its items'.
  std::string type_;
};

}  // namespace

Properties read_fields(Project& project, const Members& owner, const Grid& grid) {
  Properties properties;
  for (const Json& each : owner.list("fieldInstances")) {
    const Members field = named(owner, each, "field", "__identifier");
    properties.all.push_back(FieldReader(project, field, grid).read());
  }
  return properties;
}

}  // namespace reprise::importing::ldtk
