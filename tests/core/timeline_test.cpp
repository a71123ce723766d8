#include <thread>
#include <utility>

#include <reprise/core/fork.hpp>

#include "arena.hpp"

namespace reprise::test {
namespace {

std::vector<u64> hashes_of_next(Game& game, int steps) {
  std::vector<u64> hashes;
  for (int step = 0; step < steps; ++step) {
    game.step();
    hashes.push_back(game.hash());
  }
  return hashes;
}

class Timeline : public testing::Test {
 public:
  Timeline() { game.step(50); }

  std::vector<std::string> paths(const Game& other) const {
    std::vector<std::string> found;
    for (const Difference& each : game.differences(other)) found.push_back(each.path);
    EXPECT_EQ(found.empty(), game.hash() == other.hash());
    return found;
  }

  Game game = make_arena();
  World& world = game.world();
};

// CI runs this under g++ at -O3 and under clang at -O1.
TEST_F(Timeline, HasOneHashInEveryBuild) {
  game.step(450);
  EXPECT_EQ(fmt::format("{:016x}", game.hash()), "ef742b15b8d2a66b");
  EXPECT_EQ(fmt::format("{:016x}", hash_of(game.encode())), "e06f851397b9be3b");
}

TEST_F(Timeline, IsTheSameAtAnyFrameRateAndDiffersBySeed) {
  for (const int fps : {13, 144}) {
    Game other = make_arena();
    while (other.ticks() < 50) other.frame(1. / fps, {.before_tick = [&](Record&) { return other.ticks() < 50; }});
    EXPECT_EQ(other.hash(), game.hash());
  }
  Game reseeded = make_arena(2);
  reseeded.step(50);
  EXPECT_NE(reseeded.hash(), game.hash());
}

TEST_F(Timeline, RestoreRunsTheSameFutureFromEveryStep) {
  std::vector<Snapshot> snapshots;
  std::vector<u64> hashes;
  for (int step = 0; step < 60; ++step) {
    snapshots.push_back(game.snapshot());
    hashes.push_back(game.hash());
    game.step();
  }
  Random(1).shuffle(snapshots);
  for (const Snapshot& snapshot : snapshots) {
    game.restore(snapshot);
    for (u64 tick = snapshot.tick(); tick < 110; ++tick, game.step()) ASSERT_EQ(game.hash(), hashes[tick - 50]);
  }
}

TEST_F(Timeline, AnAbandonedFutureLeavesNoTrace) {
  Game twin = game.fork();
  const Snapshot before = game.snapshot();
  const Entity stranger = world.spawn(Velocity{}, Transform{}, Enemy{});
  world.resource<Score>().points = 4;
  world.random("other").bits();
  game.step(5);
  game.restore(before);
  EXPECT_FALSE(world.alive(stranger));
  EXPECT_EQ(game.encode(), twin.encode());
  EXPECT_EQ(hashes_of_next(game, 30), hashes_of_next(twin, 30));
}

TEST_F(Timeline, ForksAreIndependentHeadlessAndShareSnapshots) {
  int frames = 0;
  game.system("draw", Stage::render, [&] { ++frames; });
  std::array forks{game.fork(), game.fork()};
  std::array<std::vector<u64>, 2> futures;
  {
    const std::jthread other([&] { futures[0] = hashes_of_next(forks[0], 40); });
    futures[1] = hashes_of_next(forks[1], 40);
  }
  EXPECT_EQ(frames, 0);
  EXPECT_EQ(futures[0], hashes_of_next(game, 40));
  EXPECT_EQ(futures[1], futures[0]);

  forks[0].step(10);
  game.restore(forks[0].snapshot());
  EXPECT_EQ(hashes_of_next(game, 10), hashes_of_next(forks[0], 10));
}

TEST_F(Timeline, AConstantWorldForksItsOwnGame) {
  const u64 before = game.hash();
  Game fork = fork_game(std::as_const(world));
  const std::vector<u64> future = hashes_of_next(fork, 20);
  EXPECT_EQ(game.hash(), before);
  EXPECT_EQ(fork_game(fork.world()).hash(), future.back());
  EXPECT_EQ(hashes_of_next(game, 20), future);
}

TEST_F(Timeline, LooksAreRestoredAndEncodedButNotHashed) {
  const Entity entity = world.query<Tint>().first();
  const Snapshot before = game.snapshot();
  const Game twin = game.fork();
  world.get<Tint>(entity).color = "#123";
  EXPECT_THAT(paths(twin), IsEmpty());
  Game joiner = make_arena();
  joiner.decode(game.encode());
  EXPECT_EQ(joiner.world().get<Tint>(entity).color, Color("#123"));
  game.restore(before);
  EXPECT_EQ(world.get<Tint>(entity).color, Color());
}

TEST_F(Timeline, ANanIsAnErrorThatNamesItsFieldAndEntity) {
  const Entity entity = world.spawn(Health{.most = NAN});
  EXPECT_ERROR(game.hash(), fmt::format("Health.most of entity {} is a NaN", entity.id));
}

TEST_F(Timeline, AGameThatJoinsLateDecodesToTheSameFuture) {
  Game joiner = make_arena(99);
  joiner.decode(game.encode());
  EXPECT_EQ(joiner.ticks(), 50U);
  EXPECT_EQ(hashes_of_next(joiner, 40), hashes_of_next(game, 40));
}

TEST_F(Timeline, BadBytesAreRefusedAndChangeNothing) {
  const Bytes good = game.encode();
  const u64 before = game.hash();
  for (std::size_t at = 0; at < good.size(); at += at < 40 ? 1 : 97) {
    Bytes damaged = good;
    damaged[at] ^= 4;
    EXPECT_ERROR(game.decode(damaged), "This game state can't be read");
    EXPECT_ERROR(game.decode(ByteSpan(good).first(at)), "This game state can't be read");
  }
  EXPECT_ERROR(game.decode(Game().start().encode()), "Its worlds are not this game's");
  EXPECT_ERROR(game.restore(Game().start().snapshot()), "other worlds");
  EXPECT_ERROR(game.restore(Snapshot()), "This snapshot is empty");
  EXPECT_EQ(game.hash(), before);
}

TEST_F(Timeline, ADifferenceNamesTheWorldEntityAndField) {
  Game other = game.fork();
  EXPECT_THAT(paths(other), IsEmpty());
  const Entity entity = world.query<Health>().first();
  world.get<Health>(entity).most = 1.5f;
  other.world("slow").resource<Score>().best = 6;
  const std::vector<Difference> found = game.differences(other);
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(
      to_json(found[0]),
      fmt::format(R"({{"world":"main","entity":{},"path":"Health.most","left":"1.5","right":"100"}})", entity.id));
  EXPECT_EQ(found[1].world + " " + found[1].path, "slow Score.best");
  EXPECT_EQ(game.differences(other, 1).size(), 1U);
}

TEST_F(Timeline, EveryKindOfStateShowsInTheHashAndTheDifference) {
  const Entity entity = world.query<Health, Without<Frozen, Children>>().first();
  const std::vector<std::pair<std::string, std::function<void(World&)>>> edits{
      {"(entity)", [](World& own) { own.spawn(); }},
      {"Enemy", [&](World& own) { own.add(entity, Enemy{}); }},
      {"(free ids)", [](World& own) { own.despawn(own.spawn()); }},
      {"(order of entities)", [&](World& own) { own.add(entity, Enemy{}), own.remove<Enemy>(entity); }},
      {"Events_Hit.events.size", [](World& own) { own.emit(Hit{}); }},
      {"RandomStreams.arrivals", [](World& own) { own.random("arrivals").bits(); }},
      {"WorldClock.speed", [](World& own) { own.set_time_scale(2); }},
      {"Tally.counts", [](World& own) { own.resource<Tally>().count(1); }},
      {"Chronicle.ground[3]", [](World& own) { ++own.resource<Chronicle>().ground.edit()[3]; }},
      {"Score.best", [](World& own) { own.resource<Score>().best = 0; }},
  };
  for (const auto& [path, edit] : edits) {
    Game other = game.fork();
    edit(other.world());
    EXPECT_THAT(paths(other), testing::Contains(path));
  }
}

TEST_F(Timeline, AskingForAResourceOrAStreamChangesNothingAndTheyOutliveARestore) {
  const Game twin = game.fork();
  const Snapshot before = game.snapshot();
  Score& score = world.resource<Score>();
  world.random("unused");
  EXPECT_THAT(paths(twin), IsEmpty());
  EXPECT_EQ(game.encode(), twin.encode());
  score.points = 3;
  game.restore(before);
  EXPECT_EQ(score.points, 0);
}

TEST_F(Timeline, TheOrderOfOpeningStreamsOrDisablingSystemsDoesntMatter) {
  Game twin = game.fork();
  for (const auto& [own, names] :
       {std::pair(&world, std::array{"roam", "stun"}), std::pair(&twin.world(), std::array{"stun", "roam"})}) {
    for (const char* name : names) {
      own->random(name).bits();
      own->enable_system(name, false);
    }
  }
  EXPECT_THAT(paths(twin), IsEmpty());
  EXPECT_EQ(game.encode(), twin.encode());
}

TEST_F(Timeline, PresentationSeesARestoreAsEverythingGoingAndComing) {
  std::set<Entity> mirror;
  game.system("mirror", Stage::update, [&](Removed<Health> gone, Query<Added<Health>> come) {
    for (const Entity entity : gone) mirror.erase(entity);
    come.each([&](Entity entity) { EXPECT_TRUE(mirror.insert(entity).second); });
  });
  const Snapshot before = game.snapshot();
  game.step(20);
  game.restore(before);
  game.step();
  EXPECT_THAT(mirror, testing::UnorderedElementsAreArray(world.query<Health>().entities()));
  EXPECT_EQ(game.restores(), 1U);
}

TEST_F(Timeline, AForkCantWriteThroughItsParentsRef) {
  const Ref<Position> kept = world.ref<Position>(world.spawn(Position{}));
  game.system("nudge", Stage::fixed, [kept] { kept->x += 1; });
  EXPECT_ERROR(game.fork().step(), "system 'nudge' in world 'main': This Ref belongs to the game");
  EXPECT_EQ(kept->x, 0);
}

TEST(Tuning, ARecordChangesTheNamedFieldsInAGameAndInItsFork) {
  Game game;
  game.tuning<Position>(R"({"x": 1, "y": 2})");
  Game fork = game.start().fork();
  const Record record{.commands = {tuning_command(type_of<Position>(), R"({"y": 5})")}};
  game.tick(record);
  fork.tick(record);
  EXPECT_EQ(game.world().resource<Position>().x, 1);
  EXPECT_EQ(game.world().resource<Position>().y, 5);
  EXPECT_EQ(game.hash(), fork.hash());
}

TEST(Tuning, AChangeThatDoesNotFitIsAnErrorAndAnUntunedResourceIsLeftAlone) {
  Game game;
  game.tuning<Position>();
  game.start().tick({.commands = {tuning_command(type_of<Health>(), R"({"hp": 5})")}});
  EXPECT_EQ(game.world().resource<Health>().hp, Health().hp);
  EXPECT_ERROR(game.tick({.commands = {tuning_command(type_of<Position>(), R"({"speed": 5})")}}), "speed");
}

TEST(ReadersState, ShowsInTheHashAndTheDifference) {
  Game game;
  const Entity entity = game.world().spawn(Health{});
  game.system("watch", Stage::fixed, [](Query<Changed<Health>>) {});
  Game other = game.start().fork();
  other.world().get<Health>(entity).hp = 1;
  game.step();
  other.step();
  other.world().get<Health>(entity).hp = 100;
  EXPECT_NE(game.hash(), other.hash());
  EXPECT_EQ(game.differences(other).at(0).path, "(Health as system 'watch' last saw it)");
}

}  // namespace
}  // namespace reprise::test
