#pragma once

#include <reprise/content/any_prefab.hpp>

namespace reprise::prefabbing {

/// Builds prefabs into entities, and holds back each `on_add` until all of them are whole.
class Spawning {
 public:
  explicit Spawning(World& world) : world_(world) {}

  void build(Entity entity, const AnyPrefab& prefab);
  void announce() const;

 private:
  World& world_;
  std::vector<std::pair<Entity, const Type*>> added_;
};

}  // namespace reprise::prefabbing
