// The whole game, through its programs.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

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

struct EachRate : WholeMission, testing::WithParamInterface<int> {
  /// Each scenario's last hash. Without `thorough`, only every fifth is played, and each rate takes another fifth.
  json hashes_at(int fps) {
    json manifest = json::parse(std::ifstream(COMMANDER_FOLDER "/gate.json"));
    manifest["defaults"]["fps"] = fps;
    const std::string path = folder.path / "gate.json";
    std::ofstream(path) << manifest;
    std::vector<std::string> command{COMMANDER_LAB, "gate", "--manifest", path, "--out", folder.path / "out", "--json"};
    constexpr int rates[] = {30, 72, 100, 144, 165};
    for (std::size_t row = 0; row < manifest["scenarios"].size(); ++row) {
      const json& entry = manifest["scenarios"][row];
      if (thorough || (rates[row % 5] == GetParam() && entry["id"].get<std::string>().starts_with("rpg_")))
        command.insert(command.end(), {"--scenario", entry["id"]});
    }
    const json summary = report_of(run_program(command));
    json hashes;
    for (const json& row : summary["scenarios"]) hashes[row["id"].get<std::string>()] = row.at("hash");
    return hashes;
  }
};
INSTANTIATE_TEST_SUITE_P(Gate, EachRate, testing::Values(30, 72, 100, 144, 165), testing::PrintToStringParamName());

TEST_P(EachRate, ScenariosPassWithTheHashThatTheyHaveAtSixty) {
  const json hashes = hashes_at(GetParam());
  EXPECT_GT(hashes.size(), 10U);
  EXPECT_EQ(json::diff(hashes, hashes_at(60)), json::array());
}

}  // namespace
}  // namespace commander
