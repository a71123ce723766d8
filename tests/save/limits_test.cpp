// Each of a save's limits, just under and just over.

#include "kept.hpp"

namespace reprise::test {
namespace {

/// The notices of a launch that finds this profile, and its wins.
std::pair<std::string, u32> launch_with(std::string_view data) {
  const Shelf shelf = empty_shelf();
  shelf->texts["Profile.json"] = profile_file(1, data);
  Game game = kept_game(shelf);
  return {all_notices(game), profile_of(game).wins};
}

TEST(SaveLimits, OnNesting) {
  // The file's own four levels come first.
  const auto nested = [](std::size_t depth) {
    return launch_with(R"({"wins":4,"pet":)" + std::string(depth - 4, '[') + std::string(depth - 4, ']') + "}");
  };
  EXPECT_EQ(nested(64).second, 4U);
  EXPECT_THAT(nested(65), testing::Pair(mentions("Profile.json", "over 64 levels"), 0U));
}

TEST(DISABLED_LimitsOfSaves, OnBadValues) {
  const auto with_bad = [](int count) {
    return launch_with(fmt::format(R"({{"wins":4,"medals":[{}]}})", listed(std::vector<std::string>(count, "5"))));
  };
  EXPECT_THAT(with_bad(1000), testing::Pair(mentions("997 more"), 4U));
  EXPECT_THAT(with_bad(1001), testing::Pair(mentions("Profile.json", "damaged"), 0U));
}

TEST(SaveLimits, OnASlotsNameAndSummary) {
  Game game = kept_game(empty_shelf());
  const std::string name(64, '/'), summary(1024, 'x');
  Saves(game).save(name, summary);
  Saves(game).save(name + "/");
  game.step();
  ASSERT_EQ(Saves(game).slots().size(), 1U);
  EXPECT_EQ(Saves(game).slots()[0].name, name);
  EXPECT_EQ(Saves(game).slots()[0].summary, summary);
  EXPECT_THAT(all_notices(game), mentions("1 to 64 bytes"));
}

struct Diary {
  std::string text;
};

TEST(DISABLED_LimitsOfSaves, OnAFilesSize) {
  const Shelf shelf = empty_shelf();
  const auto launch_and_write = [&](std::size_t size) {
    Game game;
    use_storage(game, shelf);
    game.use(Save<Diary>{.kept = Kept::on_touch});
    std::string& text = game.start().world().resource<Diary>().text;
    const std::size_t found = std::exchange(text, std::string(size, 'x')).size();
    Saves(game).touch<Diary>();
    save_place_of(game).close();
    return std::pair(found, all_notices(game));
  };
  constexpr std::size_t most = Storage::size_limit - 200;
  EXPECT_EQ(launch_and_write(most).second, "(none)");
  EXPECT_THAT(launch_and_write(Storage::size_limit),
              testing::Pair(most, mentions("Diary.json", "16 MiB", "keep less")));
  EXPECT_EQ(launch_and_write(0).first, most);
}

}  // namespace
}  // namespace reprise::test
