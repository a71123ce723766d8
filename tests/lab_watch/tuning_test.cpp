#include "watched.hpp"

namespace reprise::test {
namespace {

/// Four seconds into the glide.
struct Tuning : Watched {
  Tuning() { play(viewing, 240); }

  void set_speed(const char* speed) {
    ASSERT_TRUE(tuned.set("speed", speed));
    viewing.retune(tuned);
  }

  Viewing viewing{rink, glide()};
  lab::watch::Tuned& tuned = viewing.tuning()[0];
};

TEST_F(Tuning, TheLastSecondsPlayAgainBesideAGhostOfTheOldPath) {
  set_speed("2");
  EXPECT_EQ(step_of(viewing), 60u);
  play(viewing, 200);
  EXPECT_EQ(step_of(viewing), 240u);
  EXPECT_EQ(skater_x(viewing), 60 + 2 * 180);
  EXPECT_EQ(viewing.plots().all()[0].values.back(), 420);

  set_speed("3");
  viewing.seek(240);
  EXPECT_EQ(skater_x(viewing), 60 + 3 * 180);
  ASSERT_EQ(viewing.ghost()->paths.size(), 1u) << "What stood still leaves none.";
  const auto& path = viewing.ghost()->paths.begin()->second;
  EXPECT_EQ(path.first_step, 60u);
  EXPECT_EQ(path.places.back(), Vec3(240, 0, 0));
}

TEST_F(Tuning, NewValuesOutlastATakeOverFromBeforeThemAndARestart) {
  set_speed("2");
  viewing.seek(10);
  EXPECT_EQ(skater_x(viewing), 10);
  press_key(viewing, "D");
  play(viewing, 5);
  EXPECT_EQ(skater_x(viewing), 20);
  viewing.restart();
  play(viewing, 5);
  EXPECT_EQ(skater_x(viewing), 10);
}

TEST_F(Tuning, SavedValuesAreInTheFileAndTheRunResumesExactlyAfterARebuild) {
  set_speed("2.5");
  EXPECT_TRUE(tuned.unsaved());
  tuned.save();
  EXPECT_FALSE(tuned.unsaved());
  EXPECT_EQ(folder.read("skating.json"), "{\n  \"speed\": 2.5,\n  \"spins\": 0\n}\n");
  EXPECT_FALSE(tuned.reload());

  const Replay replay(viewing.replay(true));
  EXPECT_THAT(Viewing(rink, replay, false).problems(), testing::IsEmpty());
  const Lab rebuilt = skater_lab(folder.path, {.speed = 2.5f});
  EXPECT_EQ(skater_x(Viewing(rebuilt, replay, true)), 60 + 2.5f * 180);
}

TEST_F(Tuning, ATunedRunsReplayPlaysWithoutTheInspector) {
  set_speed("2");
  const Replay replay(viewing.replay(true));
  Game game = lab::start_game(rink, lab::start_of(rink, replay));
  Playback playback(replay, game);
  playback.run_to_end();
  EXPECT_FALSE(playback.divergence());
  EXPECT_EQ(skater_x(game.world()), 60 + 2 * 180);
}

TEST_F(Tuning, AResourceThatTheGameDoesNotTuneIsRefusedWithTheCallToAdd) {
  Lab untuned = rink;
  untuned.inspection.tuning = {tuning_file<Skater>("skater.json")};
  EXPECT_THAT([&] { Viewing(untuned, glide()); }, testing::ThrowsMessage<Error>(mentions("game.tuning<Skater>")));
}

TEST_F(Tuning, AChangedFileIsReloadedAndRevertGoesBackToIt) {
  viewing.reload_tuning();
  EXPECT_FALSE(viewing.ghost());
  folder.write("skating.json", R"({"speed": 0})");
  viewing.reload_tuning();
  viewing.seek(240);
  EXPECT_EQ(skater_x(viewing), 60);
  set_speed("9");
  EXPECT_TRUE(tuned.revert());
  EXPECT_THAT(tuned.json(), mentions(R"("speed":0)"));
}

TEST_F(Tuning, ABrokenFileOrValueKeepsTheOldValuesAndSaysWhy) {
  for (const auto& [text, cause] : {std::pair(R"({"speed": )", "valid JSON"),
                                    {R"({"sped": 2})", "no field 'sped'"},
                                    {R"({"spins": 1, "speed": 101})", "100"}}) {
    folder.write("skating.json", text);
    viewing.reload_tuning();
    EXPECT_THAT(tuned.problem(), mentions("skating.json", cause));
  }
  std::filesystem::remove(folder.path / "skating.json");
  viewing.reload_tuning();
  EXPECT_THAT(tuned.problem(), mentions("Put the file back"));
  EXPECT_FALSE(tuned.set("spins", "many"));
  EXPECT_TRUE(tuned.as_shipped());
  EXPECT_EQ(step_of(viewing), 240u);
  folder.write("skating.json", R"({"speed": 1})");
  viewing.reload_tuning();
  EXPECT_EQ(tuned.problem(), "");
}

}  // namespace
}  // namespace reprise::test
