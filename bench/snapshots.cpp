#include <cstring>

#include "components.hpp"

namespace reprise::bench {
namespace {

/// The components alone, with no ids.
struct Columns {
  std::vector<Position> positions = std::vector<Position>(crowd);
  std::vector<Velocity> velocities = std::vector<Velocity>(crowd);
  std::vector<Health> healths = std::vector<Health>(crowd);
  std::vector<Brain> brains = std::vector<Brain>(crowd);

  void copy(const Columns& from) {
    std::memcpy(positions.data(), from.positions.data(), crowd * sizeof(Position));
    std::memcpy(velocities.data(), from.velocities.data(), crowd * sizeof(Velocity));
    std::memcpy(healths.data(), from.healths.data(), crowd * sizeof(Health));
    std::memcpy(brains.data(), from.brains.data(), crowd * sizeof(Brain));
  }
};

#ifdef REPRISE_HAS_ENTT
/// The least that EnTT's snapshots need of an archive: a flat buffer.
template <bool Saving>
struct Archive {
  std::byte* next;

  template <class T>
  void operator()(T&& value) {
    if constexpr (Saving) {
      std::memcpy(next, &value, sizeof value);
    } else {
      std::memcpy(&value, next, sizeof value);
    }
    next += sizeof value;
  }
};

template <class Visitor, bool Saving>
void pass_through(Visitor&& visitor, Archive<Saving> archive) {
  visitor.template get<entt::entity>(archive).template get<Position>(archive).template get<Velocity>(archive);
  visitor.template get<Health>(archive).template get<Brain>(archive);
}
#endif

}  // namespace

void snapshot_cases(Harness& harness) {
  Game game;
  World& world = game.start().world();
  Columns live, saved;
  for (int index = 0; index < crowd; ++index) {
    world.spawn(position_of(index), velocity_of(index), Health{}, Brain{.state = index});
    live.positions[index] = position_of(index);
  }
  Snapshot snapshot = game.snapshot();
  saved.copy(live);

  const auto ours = [&] { return sum_of_x(world); };
  const Contender array_save{"arrays", [&] { saved.copy(live); }, [&] { return sum_of_x(saved.positions); }};
  std::vector<Contender> savers{{"reprise", [&] { game.snapshot(snapshot); }, ours}, array_save};
  std::vector<Contender> restorers{{"reprise", [&] { game.restore(snapshot); }, ours},
                                   {"arrays", [&] { live.copy(saved); }, [&] { return sum_of_x(live.positions); }}};
#ifdef REPRISE_HAS_ENTT
  entt::registry registry;
  for (int index = 0; index < crowd; ++index) {
    const entt::entity handle = registry.create();
    registry.emplace<Position>(handle, position_of(index));
    registry.emplace<Velocity>(handle, velocity_of(index));
    registry.emplace<Health>(handle);
    registry.emplace<Brain>(handle, Brain{.state = index});
  }
  std::vector<std::byte> buffer(std::size_t{128} * crowd);
  const auto their_save = [&] { pass_through(entt::snapshot(registry), Archive<true>{buffer.data()}); };
  const auto their_restore = [&] {
    registry.clear();
    registry.storage<entt::entity>().clear();
    pass_through(entt::snapshot_loader(registry), Archive<false>{buffer.data()});
  };
  their_save();
  savers.push_back({"entt", their_save, [&] { return sum_of_x(registry); }});
  restorers.push_back({"entt", their_restore, [&] { return sum_of_x(registry); }});
#endif
  harness.compare("snapshot_save", crowd, savers);
  harness.compare("snapshot_restore", crowd, restorers);
  harness.compare("hash", crowd, {{"reprise", [&] { keep(game.hash()); }, ours}, array_save});
}

}  // namespace reprise::bench
