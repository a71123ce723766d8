#include <gmock/gmock.h>

#include <reprise/lab.hpp>
#include <reprise/save.hpp>

#include "lab/scenario/running.hpp"
#include "support/refusal.hpp"

namespace reprise::test {
namespace {

struct Runner {
  float pace = 1;
  Vec2 place{0};
  List<int, 4> laps;
};

void define_race(Game& game) {
  game.use(Actions{{Action::button("run", {.keys = "R"})}});
  game.scene([](World& world) { world.spawn(Runner{}); });
  game.system("run", Stage::fixed, [](World& world, const Input& input) {
    world.each([&](Runner& runner) {
      if (runner.pace < 0 && input.held("run")) fail("backwards");
      if (input.held("run")) runner.place.x += runner.pace;
    });
  });
}

class Driving : public testing::Test {
 public:
  lab::ScenarioResult run(Script (*drive)(Drive&), Runner runner = {}) {
    scenario.drive = drive;
    scenario.scene = [runner](World& world, const Knobs& knobs) {
      world.each([&](Runner& own) {
        own = runner;
        own.pace *= knobs["boost"];
      });
    };
    race.scenarios = {scenario};
    return lab::run_scenario(race, lab::start_of(race.scenarios[0]), {});
  }
  std::string codes(Script (*drive)(Drive&), Runner runner = {}) {
    std::string text;
    for (const Failure& each : run(drive, runner).failures) text += each.code + " ";
    return text;
  }

  Lab race{.program = {.name = "race",
                       .define = define_race,
                       .bot = [](const World&, Controls& controls, Random&) { controls.press("run"); }},
           .probes = {field_probe<Runner>("x", "place.x")}};
  Scenario scenario{.id = "sprint", .claim = "It runs.", .knobs = {{"boost", 1, 0, 5}}};
};

Script run_for(Drive& drive, u64 ticks) {
  drive.hold("run");
  co_await drive.ticks(ticks);
  drive.release("run");
}

Script sprint_twice(Drive& drive) {
  co_await run_for(drive, 10);
  co_await drive.seconds(0.5);
  co_await run_for(drive, 20);
  drive.expect(drive.value("x")).equals(30 * drive.knob("boost"));
}

Script run_by_key(Drive& drive) {
  drive.tap_key("R");
  drive.picture("off");
  co_await drive.ticks(5);
  drive.expect(drive.value("x")).equals(1);
}

TEST_F(Driving, PlaysOnDevicesAndAsksForPicturesAtItsOwnSize) {
  scenario.size = {39, 84};
  EXPECT_EQ(codes(run_by_key), "");
  std::string taken;
  const auto keep = [&](const std::string& name, const Image& picture) {
    taken += fmt::format("{} {}x{}", name, picture.width, picture.height);
  };
  lab::run_scenario(race, lab::start_of(race.scenarios[0]), {.draw = true, .on_picture = keep});
  EXPECT_EQ(taken, "off 39x84");
}

struct Laps {
  int run = 0;
};

Script save_and_load(Drive& drive) {
  co_await drive.ticks(20);
  drive.expect("laps", drive.world().resource<Laps>().run).at_most(15);
}

TEST_F(Driving, CanSaveAndLoadSlotsWhenItSaysSo) {
  race.program.define = [](Game& game) {
    game.use(Save<Laps>{.kept = Kept::in_slots});
    game.system("laps", Stage::fixed, [](Laps& laps, Saves saves, const Time& time) {
      if (++laps.run == 2 && time.step == 2) saves.save("start");
      if (time.step == 12) saves.load("start");
    });
  };
  EXPECT_EQ(codes(save_and_load), "out_of_range ");
  scenario.saves = true;
  EXPECT_EQ(codes(save_and_load), "");
}

TEST_F(Driving, IsTheSameAtAnyFrameRateAndThroughLongFrames) {
  const lab::ScenarioResult plain = run(sprint_twice);
  EXPECT_TRUE(plain.failures.empty());
  EXPECT_EQ(plain.ticks, 60U);
  EXPECT_EQ(plain.systems.size(), 4U);

  scenario.fps = 165;
  scenario.hitches = {{.at_seconds = 0.5, .frame_ms = 70}};
  const lab::ScenarioResult uneven = run(sprint_twice);
  EXPECT_EQ(uneven.replay, plain.replay);
  EXPECT_GT(uneven.frames.size(), 150U);
  const auto is_long = [](const lab::FrameTiming& one, const lab::FrameTiming& next) {
    return next.time - one.time > 0.06;
  };
  EXPECT_EQ(std::ranges::adjacent_find(uneven.frames, is_long)->time, 0.5);
}

TEST_F(Driving, ItsReplayHoldsTheSceneAndKnobsAndNeedsNoDrive) {
  scenario.knobs[0].value = 2.5;
  const lab::ScenarioResult result = run(sprint_twice);
  EXPECT_EQ(result.traces.at(0).last().value, 75);
  race.scenarios[0].knobs[0].value = 1;
  const Replay replay(result.replay);
  Game game = lab::start_game(race, lab::start_of(race, replay));
  Playback playback(replay, game);
  playback.run_to_end();
  EXPECT_FALSE(playback.divergence());
  EXPECT_EQ(game.hash(), result.hash);
}

Script reach_fifty(Drive& drive) {
  drive.let_bot_play();
  co_await drive.until("it has run 50", [&] { return drive.value("x").value >= 50; }, 1);
  drive.expect_that("it took under half a second", drive.now() < 0.5);
}

TEST_F(Driving, AWaitEndsWhenItsConditionHoldsOrEndsTheDrive) {
  EXPECT_EQ(codes(reach_fifty, {.pace = 5}), "");
  EXPECT_EQ(codes(reach_fifty, {.pace = 1}), "untrue ");
  EXPECT_EQ(codes(reach_fifty, {.pace = 0.5f}), "wait_timed_out ");
}

Script ask_for_a_missing_probe(Drive& drive) {
  co_await run_for(drive, 1);
  (void)drive.trace("y");
}

TEST_F(Driving, ErrorsAndEndlessDrivesAreFailures) {
  EXPECT_THAT(run(sprint_twice, {.pace = -1}).failures.at(0).message, mentions("error: ", "system 'run'", "backwards"));
  EXPECT_THAT(run(ask_for_a_missing_probe).failures.at(0).message, mentions("the drive: There is no probe 'y'"));
  scenario.longest_seconds = 0.5;
  EXPECT_EQ(codes(sprint_twice), "drive_overran ");
}

TEST_F(Driving, ProbesReachAnyFieldAndCheckTheirPathAtOnce) {
  scenario.probes = {field_probe<Runner>("lap", "laps[1]"), field_probe<Runner>("none", "laps[2]")};
  const lab::ScenarioResult result = run(sprint_twice, {.laps = {4, 9}});
  EXPECT_EQ(result.traces.at(1).last().value, 9);
  EXPECT_TRUE(result.traces.at(2).samples().empty());
  EXPECT_THAT([] { field_probe<Runner>("x", "plac.x"); }, refuses_with("pace, place, laps"));
  EXPECT_THAT([] { field_probe<Runner>("x", "place"); }, refuses_with("isn't one number"));
  EXPECT_THAT([] { field_probe<Runner>("x", "place.z"); }, refuses_with("no item 'z'"));
}

}  // namespace
}  // namespace reprise::test
