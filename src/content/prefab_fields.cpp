#include "content/prefab_fields.hpp"

#include <reprise/core/values.hpp>
#include <reprise/core/words.hpp>

namespace reprise::prefabbing {
namespace {

/// Takes the next letter that counts, in lower case, or gives -1 at the end.
int take_letter(std::string_view& name) {
  name.remove_prefix(std::min(name.find_first_not_of(" -_"), name.size()));
  if (name.empty()) return -1;
  const int letter = static_cast<u8>(name[0]);
  name.remove_prefix(1);
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool is_point(const Json& json) {
  return json.is_array() && json.size() == 2 && json[0].is_number() && json[1].is_number();
}

/// A list or an object is wrong here whatever it holds, and may be nested too deeply to print.
std::string leaf_json(const Json& json) {
  if (json.is_object()) return "{}";
  if (json.is_array()) return Json(json.size(), 0).dump();
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

bool spelled_alike(std::string_view left, std::string_view right) {
  for (;;) {
    const int letter = take_letter(left);
    if (letter != take_letter(right)) return false;
    if (letter < 0) return true;
  }
}

void FieldWriter::problem(const std::string& message) {
  ++problems_;
  on_problem(message);
}

void FieldWriter::write(const Type& type, void* value, const Json& json, const std::string& path) {
  if (type.kind == Kind::structure && json.is_object()) {
    for (auto member = json.begin(); member != json.end(); ++member) {
      write_field(type, value, member.key(), member.value(), path);
    }
  } else if (type.kind == Kind::entity) {
    if (json.is_null()) return;
    if (on_reference) return on_reference(*static_cast<Entity*>(value), json, path);
    problem(fmt::format("{} is an Entity, and none exists yet. Set it from an object's property, or in code.", path));
  } else if (place_point && is_point(json) && type.kind == Kind::array && type.item->kind == Kind::real) {
    const Vec2 point = place_point({json[0].get<float>(), json[1].get<float>()});
    write_items(type, value, type.capacity == 3 ? Json{point.x, point.y, 0} : Json{point.x, point.y}, path);
  } else if (place_point && is_point(json)) {
    problem(fmt::format("{} can't hold a point. Make it a Vec2.", path));
  } else if (type.item) {
    write_items(type, value, json, path);
  } else {
    const auto named = called(type.enumerators, json.is_string() ? json.get<std::string>() : "", &Enumerator::name);
    if (named.size() == 1) return write_leaf(type, value, named[0]->name, path);
    write_leaf(type, value, json, path);
  }
}

void FieldWriter::write_field(const Type& type, void* value, std::string_view name, const Json& json,
                              const std::string& path) {
  const std::string_view first = name.substr(0, name.find('.'));
  const auto found = called(type.fields, first, &Field::name);
  if (found.size() != 1) {
    return problem(fmt::format("{} has {} field '{}'. Use one of its fields: {}.", path,
                               found.empty() ? "no" : "more than one", first.substr(0, 60),
                               listed(type.fields, &Field::name)));
  }
  const Field& field = *found[0];
  void* member = static_cast<std::byte*>(value) + field.offset;
  const std::string inner = path + '.' + field.name;
  if (first != name) return write_field(*field.type, member, name.substr(first.size() + 1), json, inner);
  if (json.is_null()) return;

  const int before = problems_;
  write(*field.type, member, json, inner);
  if (problems_ != before || field.type->kind == Kind::structure) return;
  // As a struct of this field alone, since `validate` stops at its first problem.
  if (const auto wrong = validate(Type{.name = path, .fields = {field}}, value)) problem(*wrong);
}

void FieldWriter::write_items(const Type& type, void* value, const Json& json, const std::string& path) {
  const bool is_list = type.kind == Kind::list;
  if (!json.is_array() || (is_list ? json.size() > type.capacity : json.size() != type.capacity)) {
    return write_leaf(type, value, json, path);
  }
  if (is_list) type.resize(value, 0);
  auto* items = static_cast<std::byte*>(is_list ? type.resize(value, json.size()) : value);
  for (std::size_t at = 0; at < json.size(); ++at) {
    write(*type.item, items + at * type.item->size, json[at], fmt::format("{}[{}]", path, at));
  }
}

void FieldWriter::write_leaf(const Type& type, void* value, const Json& json, const std::string& path) {
  try {
    assign_json(type, value, leaf_json(json));
  } catch (const Error& error) {
    // Its first word stands for the value.
    const std::string_view message = error.what();
    problem(fmt::format("{}{}", path, message.substr(message.find(' '))));
  }
}

}  // namespace reprise::prefabbing
