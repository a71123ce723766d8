#include <algorithm>

#include "content/prefab_spawning.hpp"

namespace reprise {

void prefabbing::Spawning::build(Entity entity, const AnyPrefab& prefab) {
  for (const AnyComponent& component : prefab.components) {
    world_.put(entity, component);
    if (component.type().on_add) added_.emplace_back(entity, &component.type());
  }
  for (const AnyPrefab& child : prefab.children) build(world_.spawn(ChildOf{entity}), child);
}

void prefabbing::Spawning::announce() const {
  for (const auto& [entity, type] : added_) {
    if (world_.alive(entity)) type->on_add(world_, entity);
  }
}

void AnyPrefab::set(AnyComponent component) {
  for (AnyComponent& own : components) {
    if (&own.type() != &component.type()) continue;
    own = component;
    return;
  }
  components.push_back(std::move(component));
}

void AnyPrefab::add(AnyPrefab later) {
  for (AnyComponent& component : later.components) set(std::move(component));
  std::ranges::move(later.children, std::back_inserter(children));
  if (later.parent) parent = later.parent;
}

Entity AnyPrefab::spawn(World& world) const {
  const Entity entity = world.spawn(ChildOf{parent});
  prefabbing::Spawning spawning(world);
  spawning.build(entity, *this);
  spawning.announce();
  return entity;
}

}  // namespace reprise
