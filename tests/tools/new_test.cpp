#include "commanded.hpp"

namespace reprise::test {
namespace {

using NewGame = Commanded;
using testing::HasSubstr;

TEST_F(NewGame, ItIsNamedAfterItsFolder) {
  ASSERT_EQ(reprise({"new", "games/space_rocks/", "--template", "platformer"}).exit_code, 0);
  EXPECT_THAT(folder.read("games/space_rocks/CMakeLists.txt"), HasSubstr(R"((space_rocks TITLE "Space Rocks")"));
  EXPECT_THAT(folder.read("games/space_rocks/src/game.cpp"), HasSubstr(R"(.name = "space_rocks")"));
  EXPECT_TRUE(folder.has("games/space_rocks/assets/tiles.png"));
}

TEST_F(NewGame, AnOddNameStaysText) {
  ASSERT_EQ(reprise({"new", R"(Bob's "${A}")"}).exit_code, 0);
  EXPECT_THAT(folder.read(R"(Bob's "${A}"/CMakeLists.txt)"), HasSubstr(R"((Bob_s____A__ TITLE "Bob's \"\${A}\"")"));
  EXPECT_THAT(folder.read(R"(Bob's "${A}"/src/game.cpp)"), HasSubstr(R"(.title = "Bob's \"${A}\"")"));
}

TEST_F(NewGame, ItNeverOverwrites) {
  folder.write("taken/README.md", "mine");
  EXPECT_THAT(reprise({"new", "taken"}), refuses_with("there already"));
  EXPECT_THAT(reprise({"new", "taken/README.md"}), refuses_with("there already"));
  EXPECT_EQ(folder.read("taken/README.md"), "mine");
  std::filesystem::create_directory(folder.path / "empty");
  EXPECT_EQ(reprise({"new", "empty"}).exit_code, 0);
}

TEST_F(NewGame, AWrongTemplateOrNameIsRefusedBeforeAnythingIsMade) {
  EXPECT_THAT(reprise({"new", "a", "--template", "../x"}),
              refuses_with("minimal, party, platformer, third-person, topdown"));
  EXPECT_THAT(reprise({"new", "test"}), refuses_with("another name"));
  EXPECT_FALSE(folder.has("a") || folder.has("test"));
}

}  // namespace
}  // namespace reprise::test
