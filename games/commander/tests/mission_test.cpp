// The whole game, through its programs.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <map>

#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace commander {
namespace {

using nlohmann::json;
using reprise::test::Finished;
using reprise::test::run_program;

// The longest checks take minutes, so by default they cover a part.
const bool thorough = std::getenv("REPRISE_EXPLORE") != nullptr;

struct WholeMission : testing::Test {
  reprise::test::ScratchFolder folder;
};

json report_of(const Finished& finished) {
  EXPECT_EQ(finished.exit_code, 0) << finished.output << finished.errors;
  return json::parse(finished.output);
}

TEST_F(WholeMission, TheBotWinsAndItsReplayPlaysTheSameAtAnotherRate) {
  const std::string replay = folder.path / "won.replay";
  const json played = report_of(run_program({COMMANDER, "--headless", "--bot", "--record", replay, "--json"}));
  EXPECT_EQ(played["outcome"], "won");
  EXPECT_EQ(report_of(run_program({COMMANDER, "--headless", "--replay", replay, "--fps", "25", "--json"})), played);
}

TEST_F(WholeMission, TheBotsReplayVerifies) {
  const std::string replay = folder.path / "fight.replay";
  std::vector<std::string> command{COMMANDER, "--headless", "--bot", "--record", replay};
  if (!thorough) command.insert(command.end(), {"--steps", "2000"});
  ASSERT_EQ(run_program(command).exit_code, 0);
  const Finished verified = run_program({COMMANDER_LAB, "verify", replay});
  EXPECT_EQ(verified.exit_code, 0) << verified.output << verified.errors;
}

TEST_F(WholeMission, ThePostersAreDrawn) {
  for (const std::string name : {"cover", "icon"}) {
    const std::filesystem::path picture = folder.path / (name + ".png");
    const Finished drawn = run_program({COMMANDER, "--poster", name, "--size", "160x90", "--screenshot", picture});
    ASSERT_EQ(drawn.exit_code, 0) << drawn.errors;
    EXPECT_GT(file_size(picture), 2000U) << name << " is all but blank";
  }
}

struct EachRate : WholeMission, testing::WithParamInterface<int> {
  /// Without `thorough`, only every fifth scenario is played, and each rate takes another fifth.
  json summary_at(int fps) {
    json manifest = json::parse(std::ifstream(COMMANDER_FOLDER "/gate.json"));
    manifest["defaults"]["fps"] = fps;
    const std::string path = folder.path / "gate.json";
    std::vector<std::string> command{COMMANDER_LAB, "gate", "--manifest", path, "--out", folder.path / "out", "--json"};
    constexpr int rates[] = {30, 72, 100, 144, 165};
    std::size_t row = 0;
    for (json& entry : manifest["scenarios"]) {
      // The hash from the other rate is this one's repeat.
      entry.erase("repeats");
      const std::string id = entry["id"];
      const bool has_own_rate = id.starts_with("rpg_camera_even_at_");
      const bool its_turn = rates[row++ % 5] == GetParam() && id.starts_with("rpg_");
      if (!has_own_rate && (thorough || its_turn)) command.insert(command.end(), {"--scenario", id});
    }
    std::ofstream(path) << manifest;
    return report_of(run_program(command));
  }

  /// CTest runs the gate first, and says where its summary is.
  json summary_at_sixty() {
    const char* gates = std::getenv("COMMANDER_GATE_SUMMARY");
    return gates != nullptr ? json::parse(std::ifstream(gates)) : summary_at(60);
  }
};
INSTANTIATE_TEST_SUITE_P(Gate, EachRate, testing::Values(30, 72, 100, 144, 165), testing::PrintToStringParamName());

TEST_P(EachRate, ScenariosPassWithTheHashThatTheyHaveAtSixty) {
  const json sixty = summary_at_sixty(), other = summary_at(GetParam());
  std::map<std::string, std::string> hashes;
  for (const json& row : sixty["scenarios"]) hashes[row.at("id")] = row.at("hash");
  EXPECT_GT(other["scenarios"].size(), 10U);
  for (const json& row : other["scenarios"]) EXPECT_EQ(row.at("hash"), hashes[row.at("id")]) << row.at("id");
}

}  // namespace
}  // namespace commander
