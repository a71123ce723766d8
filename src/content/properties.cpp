#include <algorithm>

#include <reprise/content/properties.hpp>

namespace reprise {

const Property* Properties::find(std::string_view name) const {
  const auto found = std::ranges::find(all, name, &Property::name);
  return found == all.end() || found->json == "null" ? nullptr : &*found;
}

void Properties::set(Property property) {
  const auto found = std::ranges::find(all, property.name, &Property::name);
  (found == all.end() ? all.emplace_back() : *found) = std::move(property);
}

void Properties::read(std::string_view name, const Type& type, void* value) const {
  try {
    if (const Property* property = find(name)) assign_json(type, value, property->json);
  } catch (const Error& error) {
    throw BadInput(fmt::format("The property '{}' doesn't fit. {}", name, error.what()));
  }
}

}  // namespace reprise
