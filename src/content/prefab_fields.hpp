#pragma once

// Sets fields from JSON that a person or an editor wrote.

#include <nlohmann/json.hpp>

#include <functional>

#include <reprise/core/math.hpp>
#include <reprise/core/type.hpp>

namespace reprise::prefabbing {

using Json = nlohmann::json;

/// Whether they differ only in capitals, spaces, hyphens and underscores.
bool spelled_alike(std::string_view left, std::string_view right);

/// Those with exactly that name, or failing that, those spelled like it.
template <class Item, class NameOf>
std::vector<const Item*> called(const std::vector<Item>& all, std::string_view name, NameOf name_of) {
  std::vector<const Item*> exact, alike;
  for (const Item& each : all) {
    const std::string_view own = std::invoke(name_of, each);
    if (spelled_alike(own, name)) (own == name ? exact : alike).push_back(&each);
  }
  return exact.empty() ? alike : exact;
}

/// Goes on after a problem, to find the others. `path` is what messages call the value, such as "Health".
struct FieldWriter {
  void write(const Type& type, void* value, const Json& json, const std::string& path);
  /// `name` may lead into a struct: "speed.top".
  void write_field(const Type& type, void* value, std::string_view name, const Json& json, const std::string& path);

  std::function<void(const std::string&)> on_problem;
  /// Without it, no Entity can be set.
  std::function<void(Entity& field, const Json& id, const std::string& path)> on_reference;
  /// While it is set, each pair of numbers is a point, and goes through it.
  std::function<Vec2(Vec2)> place_point;

 private:
  void problem(const std::string& message);
  void write_items(const Type& type, void* value, const Json& json, const std::string& path);
  void write_leaf(const Type& type, void* value, const Json& json, const std::string& path);

  int problems_ = 0;
};

}  // namespace reprise::prefabbing
