// The gyms as a player or a script runs them, and the art. The rules are tested by the gate.

#include <gmock/gmock.h>

#include <reprise/desktop.hpp>
#include <reprise/replay.hpp>

#include "look/gallery.hpp"
#include "program.hpp"
#include "rules/hero/hero.hpp"
#include "support/process.hpp"
#include "support/running_game.hpp"
#include "support/scratch_folder.hpp"
#include "support/xvfb.hpp"

namespace metroidvania {
namespace {

using reprise::test::Finished;
using reprise::test::run_program;

const std::filesystem::path asset_folder = METROIDVANIA_FOLDER "/assets";

Game game_with_assets(const GameOptions& options = {}) {
  Program whole = program();
  whole.define = [define = whole.define](Game& game) {
    assets_of(game).set_reader(folder_reader(asset_folder));
    define(game);
  };
  return make_game(whole, options);
}

struct Gyms : testing::Test {
  reprise::test::ScratchFolder folder;
};

struct EachGym : Gyms, testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(Gyms, EachGym, testing::Values("movement", "combat", "manipulation"),
                         [](const auto& each) { return each.param; });

TEST_P(EachGym, ItsScenarioVerifies) {
  ASSERT_EQ(run_program({METROIDVANIA_LAB, "run", GetParam() + "_gym", "--out", folder.path}).exit_code, 0);
  const Finished verified = run_program({METROIDVANIA_LAB, "verify", folder.path / "run.replay"});
  EXPECT_EQ(verified.exit_code, 0) << verified.output << verified.errors;
}

// With REPRISE_EXPLORE=2000000, which takes minutes, it must reach every goal too.
TEST_P(EachGym, TheExplorerFindsNoFault) {
  const char* steps = std::getenv("REPRISE_EXPLORE");
  const Finished explored =
      run_program({METROIDVANIA_LAB, "explore", "--set", "gym=" + GetParam(), "--set", "tour=false", "--steps",
                   steps != nullptr ? steps : "40000", "--out", folder.path / "found", "--whole-goals", "--json"});
  EXPECT_EQ(explored.exit_code, 0) << explored.output;
  EXPECT_THAT(explored.output, testing::ContainsRegex(R"("attack.rail": ?true)"));
  if (steps != nullptr) {
    EXPECT_THAT(explored.output, testing::Not(testing::ContainsRegex(R"("(move|attack|tether)\.[a-z_0-9]*":false)")));
  }
}

TEST_F(Gyms, RealKeysRunJumpAndStrike) {
  const reprise::test::Xvfb screen;
  reprise::test::Process game({METROIDVANIA, "--set", "gym=combat", "--size", "320x180", "--data-dir", folder.path});
  wait_for_tick(folder, 20);
  screen.focus("Dead Air");
  screen.xdotool({"key", "j"});
  wait_for_more_ticks(folder, 40);
  screen.xdotool({"keydown", "d", "key", "space"});
  wait_for_more_ticks(folder, 120);
  game.signal(SIGTERM);
  ASSERT_EQ(game.finish().exit_code, 0);
  const Replay recorded(read_file(folder.path / "last-run.replay", Replay::size_limit));
  Game again = game_with_assets(recorded.starting());
  Playback playback(recorded, again);
  playback.run_to_end();
  EXPECT_FALSE(playback.divergence());
  const Tally& tally = again.world().resource<Tally>();
  EXPECT_EQ(tally[Deed::jumped], 1);
  EXPECT_GE(tally[Deed::struck], 1);
  EXPECT_GT(place_of(again.world(), hero_of(again.world())).x, 5 * tile_size);
}

TEST_F(Gyms, TheGalleryShowsEveryClipOfTheHerosSheet) {
  Game game = game_with_assets();
  Assets& assets = assets_of(game);
  assets.load("hero");
  std::set<std::string> drawn, shown;
  for (const Clip& clip : assets.get<Sheet>("hero").clips) drawn.insert(clip.name);
  for (const std::string& state : hero_states()) {
    for (const std::string& clip : clips_of_state(state)) shown.insert(clip);
  }
  EXPECT_EQ(shown, drawn);
}

TEST_F(Gyms, TheCommittedArtIsWhatTheGeneratorMakes) {
  ASSERT_EQ(run_program({METROIDVANIA_ART, folder.path}).exit_code, 0);
  int files = 0;
  for (const auto& made : std::filesystem::recursive_directory_iterator(folder.path)) {
    if (!made.is_regular_file()) continue;
    const std::filesystem::path name = relative(made.path(), folder.path);
    EXPECT_TRUE(read_file(made.path(), 1 << 26) == read_file(asset_folder / name, 1 << 26)) << name;
    ++files;
  }
  EXPECT_GT(files, 20);
}

}  // namespace
}  // namespace metroidvania
