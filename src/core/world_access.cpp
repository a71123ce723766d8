#include <algorithm>

#include <reprise/core/detail/world_access.hpp>

#include "core/game/state.hpp"
#include "core/schema/catalog.hpp"

namespace reprise::detail {

EditedValue edit_component(World& world, Entity entity, u64 layout) {
  if (!world.alive(entity)) return {};
  const Store& store = WorldAccess::store(world);
  store.check_writable();
  for (const u32 number : store.table_of(entity).types) {
    const Type& type = catalog_type(Catalog::components, number);
    if (type.layout == layout) return {&type, store.find_bytes(entity, number, true)};
  }
  return {};
}

EditedValue edit_resource(World& world, u64 layout) {
  WorldAccess::store(world).check_writable();
  std::vector<Box>& resources = WorldAccess::resources(world);
  for (const Box& resource : resources) {
    if (resource.get() && resource.type().layout == layout) return {&resource.type(), resource.get()};
  }
  for (u32 number = 1; number < catalog_size(Catalog::resources); ++number) {
    const Type& type = catalog_type(Catalog::resources, number);
    if (type.layout != layout) continue;
    if (number >= resources.size()) resources.resize(number + 1);
    return {&type, (resources[number] = Box(type)).get()};
  }
  return {};
}

const World& subject_of(const World& world) {
  const World* subject = WorldAccess::schedule(world).subject;
  return subject != nullptr ? *subject : world;
}

bool has_system(const World& world, Name name) {
  return std::ranges::any_of(WorldAccess::schedule(subject_of(world)).systems,
                             [&](const auto& system) { return system->key == name.key; });
}

Game& game_of(const World& world) { return *WorldAccess::game(world).game; }
bool is_simulating(const World& world) { return WorldAccess::game(world).phase == Phase::simulating; }
bool is_presenting(const World& world) { return WorldAccess::game(world).phase == Phase::presenting; }

void change_pace(World& world, float scale) {
  world.set_time_scale(scale);
  auto& clock = world.resource<WorldClock>();
  clock.progress = normal_speed - std::clamp(clock.speed, u32{1}, normal_speed);
}

}  // namespace reprise::detail
