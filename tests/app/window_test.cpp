#include "app/picture.hpp"
#include "app/probed.hpp"
#include "support/xvfb.hpp"

namespace reprise::test {
namespace {

struct InAWindow : Probed {
  InAWindow() {
    options.environment.insert(options.environment.end(), {"DISPLAY=" + screen.display(), "SDL_VIDEODRIVER=x11"});
  }

  /// Leaves out what the talking probe prints before its report.
  static Report report_after_talk(Finished finished) {
    finished.output.erase(0, finished.output.find('{'));
    return read_report(finished);
  }

  Xvfb screen{640, 480};
};

TEST_F(InAWindow, RealKeysAndClicksReplayHeadlessToTheSameHash) {
  Process game(command({"--json", "--size", "200x100", "--record", "keys.replay"}), probing("talk"));
  ASSERT_TRUE(game.says("started"));
  screen.focus("probe");
  screen.xdotool({"keydown", "d", "key", "space"});
  ASSERT_TRUE(game.says("jumped right\n"));
  screen.xdotool({"keyup", "d", "search", "--name", "^probe$", "mousemove", "--window", "%1", "130", "30"});
  screen.xdotool({"click", "--repeat", "2", "--delay", "1", "1"});
  ASSERT_TRUE(game.says("click 2 at 3.0 2.0\n"));
  game.signal(SIGTERM);
  const Report played = report_after_talk(game.finish());
  EXPECT_THAT(played, exits_with(0));

  const Report replayed = report_after_talk(run({"--headless", "--json", "--replay", "keys.replay"}, "talk"));
  EXPECT_THAT(replayed, exits_with(0, "started\njumped right\nclick 1 at 3.0 2.0\nclick 2 at 3.0 2.0\n"));
  EXPECT_EQ(replayed.output, played.output);
}

TEST_F(InAWindow, AssetsLoadBehindTheGameAndReloadAndItsReplayNeedsNoFile) {
  folder.write("map.txt", "a cave");
  Process game(command({"--json", "--set", "map=map.txt", "--set", "dye=dye.txt", "--record", "edits.replay"}),
               probing("talk"));
  ASSERT_TRUE(game.says("the dye is coming\n"));
  ASSERT_TRUE(game.says("the dye is missing\n"));
  folder.write("dye.txt", "green");
  ASSERT_TRUE(game.says("the dye is green\n"));
  folder.write("map.txt", "a meadow");
  ASSERT_TRUE(game.says("the map is a meadow\n"));
  folder.write("map.txt", "\xff\xfe");
  ASSERT_TRUE(game.says("Asset 'map' (map.txt) can't be reloaded, so it stays as it was. It is UTF-16."));
  folder.write("draft", "a tall tower");
  std::filesystem::rename(folder.path / "draft", folder.path / "map.txt");
  ASSERT_TRUE(game.says("the map is a tall tower\n"));
  game.signal(SIGTERM);
  const Report played = report_after_talk(game.finish());
  EXPECT_THAT(played, exits_with(0));

  std::filesystem::remove(folder.path / "map.txt");
  const Report replayed = report_after_talk(run({"--headless", "--json", "--replay", "edits.replay"}, "talk"));
  EXPECT_EQ(replayed.errors, "started\nthe map is a meadow\nthe map is a tall tower\n");
  EXPECT_EQ(replayed.output, played.output);
}

TEST_F(InAWindow, ASystemsErrorIsLoggedOnceAndFramesGoOn) {
  const Report played = read_report(run({"--json", "--steps", "80", "--set", "fault=error"}));
  EXPECT_THAT(played, exits_with(1, "system 'misbehave'", "tick 70"));
  EXPECT_THAT(played.errors, testing::Not(mentions("tick 71")));
  EXPECT_EQ(played.listed_errors.size(), 1u);
  EXPECT_EQ(played.steps, 80u);
  EXPECT_EQ(headless({"--replay", last_run}).output, played.output);
}

// These two wait for seconds of real time, on code that the others reach too.
#ifndef REPRISE_SANITIZED
TEST_F(InAWindow, ANanIsLoggedOnceAndFramesGoOn) {
  const Report played = read_report(run({"--json", "--steps", "125", "--set", "fault=nan"}));
  EXPECT_THAT(played, exits_with(1, "At step 120", "Hero.luck"));
  EXPECT_EQ(played.listed_errors.size(), 1u);
  EXPECT_EQ(played.steps, 125u);
}

TEST_F(InAWindow, AReplayPlaysAndEndsByItself) {
  const Report recorded = headless({"--bot", "--set", "goal=1"});
  EXPECT_THAT(run({"--json", "--replay", last_run, "--screenshot", "end.png", "--size", "240x100"}),
              testing::Field(&Finished::output, recorded.output));
  const Image picture = decode_png(folder.read("end.png"));
  ASSERT_EQ(picture.width, 240);
  EXPECT_EQ(picture.at(135, 50), Color(255, 0, 0));
}
#endif

TEST_F(InAWindow, EachRunHasASeedOfItsOwnAndMayFillTheScreen) {
  EXPECT_THAT(run({"--steps", "2"}), testing::Field(&Finished::output, ""));
  const u64 seed = replay_in(last_run).info().seed;
  EXPECT_THAT(run({"--steps", "20", "--fullscreen", "--screenshot", "full.png"}), exits_with(0));
  EXPECT_NE(replay_in(last_run).info().seed, seed);
  EXPECT_EQ(decode_png(folder.read("full.png")).width, 640);
}

}  // namespace
}  // namespace reprise::test
