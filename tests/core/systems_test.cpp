#include "fixtures.hpp"

namespace reprise::test {
namespace {

class Systems : public testing::Test {
 public:
  SystemOrder note(const char* name, Stage stage = Stage::fixed) {
    return game.system(name, stage, [this, name] { ran += name; });
  }

  Game game;
  World& world = game.world();
  std::string ran;
};

TEST_F(Systems, RunByStageAndThenAsTheyWereAdded) {
  note("r", Stage::render);
  note("l", Stage::late);
  note("u", Stage::update);
  note("f");
  note("g");
  note("i", Stage::input);
  game.frame(2. / 60);
  EXPECT_EQ(ran, "ifgfgulr");
  game.frame(0, {.draw = false});
  EXPECT_EQ(ran, "ifgfgulriul");
}

TEST_F(Systems, ObeyBeforeAndAfterAndIgnoreUnknownNames) {
  note("z").last();
  note("c").after("b").after("physics");
  note("b");
  note("a").before("b");
  note("y").after("z");
  note("0").first();
  game.step();
  EXPECT_EQ(ran, "0abczy");
}

TEST_F(Systems, ALoopOfOrdersNamesJustItsMembers) {
  note("waits").after("a");
  note("a").after("b");
  note("b").after("a");
  EXPECT_ERROR(game.step(), "wait for each other in a loop: a, b. Remove one");
}

TEST_F(Systems, NeedNamesOfTheirOwn) {
  note("x");
  EXPECT_ERROR(note("x", Stage::update), "Two systems are named 'x' in world 'main'");
}

TEST_F(Systems, CanBeSwitchedOffAndTheSwitchIsRestored) {
  note("f");
  note("u", Stage::update);
  const Snapshot on = game.start().snapshot();
  world.enable_system("f", false);
  world.enable_system("u", false);
  game.step();
  EXPECT_EQ(ran, "");
  game.restore(on);
  game.step();
  EXPECT_EQ(ran, "f");
  EXPECT_ERROR(world.enable_system("g", true), "has no system 'g'");
}

TEST_F(Systems, AnErrorIsThrownWithTheSystemsName) {
  game.system("boom", Stage::fixed, [] { throw std::logic_error("no luck"); });
  EXPECT_ERROR(game.step(), "system 'boom' in world 'main': no luck");
  EXPECT_NO_THROW(world.spawn());
}

TEST_F(Systems, WithAHandlerAnErrorIsToldOnceAndTheFrameGoesOn) {
  std::vector<std::string> told;
  game = Game({.on_error = [&](const std::string& error) { told.push_back(error); }});
  game.system("boom", Stage::fixed, [](const Time& time) { fail("step {}", time.step); });
  note("f");
  game.step(3);
  EXPECT_EQ(ran, "fff");
  EXPECT_THAT(told, ElementsAre("system 'boom' in world 'main': step 1"));
  EXPECT_EQ(game.errors(), told);
}

TEST_F(Systems, ParametersThatWouldQuietlyDoNothingAreRefused) {
  world.spawn(Health{});
  EXPECT_ERROR(game.system("heal", Stage::fixed, [](Health&) {}), "Health is a component. Take Query<Health>");
  EXPECT_ERROR(game.system("twice", Stage::fixed, [](Reader<Hit>, Reader<Hit>) {}), "takes Reader<Hit> twice");
  game.system("click", Stage::update, [](Writer<Hit>) {});
  EXPECT_ERROR(game.step(), "Take Commands, and send it");
}

using Clock = Systems;

TEST_F(Clock, StepsAtAnyRateWhateverTheFrameRate) {
  for (const double rate : {30., 60., 62.5, 240.}) {
    for (const int fps : {50, 60, 144}) {
      Game own({.steps_per_second = rate});
      for (int frame = 0; frame < 4 * fps; ++frame) own.frame(1. / fps);
      EXPECT_EQ(own.world().time().step, 4 * rate) << fps;
      EXPECT_DOUBLE_EQ(own.world().time().now, 4);
    }
  }
  EXPECT_ERROR(Game({.steps_per_second = 0}), "Give a rate from 1");
}

TEST_F(Clock, TakesAtMostFiveStepsAndAQuarterSecondAFrame) {
  game.frame(10);
  game.frame(0);
  game.frame(NAN);
  EXPECT_EQ(game.ticks(), 5U);
  Game eager({.max_steps_per_frame = 100});
  eager.frame(10);
  EXPECT_EQ(eager.ticks(), 15U);
  Game fine({.steps_per_second = 600});
  fine.frame(10);
  EXPECT_EQ(fine.ticks(), 50U);
}

TEST_F(Clock, GivesAlphaToPresentationAndHidesItFromRules) {
  Time fixed, drawn;
  game.system("rule", Stage::fixed, [&](const Time& time) { fixed = time; });
  game.system("draw", Stage::render, [&](const Time& time) { drawn = time; });
  game.frame(1.25 / 60);
  EXPECT_FLOAT_EQ(drawn.alpha, 0.25f);
  EXPECT_FLOAT_EQ(drawn.frame_dt, 1.25f / 60);
  EXPECT_EQ(fixed.alpha, 0);
  EXPECT_EQ(fixed.frame_dt, fixed.dt);

  world.set_time_scale(0.25f);
  game.frame(2. / 60);
  EXPECT_FLOAT_EQ(drawn.alpha, 0.5f + 0.25f / 4);
  EXPECT_FLOAT_EQ(drawn.frame_dt, 0.5f / 60);
}

TEST_F(Clock, ScaleChangesHowOftenAWorldStepsButNeverDtOrTicks) {
  World& slow = game.add_world("slow");
  World& quick = game.add_world("quick");
  world.set_time_scale(0);
  slow.set_time_scale(0.2f);
  quick.set_time_scale(2);
  game.run(0.5);
  EXPECT_EQ(world.time().step, 0U);
  EXPECT_EQ(slow.time().step, 6U);
  EXPECT_EQ(quick.time().step, 60U);
  EXPECT_EQ(slow.time().dt, 1.f / 60);
  EXPECT_EQ(world.time().tick, 30U);
  EXPECT_ERROR(world.set_time_scale(-1), "from 0 to 64");
}

TEST_F(Clock, AnEveryTickSystemCanEndAPause) {
  world.set_time_scale(0);
  game.system("resume", Stage::fixed, [](World& own) { own.set_time_scale(own.time().tick > 10 ? 1 : 0); })
      .every_tick();
  game.step(12);
  EXPECT_EQ(world.time().step, 2U);
}

using Worlds = Systems;

TEST_F(Worlds, AreSeparateAndRunInOrder) {
  note("m");
  for (const auto& [name, order] : {std::pair("z", 1), std::pair("a", -1), std::pair("n", 0)}) {
    game.add_world(name, {.order = order}).system("note", Stage::fixed, [this](const World& own) {
      ran += own.name();
    });
  }
  world.spawn(Health{});
  world.sibling("z").resource<Score>().points = 1;
  game.step();
  EXPECT_EQ(ran, "amnz");
  EXPECT_EQ(game.world("a").entity_count(), 0);
  EXPECT_EQ(world.resource<Score>().points, 0);
  EXPECT_ERROR(game.world("hud"), "The worlds: main, z, a, n");
  EXPECT_ERROR(game.add_world("z"), "Two worlds are named 'z'");
}

TEST_F(Worlds, RandomStreamsDependOnlyOnTheSeedAndTheirName) {
  Game twin, other({.seed = 2});
  Random& loot = world.random("loot");
  for (int stream = 0; stream < 200; ++stream) world.random(std::to_string(stream)).bits();
  const u32 first = loot.bits();
  EXPECT_EQ(twin.world().random("loot").bits(), first);
  EXPECT_NE(other.world().random("loot").bits(), first);
  other.world().reseed(1);
  EXPECT_EQ(other.world().random("loot").bits(), first);
}

using Events = Systems;

TEST_F(Events, ReachEachReaderOnceWhicheverRunsFirst) {
  std::vector<int> early, late;
  const auto log_to = [](std::vector<int>& log) {
    return [&log](Reader<Hit> hits) {
      for (const Hit hit : hits) log.push_back(hit.amount);
    };
  };
  game.system("early", Stage::fixed, log_to(early));
  game.system("shoot", Stage::fixed,
              [](Writer<Hit> hits, const Time& time) { hits.emit({.amount = static_cast<int>(time.step)}); });
  game.system("late", Stage::fixed, log_to(late));
  game.step(3);
  EXPECT_THAT(early, ElementsAre(1, 2));
  EXPECT_THAT(late, ElementsAre(1, 2, 3));
}

TEST_F(Events, LastTwoStepsHoweverManyFramesPass) {
  game.system("count", Stage::fixed, [](Reader<Frozen> events, Score& score) { score.points += events.size(); });
  for (const int missed_steps : {1, 2}) {
    world.enable_system("count", false);
    world.emit(Frozen{});
    for (int frame = 0; frame < 10; ++frame) game.frame(0);
    game.step(missed_steps);
    world.enable_system("count", true);
    game.step();
    EXPECT_EQ(world.resource<Score>().points, 1);
  }
}

TEST_F(Events, ReachPresentationOnceWhenAFrameRunsManyStepsOrNone) {
  int heard = 0;
  game.system("shoot", Stage::fixed, [](World& own) { own.emit(Hit{}); });
  game.system("spark", Stage::update, [&](Reader<Hit> hits) { heard += hits.size(); });
  for (const double steps : {5., 0., 0., 0., 1.}) game.frame(steps / 60);
  EXPECT_EQ(heard, 6);
}

TEST_F(Events, CommandsEnterThroughTheRecord) {
  game.system("menu", Stage::update, [](Commands commands) { commands.send(Hit{.amount = 4}); });
  game.system("take", Stage::fixed, [](Reader<Hit> hits, Score& score) {
    for (const Hit hit : hits) score.points += hit.amount;
  });
  Game twin = game.start().fork();
  const auto share = [&](Record& record) {
    game.gather(record);
    twin.tick(record);
    return true;
  };
  for (int frame = 0; frame < 3; ++frame) game.frame(1. / 60, {.before_tick = share});
  EXPECT_EQ(world.resource<Score>().points, 8);
  EXPECT_EQ(twin.hash(), game.hash());
  EXPECT_ERROR(game.tick({.commands = {{type_of<Hit>().key, {0x80}}}}), "command 'Hit': The data ends early");
}

struct Counter {
  std::string* log;
  const char* name;
  ~Counter() { *log += name; }
};

struct Sparkles {
  static constexpr auto name = "sparkles";
  std::string* log;

  void install(Game& game) const {
    game.provide<Counter>(log, "~");
    game.provide<const Score>(Score{.best = 9});
    game.system("sparkle", Stage::update, [](Service<Counter> counter) { *counter->log += "u"; });
  }
  void world(World& each) const { *log += each.name(); }
  void start(Game&) const { *log += "!"; }
};

using Modules = Systems;

TEST_F(Modules, InstallSeeEveryWorldStartAndAreDisposed) {
  {
    Game own;
    own.use(Sparkles{&ran});
    own.add_world("+hud");
    own.scene([this] { ran += "s"; });
    own.step();
    EXPECT_TRUE(own.uses("sparkles"));
    EXPECT_ERROR(own.use(Sparkles{&ran}), "already in this game");
  }
  EXPECT_EQ(ran, "main+hud!su~");
  EXPECT_ERROR(game.service<Counter>(), "doesn't provide Counter");
}

TEST_F(Modules, RulesMayReadOnlyConstantServices) {
  Game own;
  own.use(Sparkles{&ran});
  own.system("constant", Stage::fixed, [](Service<const Score> given, Score& score) { score.points += given->best; });
  Game fork = own.start().fork();
  fork.step();
  EXPECT_EQ(fork.world().resource<Score>().points, 9);
  EXPECT_ERROR(own.system("writes", Stage::fixed, [](Service<Counter>) {}), "Fixed system 'writes' takes a Service");
  own.system("reads", Stage::fixed, [](Service<const Counter>) {});
  EXPECT_ERROR(own.step(), "system 'reads' in world 'main': Counter can change outside the simulation");
}

struct Difficulty {
  int level = 1;
  Mode mode = Mode::idle;
  std::string name;
};

TEST(StartingData, IsReadIntoAStructOrRefused) {
  Game game({.settings = {{"level", "3"}, {"mode", "run"}, {"name", "42"}}});
  EXPECT_EQ(to_json(game.settings<Difficulty>()), R"({"level":3,"mode":"run","name":"42"})");
  EXPECT_ERROR(Game({.settings = {{"lvl", "3"}}}).settings<Difficulty>(), "Its fields: level, mode, name");
  EXPECT_THROW(Game({.settings = {{"level", "hard"}}}).settings<Difficulty>(), BadInput);
  EXPECT_ERROR(Game({.settings = {{"level", "3"}}}).start(), "this game has no settings");
}

}  // namespace
}  // namespace reprise::test
