#include "kept.hpp"

namespace reprise::test {
namespace {

TEST(Save, IsLoadedBeforeTheScenesRun) {
  const Shelf shelf = empty_shelf();
  launch_and_win(shelf, 6);
  Game game = kept_game(shelf);
  game.scene([](Profile& profile) { profile.wins *= 2; });
  EXPECT_EQ(profile_of(game).wins, 12U);
  EXPECT_EQ(all_notices(game), "(none)");
  game.run(2);
  EXPECT_EQ(stored_wins(shelf), 12U);
}

TEST(Save, IsWrittenAfterAPauseAndOnlyWhenItHasChanged) {
  const Shelf shelf = empty_shelf();
  Game game = kept_game(shelf);
  game.run(10);
  EXPECT_TRUE(shelf->texts.empty());
  profile_of(game).wins = 1;
  game.run(1);
  profile_of(game).wins = 2;
  game.run(1.4);
  EXPECT_TRUE(shelf->texts.empty());
  game.run(0.2);
  EXPECT_EQ(stored_wins(shelf), 2U);
}

TEST(Save, ConstantChangeIsStillWrittenEverySixSeconds) {
  const Shelf shelf = empty_shelf();
  Game game = kept_game(shelf);
  game.system("win", Stage::fixed, [](Profile& profile) { ++profile.wins; }).last();
  game.run(5.9);
  EXPECT_TRUE(shelf->texts.empty());
  game.run(6.3);
  EXPECT_NEAR(stored_wins(shelf), 720, 3);
}

TEST(Save, AChangeWhileTheWorldIsFrozenIsWritten) {
  const Shelf shelf = empty_shelf();
  Game game = kept_game(shelf);
  game.world().set_time_scale(0);
  profile_of(game).wins = 3;
  game.run(2);
  EXPECT_EQ(stored_wins(shelf), 3U);
}

TEST(Save, OnTouchWaitsForATouchAndFlushEndsThePause) {
  const Shelf shelf = empty_shelf();
  Game game = kept_game(shelf, {.kept = Kept::on_touch});
  game.system("keep", Stage::fixed, [](Saves saves, const Time& time) {
    if (time.tick == 600) saves.touch<Profile>();
    if (time.tick == 602) saves.flush();
  });
  profile_of(game).wins = 4;
  game.step(601);
  EXPECT_TRUE(shelf->texts.empty());
  profile_of(game).wins = 5;
  game.step();
  EXPECT_EQ(stored_wins(shelf), 4U);
}

struct ProfileV1 {
  int won = 0;
};
struct ProfileV2 {
  int victories = 0;
  int dropped_in_version_4 = 0;
};
struct ProfileV3 {
  u32 wins = 0;
  int dropped_in_version_4 = 0;
};

TEST(Migration, RunsEachStepFromTheFilesVersionOn) {
  const Save<Profile> fourth{
      .version = 4,
      .migrations = {{1, [](const ProfileV1& old) { return ProfileV2{old.won + 1}; }},
                     {2, [](const ProfileV2& old) { return ProfileV3{static_cast<u32>(old.victories * 10)}; }}}};
  for (const auto& [version, data, wins] : {std::tuple{1, R"({"won":6})", 70U},
                                            {2, R"({"victories":6})", 60U},
                                            {3, R"({"wins":6})", 6U},
                                            {4, R"({"wins":5})", 5U}}) {
    const Shelf shelf = empty_shelf();
    shelf->texts["Profile.json"] = profile_file(version, data);
    Game game = kept_game(shelf, fourth);
    EXPECT_EQ(profile_of(game).wins, wins);
    EXPECT_EQ(all_notices(game).find("couldn't"), std::string::npos) << all_notices(game);
  }
}

TEST(Migration, ThatThrowsLosesNothing) {
  const Shelf shelf = empty_shelf();
  shelf->texts["Profile.json"] = profile_file(1, R"({"won":6})");
  const auto before = shelf->texts;
  const auto broken = [](const ProfileV1&) -> Profile { throw BadInput("No such hero."); };
  Game game = kept_game(shelf, {.version = 2, .migrations = {{1, broken}}});
  profile_of(game).wins += 1;
  game.run(10);
  EXPECT_THAT(all_notices(game), mentions("Profile.json", "from version 1", "No such hero."));
  EXPECT_EQ(shelf->texts, before);
}

TEST(Save, MistakesSayWhatToType) {
  const auto step = [](const ProfileV1&) { return Profile{}; };
  EXPECT_THAT([&] { kept_game(empty_shelf(), {.migrations = {{1, step}}}); }, refuses_with("below its version"));
  Game game;
  game.use(Save<Profile>{});
  EXPECT_THAT([&] { game.use(Save<Profile>{}); }, refuses_with("save.Profile", "already"));
  EXPECT_THAT([&] { Saves(game).save("a"); }, refuses_with("Kept::in_slots"));
  EXPECT_THAT([&] { Saves(game).touch<Purse>(); }, refuses_with("Save<Purse>"));
  game.system("peek", Stage::fixed, [](Saves saves) { (void)saves.slots(); });
  EXPECT_THAT([&] { game.step(); }, refuses_with("peek", "in a menu"));
}

TEST(SaveService, IsLoadedAtOnceAndLeavesTheSimulationAlone) {
  const Shelf shelf = empty_shelf();
  Game plain;
  plain.step();
  {
    Game game;
    game.use(SaveService<Preferences>{});
    use_storage(game, shelf);
    game.step();
    EXPECT_EQ(game.hash(), plain.hash());
    preferences_of(game).music_volume = 0.25f;
    game.run(2);
    EXPECT_TRUE(shelf->texts.contains("Preferences.json"));
    preferences_of(game).language = "de";
  }
  Game game;
  use_storage(game, shelf);
  game.use(SaveService<Preferences>{});
  EXPECT_EQ(preferences_of(game), (Preferences{.music_volume = 0.25f, .language = "de"}));
  EXPECT_TRUE(save_place_of(game.start()).starting.empty());
}

TEST(SaveService, BorrowedIsReadAndNeverWritten) {
  const Shelf shelf = empty_shelf(), own = empty_shelf();
  shelf->texts["Preferences.json"] = R"({"format":1,"saves":{"Preferences":{"version":1,"data":{"muted":true}}}})";
  {
    Game game;
    save_place_of(game) = {.storage = own, .borrowed = shelf};
    game.use(SaveService<Preferences>{});
    EXPECT_TRUE(std::exchange(preferences_of(game.start()).muted, false));
  }
  EXPECT_EQ(shelf->texts.size(), 1U);
  EXPECT_TRUE(own->texts.empty());
}

TEST(Saving, AStorageThatComesTooLateIsRefused) {
  Game game = kept_game(empty_shelf());
  EXPECT_THAT([&] { use_storage(game.start(), empty_shelf()); }, refuses_with("before it starts"));
}

}  // namespace
}  // namespace reprise::test
