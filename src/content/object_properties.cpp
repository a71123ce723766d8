#include "content/object_properties.hpp"

#include <algorithm>

namespace reprise::prefabbing {
namespace {

/// What a property's first word can mean: a component, or one of its fields.
struct Target {
  [[nodiscard]] std::string path() const { return type->name + (is_field ? "." + std::string(name) : ""); }

  std::string_view name;
  const Type* type;
  std::size_t component;
  bool is_field;
};

/// Adds what the components need, since a property may set that too.
void add_needs(std::vector<AnyComponent>& components) {
  for (std::size_t at = 0; at < components.size(); ++at) {
    for (AnyComponent& needed : components[at].needs()) {
      const auto same = [&](const AnyComponent& each) { return &each.type() == &needed.type(); };
      if (std::ranges::none_of(components, same)) components.push_back(std::move(needed));
    }
  }
}

std::vector<Target> targets_in(const std::vector<AnyComponent>& components, bool with_components) {
  std::vector<Target> targets;
  for (std::size_t at = 0; at < components.size(); ++at) {
    const Type& type = components[at].type();
    if (with_components) targets.push_back({type.name, &type, at, false});
    for (const Field& field : type.fields) targets.push_back({field.name, &type, at, true});
  }
  return targets;
}

/// Text that isn't JSON comes back as a string, to be refused by any field but a text.
Json value_of(const Property& property) {
  Json json = Json::parse(property.json, nullptr, false);
  if (json.is_discarded()) json = property.json;
  return json;
}

}  // namespace

FieldWriter ObjectProperties::writer_for(const Property& property) const {
  FieldWriter writer;
  writer.on_problem = [this, &property](const std::string& message) {
    report_(fmt::format("property '{}': {}", property.name, message));
  };
  if (property.type == "point") writer.place_point = place_point_;
  return writer;
}

bool ObjectProperties::is_ignored(const Property& property, const std::vector<std::string>& ignored) const {
  return std::ranges::count(taken_, &property) > 0 || std::ranges::any_of(ignored, [&](const std::string& name) {
           return spelled_alike(name, property.name) || spelled_alike(name, object_.type + '.' + property.name);
         });
}

void ObjectProperties::take(std::string_view name, const Type& type, void* value) {
  const auto found = called(object_.properties.all, name, &Property::name);
  taken_.insert(taken_.end(), found.begin(), found.end());
  if (found.size() > 1) return report_(fmt::format("Several properties are spelled like '{}'. Keep one.", name));
  if (found.empty() || found[0]->json == "null") return;
  writer_for(*found[0]).write(type, value, value_of(*found[0]), std::string(name));
}

void ObjectProperties::apply(AnyPrefab& prefab, const std::vector<std::string>& ignored, const Link& link) const {
  if (object_.properties.all.empty()) return;
  std::vector<AnyComponent> components = std::exchange(prefab.components, {});
  std::vector<bool> kept(components.size(), true);
  add_needs(components);
  kept.resize(components.size());
  const std::vector<Target> fields = targets_in(components, false), everything = targets_in(components, true);

  for (const Property& property : object_.properties.all) {
    if (is_ignored(property, ignored)) continue;
    const Json json = value_of(property);
    const std::string_view name = property.name, first = name.substr(0, name.find('.'));
    const bool may_name_component = first != name || json.is_object() || json.is_null();
    auto found = called(may_name_component ? everything : fields, first, &Target::name);
    // Only a struct has fields to reach into, so "Health.health" is clear.
    if (may_name_component && found.size() > 1) {
      std::erase_if(found, [&](const Target* each) {
        if (!each->is_field || (json.is_null() && first == name)) return false;
        return std::ranges::find(each->type->fields, each->name, &Field::name)->type->kind != Kind::structure;
      });
    }
    if (json.is_null() && first == name && !found.empty()) continue;

    FieldWriter writer = writer_for(property);
    if (found.empty()) {
      writer.on_problem(fmt::format("The prefab has no such field. Use one of {}, or add \"{}\" to ignored_properties.",
                                    listed(fields, &Target::path), name));
      continue;
    }
    if (found.size() > 1) {
      writer.on_problem(fmt::format("It could mean any of {}. Name it as one of those.", listed(found, &Target::path)));
      continue;
    }
    writer.on_reference = [&](Entity& field, const Json& id, const std::string& path) {
      // Inside a class, Tiled's JSON doesn't say which numbers are objects.
      const bool is_id = id.is_string() || (id.is_number_unsigned() && json.is_object());
      if (!is_id || property.type == "string") {
        return writer.on_problem(fmt::format("{} is an Entity. Make the property a reference to an object.", path));
      }
      const std::string text = id.is_string() ? id.get<std::string>() : id.dump();
      const std::string wrong = text.empty() || text == "0" ? "" : link(field, text);
      if (!wrong.empty()) writer.on_problem(fmt::format("{} {}", path, wrong));
    };
    const Target& target = *found[0];
    void* value = components[target.component].value();
    kept[target.component] = true;
    if (target.is_field || first != name) {
      writer.write_field(*target.type, value, name.substr(target.is_field ? 0 : first.size() + 1), json,
                         target.type->name);
    } else {
      writer.write(*target.type, value, json, target.type->name);
    }
  }
  for (std::size_t at = 0; at < components.size(); ++at) {
    if (kept[at]) prefab.components.push_back(std::move(components[at]));
  }
}

}  // namespace reprise::prefabbing
