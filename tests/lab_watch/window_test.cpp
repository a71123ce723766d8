#include "support/process.hpp"
#include "support/xvfb.hpp"
#include "watched.hpp"

namespace reprise::test {
namespace {

struct Shown {
  int step = -1;
  float x = NAN;
  float speed = NAN;
};

struct InTheInspector : Watched {
  void open(std::vector<std::string> arguments) {
    for (int each = 1; each <= questions; ++each) std::filesystem::remove(folder.path / fmt::format("ask-{}", each));
    questions = 0;
    arguments.insert(arguments.begin(), {SKATER_LAB, "watch", "--data-dir", "data"});
    program.emplace(arguments, ProcessOptions{.folder = folder.path});
    screen.focus("skater-lab");
  }
  void close() {
    program->signal(SIGTERM);
    const Finished finished = program->finish();
    EXPECT_EQ(finished.exit_code, 0) << finished.errors;
  }

  Shown shown() {
    folder.write(fmt::format("ask-{}", ++questions), "");
    if (!program->says(fmt::format("answered {}\n", questions))) fail("It ended: {}", program->finish().errors);
    Shown now;
    std::istringstream(folder.read("answer")) >> now.step >> now.x >> now.speed;
    return now;
  }
  bool speed_becomes(float speed) {
    for (int tries = 0; tries < 200; ++tries) {
      if (shown().speed == speed) return true;
    }
    return false;
  }
  Shown key(const char* name) {
    screen.xdotool({"key", name});
    return shown();
  }
  Shown click(int x, int y) {
    screen.xdotool(
        {"search", "--name", "^skater-lab$", "mousemove", "--window", "%1", std::to_string(x), std::to_string(y)});
    screen.xdotool({"click", "1"});
    return shown();
  }

  Xvfb screen{900, 500};
  std::optional<Process> program;
  int questions = 0;
};

TEST_F(InTheInspector, RealKeysAndClicksScrubTakeOverAndResume) {
  open({"glide", "--screenshot", "last.png"});
  while (shown().step < 20) {
  }
  const int stopped = key("F4").step;
  EXPECT_EQ(shown().step, stopped);
  EXPECT_EQ(key("F6").step, stopped + 1);
  EXPECT_EQ(click(9, 381).step, 0) << "The left end of the timeline.";

  screen.xdotool({"keydown", "a"});
  for (int tries = 0; tries < 100 && shown().x >= 0; ++tries) {
  }
  screen.xdotool({"keyup", "a"});
  const Shown left = key("F5");
  EXPECT_LT(left.x, 0);
  close();
  EXPECT_THAT(folder.read("last.png"), testing::StartsWith("\x89PNG"));

  open({"--resume"});
  const Shown resumed = shown();
  EXPECT_EQ(resumed.step, left.step);
  EXPECT_EQ(resumed.x, left.x);
  close();
}

TEST_F(InTheInspector, AKnobIsSlidAndTuningIsTypedSavedAndReloaded) {
  open({"glide"});
  shown();
  const Shown slid = click(661, 75);
  EXPECT_EQ(slid.x, slid.step + 10);

  // The tabs State, Plots, Time and Tuning, and then the first field.
  for (const int x : {510, 558, 658, 610}) click(x, 18);
  click(520, 83);
  screen.xdotool({"type", "2.5"});
  shown();
  key("Return");
  EXPECT_TRUE(speed_becomes(2.5f));
  click(446, 129);
  EXPECT_THAT(folder.read("skating.json"), mentions(R"("speed": 2.5)"));

  folder.write("skating.json", R"({"speed": 4})");
  EXPECT_TRUE(speed_becomes(4));
  close();
}

TEST_F(Watched, WithNoDisplayOrAWrongCallItSaysWhyAndExitsWithTwo) {
  const std::vector<std::pair<std::vector<std::string>, const char*>> calls{
      {{"glide"}, "no display"},
      {{"glid"}, "The scenarios: glide"},
      {{"lost.replay"}, "lost.replay: The replay can't be played"},
      {{"--resume"}, "no last run"},
      {{"glide", "--resume"}, "Leave out the scenario"},
      {{"glide", "--seed", "2"}, "Leave out --seed"}};
  for (auto [arguments, cause] : calls) {
    arguments.insert(arguments.begin(), {SKATER_LAB, "watch", "--data-dir", "data"});
    const Finished finished =
        run_program(arguments, {folder.path, {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER=x11"}});
    EXPECT_EQ(finished.exit_code, 2);
    EXPECT_THAT(finished.errors, testing::AllOf(mentions(cause), testing::Not(mentions("--headless"))));
  }
  EXPECT_FALSE(folder.has("data"));
}

}  // namespace
}  // namespace reprise::test
