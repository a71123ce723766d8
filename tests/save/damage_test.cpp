#include "kept.hpp"

namespace reprise::test {
namespace {

Shelf shelf_with_two_saves() {
  Shelf shelf = empty_shelf();
  launch_and_win(shelf, 1);
  launch_and_win(shelf, 2);
  return shelf;
}

TEST(Damage, AFileCutAtAnyByteFallsBackToTheGoodCopyAndIsKept) {
  const Shelf whole = shelf_with_two_saves();
  const std::string text = whole->texts.at("Profile.json");
  for (std::size_t size = 0; size + 1 < text.size(); ++size) {
    const Shelf shelf = std::make_shared<MemoryStorage>(*whole);
    // A power cut can also leave a file's full length, with zeros in it.
    const std::string torn = shelf->texts["Profile.json"] = text.substr(0, size) + std::string(size % 2 * 99, '\0');
    {
      Game game = kept_game(shelf);
      ASSERT_EQ(profile_of(game).wins, 1U) << size;
      ASSERT_THAT(all_notices(game), mentions("Profile.json", "damaged", "before it was used"));
    }
    Game next = kept_game(shelf);
    ASSERT_EQ(all_notices(next), "(none)");
    ASSERT_EQ(profile_of(next).wins, 1U);
    ASSERT_EQ(copies_of(shelf, torn), 1);
    ASSERT_EQ(shelf->texts["Profile.json.bak"], whole->texts["Profile.json.bak"]);
  }
}

TEST(Damage, WithNoGoodCopyTheGameStartsAfreshAndKeepsTheFile) {
  for (const std::string& text : {std::string("[1, 2]"), std::string(100'000, '['), std::string(R"({"format":1e999})"),
                                  profile_file(1, "7"), profile_file(0, "{}")}) {
    const Shelf shelf = empty_shelf();
    shelf->texts["Profile.json"] = text;
    Game game = kept_game(shelf);
    EXPECT_THAT(all_notices(game), mentions("damaged", "no earlier save"));
    profile_of(game).wins += 1;
    game.run(2);
    EXPECT_EQ(stored_wins(shelf), 1U);
    EXPECT_EQ(copies_of(shelf, text), 1);
  }
}

TEST(Damage, AFileResavedOnWindowsLoadsAndAnEditIsNoticed) {
  const Shelf shelf = shelf_with_two_saves();
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : shelf->texts["Profile.json"]) text += letter == '\n' ? "\r\n" : std::string(1, letter);
  shelf->texts["Profile.json"] = text;
  Game resaved = kept_game(shelf);
  EXPECT_EQ(profile_of(resaved).wins, 2U);
  EXPECT_EQ(all_notices(resaved), "(none)");

  shelf->texts["Profile.json"] = text.replace(text.find("\"wins\": 2"), 9, "\"wins\": 99");
  Game edited = kept_game(shelf);
  EXPECT_EQ(profile_of(edited).wins, 99U);
  EXPECT_THAT(all_notices(edited), mentions("changed outside the game"));
}

TEST(Damage, BadFieldsAreToldAndTheRestLoad) {
  const Shelf shelf = empty_shelf();
  const std::string text = shelf->texts["Profile.json"] = profile_file(
      1, R"({"wins":4,"nick":"far too long for it","pet":1,"medals":[{"floor":77,"rank":"captain"},5,{"floor":3}]})");
  Game game = kept_game(shelf);
  EXPECT_EQ(to_json(profile_of(game)),
            R"({"wins":4,"nick":"new","medals":[{"floor":1,"rank":"captain"},{"floor":1,"rank":"cadet"},)"
            R"({"floor":3,"rank":"cadet"}]})");
  EXPECT_THAT(all_notices(game), mentions("Profile.medals[0].floor is 77", "medals[1]", "Profile.nick", "1 more"));
  game.run(2);
  launch_and_win(shelf, 5);
  launch_and_win(shelf, 6);
  EXPECT_EQ(copies_of(shelf, text), 1);
}

TEST(Damage, AValueThatRulesPutOutOfRangeIsToldOnceAndTheRestIsSaved) {
  const Shelf shelf = empty_shelf();
  Game game = kept_game(shelf);
  for (const int floor : {20, 30, 40}) {
    profile_of(game) = {.wins = 3, .medals = {{floor}}};
    game.run(2);
  }
  EXPECT_THAT(notices_of(game).all(), testing::ElementsAre(mentions("Profile.medals[0].floor is 20")));
  EXPECT_EQ(listed(shelf->names()), "Profile.json, Profile.json.bak");
  EXPECT_EQ(stored_wins(shelf), 3U);
}

TEST(Newer, DataIsNeverOverwritten) {
  for (const std::string& text : {profile_file(2, R"({"wins":4})"), profile_file(1, R"({"wins":4})", 2)}) {
    const Shelf shelf = empty_shelf();
    shelf->texts["Profile.json"] = text;
    const auto before = shelf->texts;
    Game game = kept_game(shelf);
    EXPECT_EQ(profile_of(game).wins++, 0U);
    game.run(10);
    EXPECT_THAT(all_notices(game), mentions("Profile.json", "newer version", "Update the game"));
    EXPECT_EQ(shelf->texts, before);
  }
}

TEST(Newer, DataThatArrivesWhileTheGameRunsIsNotOverwrittenEither) {
  const Shelf shelf = empty_shelf();
  Game game = kept_game(shelf);
  profile_of(game).wins = 1;
  launch_and_win(shelf, 9, {.version = 2});
  shelf->texts["slot.a.json"] =
      R"({"format":1,"saves":{"Progress":{"version":1,"data":{"floor":5}},"Purse":{"version":2}}})";
  const auto before = shelf->texts;
  EXPECT_FALSE(Saves(game).slots().at(0).loadable);
  save_floor(game, "a", 1);
  Saves(game).erase("a");
  game.run(10);
  load_slot(game, "a");
  EXPECT_EQ(floor_of(game), 1);
  EXPECT_FALSE(Saves(game).slots().at(0).loadable);
  EXPECT_THAT(all_notices(game), mentions("Profile.json: It is from a newer", "slot.a.json: It is from a newer"));
  EXPECT_EQ(shelf->texts, before);
}

TEST(Damage, ANumberThatARulePutPastItsRangeIsKeptAtTheNearestEnd) {
  const Shelf shelf = empty_shelf();
  {
    Game game = kept_game(shelf);
    profile_of(game).medals = {{.floor = 10}, {.floor = 4}};
    game.run(2);
    EXPECT_THAT(all_notices(game), mentions("floor", "from 1 to 9"));
  }
  Game next = kept_game(shelf);
  EXPECT_EQ(listed(profile_of(next).medals, [](const Medal& medal) { return std::to_string(medal.floor); }), "9, 4");
  EXPECT_EQ(all_notices(next), "(none)");
}

}  // namespace
}  // namespace reprise::test
