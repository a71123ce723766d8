#include "fixtures.hpp"

namespace reprise::test {
namespace {

TEST(Guard, RefusesPresentationSystemsThatCouldWrite) {
  Game game;
  for (const Stage stage : {Stage::input, Stage::update, Stage::late, Stage::render}) {
    EXPECT_ERROR(game.system("spin", stage, [](Query<Position>) {}), "System 'spin' takes a Query that writes");
    EXPECT_ERROR(game.system("tally", stage, [](Score&) {}), "System 'tally' takes Score&");
    EXPECT_ERROR(game.system("meddle", stage, [](World&) {}), "Take const World& or View&");
  }
  game.system("look", Stage::update,
              [](Query<const Position, Frozen>, const Score&, const World&, View&, const Game&) {});
  EXPECT_NO_THROW(game.step());
}

TEST(Guard, CatchesEveryWriteThroughACapturedWorld) {
  const std::vector<std::function<void(World&, Entity)>> writes{
      [](World& world, Entity) { world.spawn(); },
      [](World& world, Entity entity) { world.despawn(entity); },
      [](World& world, Entity entity) { world.add(entity, Frozen{}); },
      [](World& world, Entity entity) { world.remove<Health>(entity); },
      [](World& world, Entity entity) { world.get<Health>(entity).hp = 0; },
      [](World& world, Entity entity) { world.set_parent(entity, {}); },
      [](World& world, Entity) { world.each([](Health&) {}); },
      [](World& world, Entity) { (void)world.query<Health>(); },
      [](World& world, Entity) { world.resource<Score>(); },
      [](World& world, Entity) { world.emit(Hit{}); },
      [](World& world, Entity) { world.post(Hit{}); },
      [](World& world, Entity) { world.random("loot"); },
      [](World& world, Entity) { world.set_time_scale(0); },
      [](World& world, Entity) { world.enable_system("transforms", false); },
  };
  for (const auto& write : writes) {
    Game game;
    const Entity entity = game.world().spawn(Health{});
    const u64 before = game.start().hash();
    game.system("sneak", Stage::update, [&] { write(game.world(), entity); });
    EXPECT_ERROR(game.frame(0),
                 "system 'sneak' in world 'main': Only scenes and fixed systems may change world 'main'");
    EXPECT_EQ(game.hash(), before);
  }
}

TEST(Guard, CatchesAWritingQueryThatWasKept) {
  Game game;
  const Entity entity = game.world().spawn(Health{});
  const auto kept = game.world().query<Health>();
  game.system("loop", Stage::update, [&] { kept.each([](Health&) {}); });
  game.system("get", Stage::late, [&] { kept.get<Health>(entity).hp = 0; });
  EXPECT_ERROR(game.step(), "system 'loop' in world 'main': Only scenes and fixed systems");
  game.world().enable_system("loop", false);
  EXPECT_ERROR(game.step(), "system 'get' in world 'main': Only scenes and fixed systems");
}

TEST(Guard, KeepsRulesOutOfTheView) {
  Game game;
  EXPECT_ERROR(game.system("shake", Stage::fixed, [](View&) {}), "Fixed system 'shake' takes the View");
  game.system("peek", Stage::fixed, [](const World& world) { (void)world.view(); });
  EXPECT_ERROR(game.step(), "system 'peek' in world 'main': The View is closed in the fixed stage");
}

TEST(Guard, KeepsSystemsFromRunningOrRestoringTheGame) {
  Game game;
  const Snapshot start = game.start().snapshot();
  game.system("undo", Stage::update, [&] { game.restore(start); });
  EXPECT_ERROR(game.step(), "Game::restore can't be called from a system");
  game.world().spawn(Health{});
  EXPECT_ERROR(game.world().each([&](const Health&) { game.step(); }), "Call it between frames");
  game.system("save", Stage::fixed, [&] { (void)game.snapshot(); });
  EXPECT_ERROR(game.step(), "Game::snapshot can't be called from a system");
}

TEST(TheView, HasItsOwnEntitiesAndTransformsAndNoPartInTheHash) {
  Game game, plain;
  game.scene([](View& view) { view.spawn(Transform{}, Label{"camera"}); });
  game.system("pan", Stage::update, [](View& view) {
    view.get<Transform>(view.named("camera")).position.x += 1;
    view.random("sparks").bits();
    view.spawn(Position{});
  });
  game.step(3);
  plain.step(3);
  EXPECT_EQ(game.view().get<GlobalTransform>(game.view().named("camera")).position().x, 3);
  EXPECT_EQ(game.hash(), plain.hash());
}

struct Sound {
  int id = 0;
};
struct SaveFile {
  std::string text;
};

class Effects : public testing::Test {
 public:
  Effects() {
    game.on([this](const Sound& sound) { sounds.push_back(sound.id); });
    game.on([this](const SaveFile& save) { saves += save.text; });
    game.system("post", Stage::fixed, [](World& world, const Record& record) {
      const int tick = static_cast<int>(world.time().tick);
      for (int count = 0; count <= record.value(0); ++count) world.post(Sound{tick});
      world.post(SaveFile{std::to_string(tick)}, Delivery::confirmed);
    });
    start = game.start().snapshot();
  }

  Game game;
  Snapshot start;
  std::vector<int> sounds;
  std::string saves;
};

TEST_F(Effects, LeaveOnceWhenTicksRunAgainUnlessTheyAreNew) {
  game.step(2);
  game.restore(start);
  game.tick({});
  game.tick({.values = {1}});
  game.tick({});
  EXPECT_THAT(sounds, ElementsAre(1, 2, 2, 3));
  EXPECT_EQ(saves, "123");
}

TEST_F(Effects, RepeatAfterADeliberateRewind) {
  game.step();
  game.restore(start);
  game.outbox().forget();
  game.step();
  EXPECT_THAT(sounds, ElementsAre(1, 1));
}

TEST_F(Effects, AreDroppedWhileMutedAndInForks) {
  {
    const Outbox::Mute seeking = game.outbox().mute();
    game.step(2);
  }
  game.fork().step(5);
  game.step();
  EXPECT_THAT(sounds, ElementsAre(3));
  EXPECT_EQ(saves, "3");
}

TEST_F(Effects, ASaveWaitsForItsTickToBeConfirmed) {
  game.outbox().confirm(0);
  game.step();
  const Snapshot after_one = game.snapshot();
  game.step(3);
  EXPECT_EQ(saves, "");
  game.restore(after_one);
  game.outbox().confirm(2);
  game.step(2);
  EXPECT_EQ(saves, "12");
}

TEST_F(Effects, ASaveNeverHappensInAReplay) {
  game.outbox().set_replaying(true);
  game.step(2);
  EXPECT_EQ(saves, "");
  EXPECT_THAT(sounds, ElementsAre(1, 2));
}

TEST_F(Effects, ARuleCantTellWhetherAnyoneListens) {
  int heard = 0;
  game.on([&](const Position& place) { heard += std::isnan(place.x) ? 1 : 0; });
  game.system("thud", Stage::fixed, [](World& world, Score& score) {
    world.post(Position{NAN, 0});
    ++score.points;
  });
  Game silent = game.fork();
  game.step();
  silent.step();
  EXPECT_EQ(heard, 1);
  EXPECT_EQ(game.hash(), silent.hash());
}

template <int Kind>
struct Play {};

TEST_F(Effects, TypesWithOneNameAreNeverMixedUp) {
  int heard = 0;
  game.on([&](Play<1>) { ++heard; });
  game.system("play", Stage::fixed, [](World& world, Reader<Play<1>>) { world.post(Play<2>{}); });
  game.step();
  EXPECT_EQ(heard, 0);
  EXPECT_ERROR(game.send(Play<2>{}), "Two types are named 'Play'");
}

TEST_F(Effects, AHandlerCantChangeTheWorld) {
  game.on([this](Sound) { game.world().spawn(); });
  EXPECT_ERROR(game.step(), "the handler of effect 'Sound': Only scenes and fixed systems");
}

}  // namespace
}  // namespace reprise::test
