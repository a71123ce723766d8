#include <algorithm>
#include <cstring>
#include <numeric>

#include <reprise/core/any_component.hpp>

#include "core/schema/catalog.hpp"

namespace reprise {

AnyComponent::AnyComponent(u32 number) : number_(number), value_(catalog_type(detail::Catalog::components, number)) {}

std::vector<AnyComponent> AnyComponent::with_defaults(std::span<const u32> numbers) {
  std::vector<std::pair<std::string_view, u32>> named;
  for (const u32 number : numbers) {
    const Type& type = catalog_type(detail::Catalog::components, number);
    if (!type.managed) named.emplace_back(type.name, number);
  }
  std::ranges::sort(named);
  std::vector<AnyComponent> made;
  made.reserve(named.size());
  for (const auto& [name, number] : named) made.push_back(AnyComponent(number));
  return made;
}

std::vector<AnyComponent> AnyComponent::all() {
  std::vector<u32> numbers(catalog_size(detail::Catalog::components) - 1);
  std::iota(numbers.begin(), numbers.end(), 1);
  return with_defaults(numbers);
}

std::vector<AnyComponent> AnyComponent::needs() const { return with_defaults(type().needs); }

void World::put(Entity entity, const AnyComponent& component) {
  check_writable();
  void* place = store_.add(entity, component.number_);
  if (component.type().size > 0) std::memcpy(place, component.value(), component.type().size);
  if (component.number_ == detail::index_of<Transform>()) touch_children(entity);
}

}  // namespace reprise
