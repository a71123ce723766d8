// What is seen and heard in the world's sections.

#include <gmock/gmock.h>

#include <reprise/desktop.hpp>

#include "look/sound/sound.hpp"
#include "program.hpp"
#include "rules/content/sound_names.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/director.hpp"
#include "rules/world/fixtures.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace metroidvania {
namespace {

struct SightAndSound : testing::Test {
  Game game_in(const std::string& section) {
    Program whole = program();
    whole.define = [this, define = whole.define](Game& game) {
      assets_of(game).set_reader(folder_reader(METROIDVANIA_FOLDER "/assets"));
      assets_of(game).on_warning([this](const std::string& warning) { warnings.push_back(warning); });
      define(game);
    };
    return make_game(whole, {.settings = {{"gym", "none"}, {"section", section}}});
  }

  static int times_heard(Game& game, std::string_view name) {
    return std::ranges::count_if(game.service<Sounds>().history(),
                                 [&](const PlayedSound& sound) { return sound.name == name; });
  }

  void TearDown() override { EXPECT_THAT(warnings, testing::IsEmpty()); }

  std::vector<std::string> warnings;
};

TEST_F(SightAndSound, EachAreaShowsItsOwnMapAndPlaysItsOwnSongAndAmbience) {
  for (const auto& [section, song, ambience] :
       {std::array{"T1", "transit", "rain"}, {"F1", "floodworks", "drips"}, {"B1", "spire", "hum"}}) {
    Game game = game_in(section);
    const Sound heard = record_sound(game, 1);
    EXPECT_EQ(game.service<Sounds>().current_music(), song);
    EXPECT_EQ(game.service<Sounds>().current_ambience(), ambience);
    EXPECT_GT(std::ranges::max(heard.samples), 0.02f);
    int layers = 0;
    const AssetId map(section);
    game.world().view().each([&](const Tilemap& layer) { layers += layer.map == map ? 1 : 0; });
    EXPECT_EQ(layers, 3);
  }
}

TEST_F(SightAndSound, TheTitleAndTheBossesHaveTheirSongs) {
  Game title = game_in("");
  title.run(2);
  EXPECT_EQ(title.service<Sounds>().current_music(), "title");

  Game fight = game_in("F1");
  fight.run(2);
  const Entity boss = spawn_enemy(fight.world(), EnemyKind::warden, Temper::still, {200, 200});
  fight.run(2);
  EXPECT_EQ(fight.service<Sounds>().current_music(), "boss");
  fight.world().despawn(boss);
  fight.run(2);
  EXPECT_EQ(fight.service<Sounds>().current_music(), "floodworks");
}

TEST_F(SightAndSound, AllThatARegionMayNameIsThereToPlay) {
  Game game = game_in("");
  for (const std::string_view name : song_names) EXPECT_FALSE(assets_of(game).get<Song>(name).tracks.empty()) << name;
  for (const std::string_view name : ambience_names)
    EXPECT_FALSE(assets_of(game).get<SoundRecipe>(name).tones.empty()) << name;
}

TEST_F(SightAndSound, EveryTunedTrackLastsWholeChordCycles) {
  Game game = game_in("");
  for (const char* name : {"transit", "floodworks", "spire", "boss", "title"}) {
    const Song& song = assets_of(game).get<Song>(name);
    const auto steps_of = [](const Track& track) {
      return std::lround(Sequencer({.beats_per_minute = 60, .steps_per_beat = 1, .tracks = {track}}).seconds());
    };
    const auto cycle = steps_of(song.tracks[0]);
    for (const Track& track : song.tracks) {
      // An echoing pluck may drift across the bars.
      if (track.instrument == Instrument::pluck && track.echo >= 0.6f) continue;
      const auto steps = steps_of(track);
      EXPECT_EQ(track.instrument < Instrument::kick ? steps % cycle : cycle % steps, 0)
          << name << ": " << track.pattern;
    }
  }
}

TEST_F(SightAndSound, ABountyIsCoinsAndABrokenWallCrumblesOnce) {
  Game game = game_in("F3");
  game.run(2);
  World& world = game.world();
  world.each([](const Enemy&, Combatant& body) { body.health = 0; });
  const auto& mechanisms = section_of(world)->mechanisms;
  const auto wall = std::ranges::find(mechanisms, MechanismKind::breakable, &MechanismDef::kind);
  ASSERT_NE(wall, mechanisms.end());
  break_walls(world, wall->area);
  game.run(90);
  EXPECT_EQ(times_heard(game, "crumble"), 1);
  EXPECT_GT(times_heard(game, "clink"), 1);
}

TEST_F(SightAndSound, ThePostersAreDrawn) {
  const reprise::test::ScratchFolder folder;
  for (const std::string name : {"cover", "icon"}) {
    const auto drawn = reprise::test::run_program(
        {METROIDVANIA, "--poster", name, "--size", "192x108", "--screenshot", folder.path / (name + ".png")});
    EXPECT_EQ(drawn.exit_code, 0) << drawn.errors;
    EXPECT_TRUE(exists(folder.path / (name + ".png")));
  }
}

}  // namespace
}  // namespace metroidvania
