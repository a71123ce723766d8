#include <algorithm>
#include <cctype>
#include <cmath>

#include "import/tiled/reading.hpp"

namespace reprise::importing::tiled {
namespace {

struct Value {
  std::string type;
  Json json;
};

Value read_value(const Node& node, int depth);

/// Notes a problem when it isn't.
bool is_shallow(const Node& node, int depth) {
  if (depth <= TileMap::deepest_nesting) return true;
  node.problem(fmt::format("Its classes and lists are nested over {} deep. Flatten them.", TileMap::deepest_nesting));
  return false;
}

std::vector<Node> properties_of(const Node& owner) {
  return (owner.xml() ? owner.with(owner.xml().child("properties")) : owner).children("property", "properties");
}

/// JSON gives no types to a class's members, only to the items of the lists among them.
Json untyped_member(const Node& node, const Json& member, int depth) {
  if (!is_shallow(node, depth)) return {};
  if (member.is_primitive()) return member;
  Json result = member.is_array() ? Json::array() : Json::object();
  for (auto each = member.begin(); each != member.end(); ++each) {
    if (member.is_object()) {
      result[each.key()] = untyped_member(node, *each, depth + 1);
    } else {
      result.push_back(each->contains("value") ? read_value(node.with(*each), depth + 1).json : *each);
    }
  }
  return result;
}

Json read_members(const Node& node, int depth) {
  if (const Json* members = node.member("value")) return untyped_member(node, *members, depth);
  Json members = Json::object();
  for (const Node& member : properties_of(node)) {
    const std::string name = member.text("name");
    members[name] = read_value(member.named("member", name), depth + 1).json;
  }
  return members;
}

Value read_list(const Node& node, int depth) {
  Value list{"string", Json::array()};
  for (const Node& item : node.children("item", "value")) {
    Value value = read_value(item, depth + 1);
    if (list.json.empty()) list.type = value.type;
    list.json.push_back(std::move(value.json));
  }
  return list;
}

/// Tiled takes any other text as true, and these in any capitals.
bool read_truth(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<u8>(letter)));
  return !text.empty() && text != "0" && text != "false";
}

Json read_plain(const Node& node, std::string_view type) {
  if (type == "bool") return read_truth(node.text("value"));
  if (type == "color") {
    const std::optional<Color> color = node.color("value");
    return color ? Json(color->hex()) : Json();
  }
  // XML keeps a text of several lines in the element's body.
  std::string text = node.text("value", node.xml().text().get());
  if (type == "file") return text.empty() ? Json() : Json(path_from(node.file(), text));
  if (type != "int" && type != "float" && type != "object") return text;

  if (text.empty()) return {};
  const std::optional<double> number = parse_number(text);
  if (type == "float" && number) return *number;
  if (!number || std::floor(*number) != *number || std::abs(*number) > 1e15) {
    throw BadInput(fmt::format("It isn't a valid {}. Set it again in Tiled.", type));
  }
  const auto whole = static_cast<i64>(*number);
  if (type == "int") return whole;
  return whole == 0 ? Json() : Json(fmt::format("{}", whole));
}

Value read_value(const Node& node, int depth) {
  if (!is_shallow(node, depth)) return {};
  const std::string type = node.text("type", "string");
  if (type == "list") return read_list(node, depth);
  Value value{node.text("propertytype", type), {}};
  try {
    value.json = type == "class" ? read_members(node, depth) : read_plain(node, type);
  } catch (const BadInput& error) {
    node.warn(fmt::format("It is left unset. {}", error.what()));
  }
  return value;
}

}  // namespace

Properties read_properties(const Node& owner) {
  std::map<std::string, Value> values;
  for (const Node& node : properties_of(owner)) {
    const std::string name = node.text("name");
    values[name] = read_value(node.named("property", name), 1);
  }
  Properties properties;
  properties.all.reserve(values.size());
  for (const auto& [name, value] : values) properties.all.push_back({name, value.type, json_text(value.json)});
  return properties;
}

void inherit(Properties& own, const Properties& base) {
  if (base.all.empty()) return;
  std::vector<Property> both;
  std::ranges::set_union(own.all, base.all, std::back_inserter(both), {}, &Property::name, &Property::name);
  own.all = std::move(both);
}

}  // namespace reprise::importing::tiled
