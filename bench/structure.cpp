// EnTT is used through its storages, which is quicker than asking the registry for them on each call.

#include <malloc.h>

#include <numeric>

#include "components.hpp"

namespace reprise::bench {
namespace {

void create_destroy(Harness& harness) {
  Game game;
  World& world = game.world();
  std::vector<Entity> entities(crowd);
  int most = 0;
  const auto ours = [&] {
    for (int index = 0; index < crowd; ++index) entities[index] = world.spawn(position_of(index), velocity_of(index));
    most = world.entity_count();
    for (const Entity entity : entities) world.despawn(entity);
  };
  std::vector<Contender> contenders{{"reprise", ours, [&] { return most - world.entity_count(); }}};
#ifdef REPRISE_HAS_ENTT
  entt::registry registry;
  auto& positions = registry.storage<Position>();
  auto& velocities = registry.storage<Velocity>();
  std::vector<entt::entity> handles(crowd);
  std::size_t entt_most = 0;
  const auto theirs = [&] {
    for (int index = 0; index < crowd; ++index) {
      handles[index] = registry.create();
      positions.emplace(handles[index], position_of(index));
      velocities.emplace(handles[index], velocity_of(index));
    }
    entt_most = positions.size();
    for (const entt::entity handle : handles) registry.destroy(handle);
  };
  contenders.push_back({"entt", theirs, [&] { return static_cast<double>(entt_most - positions.size()); }});
#endif
  harness.compare("create_destroy", crowd, contenders);
}

void add_remove_and_get(Harness& harness) {
  std::vector<int> order(crowd);
  std::iota(order.begin(), order.end(), 0);
  Random(1).shuffle(order);

  Game game;
  World& world = game.world();
  std::vector<Entity> entities(crowd), shuffled(crowd);
  std::vector<Position> plain(crowd);
  for (int index = 0; index < crowd; ++index) {
    entities[index] = world.spawn(position_of(index), velocity_of(index));
    plain[index] = position_of(index);
  }
  for (int at = 0; at < crowd; ++at) shuffled[at] = entities[order[at]];

  const auto our_get = [&] {
    for (const Entity entity : shuffled) world.get<Position>(entity).x += 1;
  };
  const auto array_get = [&] {
    for (const int index : order) plain[index].x += 1;
  };
  int most = 0;
  const auto our_toggle = [&] {
    for (const Entity entity : entities) world.add(entity, Health{.hp = 50});
    most = world.query<const Health>().count();
    for (const Entity entity : entities) world.remove<Health>(entity);
  };
  std::vector<Contender> getters{{"reprise", our_get, [&] { return sum_of_x(world); }},
                                 {"arrays", array_get, [&] { return sum_of_x(plain); }}};
  std::vector<Contender> togglers{{"reprise", our_toggle, [&] { return most - world.query<const Health>().count(); }}};

#ifdef REPRISE_HAS_ENTT
  entt::registry registry;
  auto& positions = registry.storage<Position>();
  auto& healths = registry.storage<Health>();
  std::vector<entt::entity> handles(crowd), shuffled_handles(crowd);
  for (int index = 0; index < crowd; ++index) {
    handles[index] = registry.create();
    registry.emplace<Position>(handles[index], position_of(index));
    registry.emplace<Velocity>(handles[index], velocity_of(index));
  }
  for (int at = 0; at < crowd; ++at) shuffled_handles[at] = handles[order[at]];
  const auto their_get = [&] {
    for (const entt::entity handle : shuffled_handles) positions.get(handle).x += 1;
  };
  std::size_t entt_most = 0;
  const auto their_toggle = [&] {
    for (const entt::entity handle : handles) healths.emplace(handle, Health{.hp = 50});
    entt_most = healths.size();
    for (const entt::entity handle : handles) healths.erase(handle);
  };
  getters.push_back({"entt", their_get, [&] { return sum_of_x(registry); }});
  togglers.push_back({"entt", their_toggle, [&] { return static_cast<double>(entt_most - healths.size()); }});
#endif
  harness.compare("get", crowd, getters);
  harness.compare("add_remove", crowd, togglers);
}

/// What the allocator hands out while `fill` makes a million entities, less their components. Spare capacity counts.
template <class Fill>
double overhead_of(Fill fill) {
  constexpr int count = 1'000'000;
  const auto allocated = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
  const double before = allocated();
  for (int index = 0; index < count; ++index) fill(index);
  return (allocated() - before) / count - sizeof(Position) - sizeof(Velocity);
}

void entity_overhead(Harness& harness) {
  Row row{"entity_overhead", "bytes/entity"};
  if (!harness.wants(row.name)) return;
  Game game;
  row.figures.push_back(
      {"reprise", overhead_of([&](int index) { game.world().spawn(position_of(index), velocity_of(index)); })});
#ifdef REPRISE_HAS_ENTT
  entt::registry registry;
  row.figures.push_back({"entt", overhead_of([&](int index) {
                           const entt::entity handle = registry.create();
                           registry.emplace<Position>(handle, position_of(index));
                           registry.emplace<Velocity>(handle, velocity_of(index));
                         })});
#endif
  harness.add(std::move(row));
}

}  // namespace

void structure_cases(Harness& harness) {
  create_destroy(harness);
  add_remove_and_get(harness);
  entity_overhead(harness);
}

}  // namespace reprise::bench
