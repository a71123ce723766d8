#include <algorithm>

#include <reprise/core.hpp>
#include <reprise/grid.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

struct Hidden {};

TEST(Nearness, AnswersMatchBruteForceInOrderWithTiesById) {
  for (int seed = 0; seed < 40; ++seed) {
    Game game;
    World& world = game.world();
    Random random(seed);
    // Whole places on a small field make many ties, and many entities at exactly the radius.
    const auto place = [&] { return Vec2{random.whole(-seed, seed), random.whole(-9, 9)}; };
    std::vector<Entity> shown;
    for (int count = 0; count < seed * seed / 3; ++count) {
      const Entity entity = world.spawn(Transform::at(place()));
      if (count % 3 == 0) world.add(entity, Label{});
      count % 5 == 0 ? world.add(entity, Hidden{}) : shown.push_back(entity);
    }
    const auto index = SpatialIndex::of<Without<Hidden>>(world);
    ASSERT_EQ(index.size(), std::ssize(shown));
    for (int tries = 0; tries < 5; ++tries) {
      const Vec2 point = place();
      const auto radius = static_cast<float>(random.below(12));
      const auto gap = [&](Entity entity) { return distance_squared(world.get<Transform>(entity).xy(), point); };
      std::vector<Entity> wanted = shown;
      std::ranges::sort(wanted, {}, [&](Entity entity) { return std::pair(gap(entity), entity.id); });
      const Entity nearest = wanted.empty() ? Entity{} : wanted[0];
      ASSERT_EQ(index.nearest(point), nearest);
      std::erase_if(wanted, [&](Entity entity) { return gap(entity) > radius * radius; });
      ASSERT_EQ(index.near(point, radius), wanted) << seed;

      const auto unnamed = [&](Entity entity) { return !world.has<Label>(entity); };
      std::erase_if(wanted, [&](Entity entity) { return entity == nearest || !unnamed(entity); });
      wanted.resize(std::min<std::size_t>(wanted.size(), 7));
      ASSERT_EQ(index.nearest(point, 7, {.radius = radius, .except = nearest, .accepts = unnamed}), wanted) << seed;
    }
  }
}

TEST(Nearness, AChildIsWhereItsParentCarriesIt) {
  Game game;
  World& world = game.world();
  const Entity ship = world.spawn(Transform{.position = {10, 0, 0}, .rotation = rotation_z(pi / 2)});
  const Entity turret = world.spawn(Transform::at(3, 0), ChildOf{ship});
  EXPECT_EQ(SpatialIndex::of<>(world).near({10, 3}, 0.01f), std::vector{turret});
}

TEST(Nearness, In3DIsMeasuredOnTheGround) {
  Game game({.space = Space::world3d});
  World& world = game.world();
  const Entity bird = world.spawn(Transform::at(1, 50, 2));
  const Entity ship = world.spawn(Transform::at(1, 2, 9));
  const Entity mast = world.spawn(Transform::at(0, 4, -3), ChildOf{ship});
  const auto index = SpatialIndex::of<>(world);
  EXPECT_EQ(index.near({1, 2}, 4), (std::vector{bird, mast}));
}

TEST(Nearness, ABadQuestionIsRefusedAndABadPlaceLeftOut) {
  Game game;
  game.world().spawn(Transform::at(NAN, 0));
  const auto index = SpatialIndex::of<>(game.world());
  EXPECT_FALSE(index.nearest({0, 0}));
  EXPECT_THAT([&] { return index.near({NAN, 0}, 1); }, refuses_with("finite point"));
  EXPECT_THAT([&] { return index.near({0, 0}, -1); }, refuses_with("radius"));
}

}  // namespace
}  // namespace reprise::test
