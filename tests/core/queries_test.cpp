#include "fixtures.hpp"

namespace reprise::test {
namespace {

class Queries : public testing::Test {
 public:
  Game game;
  World& world = game.world();
  Entity a = world.spawn(Position{1, 0}), b = world.spawn(Position{2, 0}), c = world.spawn(Position{3, 0});
};

TEST_F(Queries, FilterByWithWithoutAndTags) {
  world.add(a, Enemy{});
  world.add(b, Enemy{}, Frozen{});
  const auto movers = world.query<Position, Enemy, Without<Frozen>>();
  movers.each([](Position& position) { position.x += 10; });
  EXPECT_EQ(movers.get<Position>(a).x, 11);
  EXPECT_THAT(movers.entities(), ElementsAre(a));
  EXPECT_TRUE(movers.matches(a));
  EXPECT_FALSE(movers.matches(b));
  EXPECT_EQ((world.query<With<Enemy, Position>>().count()), 2);
  EXPECT_EQ(world.query<Frozen>().first(), b);
  EXPECT_TRUE(world.query<Health>().empty());
  EXPECT_EQ(world.query<>().count(), 3);
}

TEST_F(Queries, GiveWholeColumnsAndSkipWhatAnOuterLoopDespawned) {
  const auto blocks = [&] {
    std::vector<std::vector<float>> all;
    world.query<const Position>().each_block([&](std::span<const Entity> entities, std::span<const Position> places) {
      EXPECT_EQ(entities.size(), places.size());
      all.emplace_back();
      for (const Position& place : places) all.back().push_back(place.x);
      return true;
    });
    return all;
  };
  EXPECT_THAT(blocks(), ElementsAre(ElementsAre(1, 2, 3)));
  world.each([&](const Position&) {
    world.despawn(b);
    EXPECT_THAT(blocks(), ElementsAre(ElementsAre(1), ElementsAre(3)));
  });
}

TEST_F(Queries, TakeTheirTermsFromTheLoopAndStopOnFalse) {
  world.add(b, Health{.hp = 7});
  float total = 0;
  world.each<Without<Frozen>>(
      [&](Entity, const Position& position, const Health* health) { total += position.x + (health ? health->hp : 0); });
  EXPECT_EQ(total, 13);
  int visits = 0;
  world.each([&](const Position&) { return ++visits < 2; });
  EXPECT_EQ(visits, 2);
}

TEST_F(Queries, CanRunInsideTheirOwnLoop) {
  const auto all = world.query<const Position>();
  int pairs = 0;
  all.each([&](const Position& one) { all.each([&](const Position& other) { pairs += one.x < other.x ? 1 : 0; }); });
  EXPECT_EQ(pairs, 3);
}

TEST_F(Queries, VisitTablesInTheSameOrderWhicheverWasMadeFirst) {
  Game other;
  other.world().despawn(other.world().spawn(Position{}, Velocity{}));
  std::vector<float> orders[2];
  int at = 0;
  for (World* each : {&game.add_world("fresh"), &other.world()}) {
    each->spawn(Position{1, 0}, Health{});
    each->spawn(Position{2, 0}, Velocity{});
    each->each([&](const Position& position) { orders[at].push_back(position.x); });
    ++at;
  }
  EXPECT_EQ(orders[0], orders[1]);
}

using Loops = Queries;

TEST_F(Loops, SkipTheDespawnedAndLeaveTheNewForNextTime) {
  std::vector<Entity> visited;
  world.each([&](Entity entity, Position& position) {
    visited.push_back(entity);
    world.despawn(b);
    EXPECT_FALSE(world.alive(b));
    for (int more = 0; more < 100; ++more) EXPECT_EQ(world.get<Position>(world.spawn(Position{9, 9})).x, 9);
    position.y = 5;
  });
  EXPECT_THAT(visited, ElementsAre(a, c));
  EXPECT_EQ(world.get<Position>(a).y, 5);
  EXPECT_EQ(world.query<Position>().count(), 202);
}

TEST_F(Loops, ShowAddsAndRemovesAtOnceAndKeepReferencesGood) {
  std::vector<Entity> visited;
  world.each<Without<Frozen>>([&](Entity entity, Position& position) {
    visited.push_back(entity);
    world.add(entity, Health{.hp = 1});
    world.get<Health>(entity).hp += 1;
    world.add(b, Frozen{});
    world.remove<Position>(c);
    EXPECT_FALSE(world.has<Position>(c));
    position.y = 8;
  });
  EXPECT_THAT(visited, ElementsAre(a));
  EXPECT_EQ(world.get<Health>(a).hp, 2);
  EXPECT_EQ(world.get<Position>(a).y, 8);
  EXPECT_TRUE(world.has<Frozen>(b));
}

TEST_F(Loops, FinishTheirChangesWhenAnExceptionEndsThem) {
  EXPECT_ERROR(world.each([&](Entity entity, const Position&) {
    world.add(entity, Frozen{});
    world.despawn(c);
    fail("stop");
  }),
               "stop");
  EXPECT_THAT(world.query<Frozen>().entities(), ElementsAre(a));
  EXPECT_EQ(world.query<Position>().count(), 2);
}

class Changes : public Queries {
 public:
  template <class Filter>
  void watch(Stage stage = Stage::fixed) {
    game.system("watch", stage, [this](Query<Filter> found) { seen = found.entities(); });
    game.step();
  }
  std::vector<Entity> step() {
    game.step();
    return seen;
  }
  std::vector<Entity> seen;
};

TEST_F(Changes, ChangedMeansNewOrADifferentValue) {
  watch<Changed<Position>>();
  EXPECT_THAT(seen, ElementsAre(a, b, c));
  world.get<Position>(a).x = 1;
  world.get<Position>(b).x = 7;
  world.add(c, Frozen{});
  EXPECT_THAT(step(), ElementsAre(b));
  EXPECT_THAT(step(), IsEmpty());
}

TEST_F(Changes, ASystemsOwnWritesDontWakeItButWakeOthers) {
  game.system("nudge", Stage::fixed, [](Query<Position, Changed<Position>> moved) {
    moved.each([](Position& position) { position.y += 1; });
  });
  watch<Changed<Position>>();
  EXPECT_THAT(step(), IsEmpty());
  world.get<Position>(c).x = 0;
  EXPECT_THAT(step(), ElementsAre(c));
  EXPECT_EQ(world.get<Position>(a).y, 1);
  EXPECT_EQ(world.get<Position>(c).y, 2);
}

TEST_F(Changes, AddedMeansGainedEvenForATagOrASecondTime) {
  world.add(a, Frozen{});
  watch<Added<Frozen>>();
  EXPECT_THAT(seen, ElementsAre(a));
  world.add(a, Frozen{});
  world.add(b, Frozen{});
  EXPECT_THAT(step(), ElementsAre(b));
  world.remove<Frozen>(a);
  world.add(a, Frozen{});
  EXPECT_THAT(step(), ElementsAre(a));
}

TEST_F(Changes, RemovedListsLossesAndDespawnsOnce) {
  game.system("watch", Stage::fixed, [this](Removed<Position> gone) { seen.assign(gone.begin(), gone.end()); });
  world.remove<Position>(b);
  world.despawn(a);
  world.despawn(b);
  EXPECT_THAT(step(), ElementsAre(b, a));
  EXPECT_THAT(step(), IsEmpty());
}

TEST_F(Changes, WhatAFixedReaderHasSeenIsRestored) {
  watch<Changed<Position>>();
  world.get<Position>(b).x = 7;
  const Snapshot before = game.snapshot();
  EXPECT_THAT(step(), ElementsAre(b));
  game.restore(before);
  EXPECT_THAT(step(), ElementsAre(b));
}

TEST_F(Changes, APresentationReaderSeesAllAfterARestoreAndLeavesTheHashAlone) {
  Game plain = game.start().fork();
  watch<Changed<Position>>(Stage::update);
  plain.step();
  EXPECT_EQ(game.hash(), plain.hash());
  EXPECT_THAT(step(), IsEmpty());
  game.restore(plain.snapshot());
  EXPECT_THAT(step(), ElementsAre(a, b, c));
}

}  // namespace
}  // namespace reprise::test
