#include <reprise/core/inspect.hpp>

#include "arena.hpp"

namespace reprise::test {
namespace {

TEST(Inspecting, ListsComponentsResourcesAndTheirParts) {
  Game game;
  const Entity entity = game.world().spawn(Health{.hp = 3}, Frozen{});
  game.world().resource<Chronicle>().fallen = {Entity{4}, Entity{9}};
  const std::vector<AnyValue> components = components_of(game.world(), entity);
  ASSERT_EQ(components.size(), 2U);
  EXPECT_EQ(components[0].type->name, "Frozen");
  EXPECT_EQ(parts_of(components[1]).at(0).first, "hp");
  EXPECT_EQ(number_in(parts_of(components[1]).at(0).second), 3);

  const AnyValue chronicle = resources_of(game.world()).at(0);
  EXPECT_EQ(number_in(*part_at(chronicle, "fallen[1]")), 9);
  EXPECT_FALSE(part_at(chronicle, "fallen[2]"));
  EXPECT_FALSE(number_in(chronicle));
}

TEST(Inspecting, AnObserverSeesEachSystemBeginAndEndAndMayHash) {
  Game game({.transforms = false});
  game.system("score", Stage::fixed, [](Score& score) { ++score.points; });
  game.system("draw", Stage::render, [] {});
  std::string log;
  std::set<u64> hashes;
  game.observe([&](const SystemRun& run) {
    log += run.finished ? ")" : fmt::format("{}(", run.name);
    hashes.insert(game.hash());
  });
  game.step();
  EXPECT_EQ(log, "score()draw()");
  EXPECT_EQ(hashes.size(), 2U);
}

TEST(Inspecting, ASnapshotKnowsItsSize) {
  Game game;
  const std::size_t empty = game.start().snapshot().bytes();
  for (int count = 0; count < 1000; ++count)
    game.world().resource<Chronicle>().fallen.push_back(game.world().spawn(Health{}));
  EXPECT_NEAR(static_cast<double>(game.snapshot().bytes() - empty), 1000 * (8 + 4 + 4), 2000);
}

}  // namespace
}  // namespace reprise::test
