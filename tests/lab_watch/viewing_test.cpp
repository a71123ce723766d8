#include <reprise/render2d/renderer.hpp>

#include "lab/scenario/running.hpp"
#include "lab/watch/last_run.hpp"
#include "watched.hpp"

namespace reprise::test {
namespace {

using lab::watch::LastRun;
using testing::ElementsAre;

TEST_F(Watched, ADriveMakesItsHeadlessReplayHoweverItIsPausedAndScrubbed) {
  Viewing viewing(rink, glide());
  play(viewing, 100);
  viewing.seek(20);
  play(viewing, 3);
  EXPECT_EQ(viewing.source(), Source::record);
  viewing.set_paused(false);
  for (int frame = 0; frame < 400 && !viewing.paused(); ++frame) viewing.frame(frame % 2 == 0 ? 0.05 : 0.007);
  EXPECT_EQ(viewing.source(), Source::nobody);
  EXPECT_THAT(viewing.drive()->failures(), testing::IsEmpty());
  EXPECT_EQ(viewing.replay(true), lab::run_scenario(rink, glide(), {}).replay);
}

TEST_F(Watched, HotkeysPauseAndStepBothWays) {
  Viewing viewing(rink, glide());
  play(viewing, 70);
  press_key(viewing, "F5");
  play(viewing, 5);
  EXPECT_EQ(step_of(viewing), 70u);
  EXPECT_NEAR(viewing.game().world().time().alpha, 1, 0.01);
  for (const auto& [key, step] : {std::pair("F6", 71), {"F6", 72}, {"F4", 71}, {"F3", 11}, {"F3", 0}, {"F6", 1}}) {
    press_key(viewing, key);
    play(viewing, 2);
    EXPECT_EQ(skater_x(viewing), step) << key;
  }
  EXPECT_FALSE(viewing.taken_over());
}

TEST_F(Watched, AGamesKeyTakesOverFromAnyStepAndOtherKeysDoNot) {
  Viewing viewing(rink, glide());
  play(viewing, 100);
  viewing.seek(40);
  press_key(viewing, "Z");
  EXPECT_EQ(viewing.source(), Source::record);
  press_key(viewing, "A");
  play(viewing, 10);
  EXPECT_EQ(viewing.source(), Source::person);
  EXPECT_EQ(viewing.timeline().length(), 50u);
  EXPECT_EQ(skater_x(viewing), 30);
  EXPECT_TRUE(lab::watch::action_states(viewing)[0].active);
  EXPECT_FALSE(lab::watch::action_states(viewing)[1].active);
  press_key(viewing, "A", false);
  play(viewing, 10);
  EXPECT_EQ(skater_x(viewing), 30) << "The drive's hand is off the controls.";
  EXPECT_EQ(viewing.plots().all()[0].values.at(60), 30);
}

TEST_F(Watched, TakingOverCancelsWhatTheDriveHeld) {
  Viewing viewing(rink, glide());
  play(viewing, 10);
  viewing.seek(1);
  press_key(viewing, "A");
  play(viewing, 1);
  const u32 hop = viewing.game().service<const ActionMap>().channel("hop", ActionKind::button, 0);
  EXPECT_EQ(viewing.timeline().records()[1].value(hop), ActionMap::cancelled_button);
  EXPECT_FALSE(lab::watch::action_states(viewing)[1].active);
}

TEST_F(Watched, AHotkeyThatTheGameBindsIsTheGamesAndAPadTakesOverToo) {
  for (const DeviceEvent event :
       {DeviceEvent(KeyEvent{key_named("F7"), true}), {PadButtonEvent{3, PadButton::a, true}}}) {
    Viewing viewing(rink, glide());
    play(viewing, 10);
    lab::watch::route(viewing, event);
    play(viewing, 1);
    viewing.game().world().each([](const Skater& skater) { EXPECT_EQ(skater.hops, 2); });
  }
}

TEST_F(Watched, AKnobBuildsTheSceneAgainAndTheDriveJudgesIt) {
  Viewing viewing(rink, glide());
  play(viewing, 30);
  viewing.set_knob("start", 50);
  EXPECT_EQ(viewing.timeline().length(), 0u);
  EXPECT_EQ(skater_x(viewing), 10);
  play(viewing, 301);
  EXPECT_THAT(viewing.drive()->failures(), ElementsAre(testing::Field(&Failure::code, "too_far")));
  EXPECT_EQ(skater_x(Viewing(rink, Replay(viewing.replay(true)), true)), 310);
}

TEST_F(Watched, AnyFieldIsPlottedWithItsPast) {
  Viewing viewing(rink, glide());
  play(viewing, 2);
  const World& world = viewing.game().world();
  const Probe hops = lab::watch::probe_of(world, world.query<With<Skater>>().first(), type_of<Skater>(), ".hops");
  viewing.toggle_plot(hops);
  viewing.toggle_plot(lab::watch::probe_of(world, {}, type_of<Skating>(), ".speed"));
  play(viewing, 1);
  EXPECT_THAT(viewing.plots().all()[0].values, ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(viewing.plots().all()[1].values, ElementsAre(0, 1, 1, 1));
  EXPECT_THAT(viewing.plots().all()[2].values, ElementsAre(1, 1, 1, 1));
  viewing.toggle_plot(hops);
  EXPECT_FALSE(viewing.plots().has(hops.name));
}

TEST_F(Watched, SystemsAreTimedOnlyAsTheyPlay) {
  Viewing viewing(rink, glide());
  play(viewing, 20);
  viewing.seek(10);
  const auto times = viewing.times().sorted();
  const auto skating = std::ranges::find(times, "skate", &lab::watch::SystemTime::name);
  ASSERT_NE(skating, times.end());
  EXPECT_EQ(skating->runs, 20u);
  EXPECT_GE(skating->worst_ms, skating->mean_ms);
}

TEST_F(Watched, DebugShapesAreDrawnWhenAskedFor) {
  Viewing viewing(rink, {});
  const auto drawn = [&] {
    play(viewing, 1);
    return viewing.game().service<Renderer2D>().frame().instance_count();
  };
  const std::size_t plain = drawn();
  press_key(viewing, "F9");
  EXPECT_EQ(drawn(), plain + 1);
}

TEST_F(Watched, AReplayPlaysToItsEndAndSaysWhereItDiverges) {
  const Replay replay(lab::run_scenario(rink, glide(), {}).replay);
  Viewing same(rink, replay, false);
  EXPECT_EQ(step_of(same), 0u);
  play(same, 310);
  EXPECT_EQ(skater_x(same), 300);
  EXPECT_TRUE(same.paused());
  EXPECT_THAT(same.problems(), testing::IsEmpty());

  const Lab changed = skater_lab(folder.path, {.speed = 2});
  Viewing other(changed, replay, false);
  EXPECT_THAT(other.problems(), ElementsAre(mentions("diverges at step 0")));
  other.seek(300);
  EXPECT_EQ(skater_x(other), 600);
}

TEST_F(Watched, TheLastRunResumesUnderNewRulesWithTheControlsHandedOver) {
  LastRun last_run(rink, folder.path);
  EXPECT_THAT([&] { (void)last_run.load(); }, refuses_with<BadInput>("no last run", "--data-dir"));
  Viewing first(rink, {});
  press_key(first, "D");
  play(first, 90);
  last_run.keep(first, true);

  folder.write("skating.json", R"({"speed": 2})");
  const Lab rebuilt = skater_lab(folder.path, {.speed = 2});
  Viewing resumed(rebuilt, last_run.load(), true);
  play(resumed, 5);
  EXPECT_EQ(skater_x(resumed), 180);
  EXPECT_THAT(resumed.problems(), testing::IsEmpty());
  press_key(resumed, "A");
  play(resumed, 5);
  EXPECT_EQ(skater_x(resumed), 170);

  LastRun(rebuilt, folder.path).keep(resumed, false);
  EXPECT_EQ(last_run.load().ticks(), 95u);
  EXPECT_EQ(lab::load_replay(rink, folder.path / "previous-run.replay").ticks(), 90u);
}

TEST_F(Watched, OnlyWatchingAReplayOrAScenarioLeavesTheLastRunAlone) {
  Viewing viewing(rink, Replay(lab::run_scenario(rink, glide(), {}).replay), false);
  play(viewing, 20);
  LastRun(rink, folder.path).keep(viewing, true);
  Viewing driven(rink, glide());
  play(driven, 20);
  LastRun(rink, folder.path).keep(driven, true);
  EXPECT_FALSE(folder.has("last-run.replay"));
}

TEST_F(Watched, AnErrorInASystemIsShownOnceAndPlayGoesOn) {
  rink.program.define = [define = rink.program.define](Game& game) {
    define(game);
    game.system("crack", Stage::fixed, [](const Time& time) {
      if (time.tick >= 5) fail("The ice broke.");
    });
  };
  Viewing viewing(rink, glide());
  play(viewing, 10);
  EXPECT_THAT(viewing.problems(), ElementsAre(mentions("At step 5", "'crack'", "The ice broke.")));
  EXPECT_EQ(step_of(viewing), 10u);
}

}  // namespace
}  // namespace reprise::test
