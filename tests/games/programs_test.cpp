// What holds for every program that the build makes.

#include <gmock/gmock.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include <reprise/replay.hpp>

#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {
namespace {

std::filesystem::path programs_folder() { return std::filesystem::path(DUNGEON).parent_path(); }

TEST(Programs, AllButTheExamplesAnswerHelpAndVersion) {
  const ScratchFolder folder;
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(programs_folder())) {
    const std::string name = entry.path().filename();
    if (!entry.is_regular_file() || std::filesystem::exists(EXAMPLES_FOLDER "/" + name + ".cpp")) continue;
    names.insert(name);
    Process helping({entry.path(), "--help"}, {.folder = folder.path});
    const Finished version = run_program({entry.path(), "--version"}, {.folder = folder.path});
    const Finished help = helping.finish();
    EXPECT_EQ(help.exit_code, 0) << name;
    EXPECT_THAT(help.output, testing::HasSubstr(name));
    EXPECT_EQ(version.exit_code, 0) << name;
    EXPECT_THAT(version.output, testing::MatchesRegex(name + " [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  }
  EXPECT_THAT(names, testing::IsSupersetOf({"commander-art", "metroidvania-art", "metroidvania-route", "tanks-lab"}));
}

class ShippedGame : public testing::TestWithParam<std::string> {};

TEST_P(ShippedGame, HoldsNoScenario) {
  struct Listed {
    std::string id;
    std::string claim;
  };
  // Several times as quick as `find`, over megabytes.
  const auto holds = [](const std::string& program, const std::string& text) {
    return memmem(program.data(), program.size(), text.data(), text.size()) != nullptr;
  };
  const ScratchFolder folder;
  const std::string game = programs_folder() / GetParam();
  const auto scenarios = from_json<std::vector<Listed>>(run_program({game + "-lab", "list", "--json"}).output);
  const std::string shipped = folder.read(game), lab = folder.read(game + "-lab");
  ASSERT_FALSE(shipped.empty() || scenarios.empty());
  // Some claims are put together as the lab starts, so enough must be whole for the search to mean something.
  const std::size_t enough = std::min<std::size_t>(scenarios.size(), 12);
  std::size_t compiled_in = 0;
  for (const Listed& each : scenarios) {
    EXPECT_FALSE(holds(shipped, each.claim)) << each.id;
    if (compiled_in < enough && holds(lab, each.claim)) ++compiled_in;
  }
  EXPECT_EQ(compiled_in, enough);
  EXPECT_FALSE(holds(shipped, "run_lab"));
}

INSTANTIATE_TEST_SUITE_P(Each, ShippedGame,
                         testing::Values("commander", "dungeon", "metroidvania", "slingshot", "tanks"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace reprise::test
