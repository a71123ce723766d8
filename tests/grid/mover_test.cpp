#include <fmt/format.h>

#include <reprise/core.hpp>
#include <reprise/grid.hpp>

#include "support/refusal.hpp"
#include "support/rewind.hpp"

namespace reprise::test {
namespace {

/// Each event of a walk, with its step.
struct WalkLog {
  std::string text;
};

void log_walks(Reader<GridStepped> steps, Reader<GridArrived> arrivals, Reader<GridBlocked> blocks, WalkLog& log,
               const Time& time) {
  for (const GridStepped step : steps) log.text += fmt::format("{},{} ", step.cell.x, step.cell.y);
  if (!arrivals.empty()) log.text += fmt::format("arrived@{}", time.step);
  if (!blocks.empty()) log.text += fmt::format("blocked@{}", time.step);
}

struct GridMovers : testing::Test {
  GridMovers() {
    game.use(Grids{});
    game.system("log", Stage::fixed, log_walks).after("grid");
    game.start();
    unit = world.spawn(Transform::at(0.5f, 0.5f), GridMover{.cells_per_second = 6});
  }
  Vec2 at() { return world.get<Transform>(unit).xy(); }
  const std::string& log() { return world.resource<WalkLog>().text; }

  Game game;
  World& world = game.world();
  Grid& grid = world.set_resource(Grid::from_rows({"....", ".##.", "...."}));
  Entity unit;
};

TEST_F(GridMovers, WalkACheapestWayAtTheirSpeedAndSaySo) {
  ASSERT_TRUE(move_to(world, unit, {3, 1}));
  game.step(15);
  EXPECT_TRUE(nearly(at(), {2, 0.5f}, 1e-4f));
  game.step(40);
  EXPECT_EQ(log(), "1,0 2,0 3,0 3,1 arrived@40");
  EXPECT_EQ(at(), Vec2(3.5f, 1.5f));
  EXPECT_FALSE(world.get<GridMover>(unit).moving);
}

TEST_F(GridMovers, RefuseAGoalThatIsBlockedOutsideOrTooDear) {
  EXPECT_FALSE(move_to(world, unit, {1, 1}));
  EXPECT_FALSE(move_to(world, unit, {9, 0}));
  EXPECT_FALSE(move_to(world, unit, {3, 0}, 2));
  game.step(5);
  EXPECT_EQ(at(), Vec2(0.5f));
  EXPECT_EQ(log(), "");
}

TEST_F(GridMovers, TakeLongerOnADiagonalButNotOnAHexagon) {
  grid = {.size = {4, 4}, .shape = GridShape::diagonal};
  move_to(world, unit, {2, 2});
  game.step(30);
  grid = {.size = {4, 4}, .shape = GridShape::hex_rows};
  move_to(world, unit, {1, 0});
  game.step(30);
  EXPECT_EQ(log(), "1,1 2,2 arrived@291,1 1,0 arrived@50");
}

TEST_F(GridMovers, FinishTheirStepBeforeTurningOrStopping) {
  move_to(world, unit, {3, 0});
  game.step(5);
  move_to(world, unit, {0, 2});
  game.step(20);
  stop_moving(world, unit);
  game.step(20);
  EXPECT_EQ(log(), "1,0 0,0 0,1 arrived@30");
}

TEST_F(GridMovers, BackOutOfACellThatClosesAndGoRound) {
  move_to(world, unit, {3, 0});
  game.step(4);
  grid.block({1, 0});
  game.step(4);
  EXPECT_TRUE(nearly(at(), Vec2(0.5f), 1e-4f));
  game.step(80);
  EXPECT_EQ(log(), "0,1 0,2 1,2 2,2 3,2 3,1 3,0 arrived@78");
}

TEST_F(GridMovers, StopWhenTheWayRoundCostsTooMuch) {
  move_to(world, unit, {3, 0}, 5);
  game.step(4);
  grid.block({2, 0});
  game.step(20);
  EXPECT_EQ(log(), "1,0 blocked@10");
  EXPECT_EQ(at(), Vec2(1.5f, 0.5f));
}

TEST_F(GridMovers, WalkANamedGridFurtherThanOneRouteHolds) {
  grid_named(world, "road") = {.size = {400, 1}, .cell_size = {2, 2}};
  world.add(unit, GridMover{.cells_per_second = 180, .grid = "road"});
  move_to(world, unit, {399, 0});
  game.step(133);
  EXPECT_THAT(log(), testing::EndsWith("398,0 399,0 arrived@133"));
  EXPECT_EQ(at(), Vec2(799, 1));
}

TEST_F(GridMovers, MistakesAreNamedAndTheOthersWalkOn) {
  EXPECT_THAT([&] { world.spawn(GridMover{.cells_per_second = NAN}); }, refuses_with("Entity", "cells_per_second"));
  const Entity other = world.spawn(Transform::at(0.5f, 2.5f), GridMover{.cells_per_second = 60});
  move_to(world, unit, {3, 0});
  move_to(world, other, {3, 2});
  world.get<GridMover>(unit).cells_per_second = -1;
  EXPECT_THAT([&] { game.step(); }, refuses_with("Entity", "cells_per_second"));
  world.add(unit, GridMover{.grid = "attic"});
  EXPECT_THAT([&] { game.step(); }, refuses_with("Entity", "no grid named 'attic'"));
  EXPECT_EQ(world.get<GridMover>(other).cell, IVec2(2, 2));

  grid = {};
  EXPECT_THAT([&] { move_to(world, other, {}); }, refuses_with("needs a grid"));
  Game bare;
  EXPECT_THAT([&] { move_to(bare.world(), bare.world().spawn(GridMover{}), {}); }, refuses_with("Grids{}"));
}

TEST(GridMoversIn3D, WalkOnTheGroundAndKeepTheirHeight) {
  Game game({.space = Space::world3d});
  game.use(Grids{});
  World& world = game.start().world();
  world.set_resource(Grid::from_rows({"....", ".##.", "...."}));
  const Entity unit = world.spawn(Transform::at(1.5f, 7, 2.5f), GridMover{.cells_per_second = 6});
  game.step();
  EXPECT_EQ(world.get<GridMover>(unit).cell, IVec2(1, 2));
  ASSERT_TRUE(move_to(world, unit, {3, 1}));
  game.step(25);
  EXPECT_TRUE(nearly(world.get<Transform>(unit).position, Vec3(3.5f, 7, 2), 1e-4f));
  game.step(10);
  EXPECT_EQ(world.get<Transform>(unit).position, Vec3(3.5f, 7, 1.5f));
}

/// Doors open and shut, and units come, go and chase their nearest neighbours.
void bustle(World& world, Grid& grid, DistanceField& field, const Time& time) {
  Random& random = world.random("bustle");
  const IVec2 cell{random.below(12), random.below(12)};
  grid.set_cost(cell, random.below(4));
  field = distance_field(grid, {cell});
  grid.block({random.below(12), random.below(12)});
  const auto index = SpatialIndex::of<With<GridMover>>(world);
  if (time.step % 3 == 0) world.spawn(Transform::at(grid.center_of(cell)), GridMover{.cells_per_second = 17});
  if (time.step % 7 == 0) world.despawn(index.nearest(grid.center_of(cell)));
  world.each([&](Entity entity, const GridMover& mover, const Transform& transform) {
    const auto* other = world.find<GridMover>(index.nearest(transform.xy(), {.except = entity}));
    if (!mover.moving && other != nullptr) move_to(world, entity, field.downhill(other->cell));
  });
}

TEST(GridRewind, RestoringAtAnyStepAndRunningOnGivesTheSameHash) {
  constexpr int steps = 60;
  Game game;
  game.use(Grids{});
  game.system("bustle", Stage::fixed, bustle);
  game.system("log", Stage::fixed, log_walks).after("grid");
  game.start().world().set_resource(Grid{.size = {12, 12}, .shape = GridShape::hex_rows});
  Past past(game, steps + 5);
  EXPECT_THAT(game.world().resource<WalkLog>().text, mentions("arrived", "blocked"));
  past.expect_repeats_from_anywhere(5);
  past.expect_decoded_copies_to_repeat(5);
}

}  // namespace
}  // namespace reprise::test
