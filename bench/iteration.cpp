#include "components.hpp"

namespace reprise::bench {
namespace {

constexpr float step_seconds = 1.f / 60;

void advance(Position& position, const Velocity& velocity) {
  position.x += velocity.x * step_seconds;
  position.y += velocity.y * step_seconds;
  position.z += velocity.z * step_seconds;
}

struct Red {};
struct Tall {};
struct Armed {};
struct Hungry {};
struct Lost {};

/// Gives each of 32 numbers a different set of tags.
template <class Add>
void add_tags(int index, Add add) {
  if (index & 1) add(Red{});
  if (index & 2) add(Tall{});
  if (index & 4) add(Armed{});
  if (index & 8) add(Hungry{});
  if (index & 16) add(Lost{});
}

/// The arrays stay in one piece even when our entities are spread over 32 tables.
void iterate(Harness& harness, const std::string& name, int count, bool fragmented) {
  if (!harness.wants(name)) return;
  Game game;
  World& world = game.world();
  std::vector<Position> positions;
  std::vector<Velocity> velocities;
  for (int index = 0; index < count; ++index) {
    const Entity entity = world.spawn(position_of(index), velocity_of(index));
    if (fragmented) add_tags(index, [&](auto tag) { world.add(entity, tag); });
    positions.push_back(position_of(index));
    velocities.push_back(velocity_of(index));
  }
  const auto ours = [&] {
    world.query<Position, const Velocity>().each(
        [](Position& position, const Velocity& velocity) { advance(position, velocity); });
  };
  const auto arrays = [&] {
    for (std::size_t at = 0; at < positions.size(); ++at) advance(positions[at], velocities[at]);
  };
  std::vector<Contender> contenders{{"reprise", ours, [&] { return sum_of_x(world); }},
                                    {"arrays", arrays, [&] { return sum_of_x(positions); }}};
#ifdef REPRISE_HAS_ENTT
  entt::registry registry;
  const auto group = registry.group<Position, Velocity>();
  for (int index = 0; index < count; ++index) {
    const entt::entity entity = registry.create();
    registry.emplace<Position>(entity, position_of(index));
    registry.emplace<Velocity>(entity, velocity_of(index));
    if (fragmented) add_tags(index, [&]<class Tag>(Tag) { registry.emplace<Tag>(entity); });
  }
  const auto owning_group = [&] {
    group.each([](Position& position, const Velocity& velocity) { advance(position, velocity); });
  };
  contenders.push_back({"entt", owning_group, [&] { return sum_of_x(registry); }});
#endif
  harness.compare(name, count, contenders);
}

}  // namespace

void iteration_cases(Harness& harness) {
  iterate(harness, "iterate_10k", crowd, false);
  iterate(harness, "iterate_1m", 1'000'000, false);
  iterate(harness, "iterate_fragmented", crowd, true);
}

}  // namespace reprise::bench
