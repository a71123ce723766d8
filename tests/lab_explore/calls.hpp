#pragma once

#include <nlohmann/json.hpp>

#include <reprise/lab.hpp>

#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {

struct Answer {
  int exit_code = 0;
  std::string output;
  std::string errors;

  [[nodiscard]] nlohmann::ordered_json json() const { return nlohmann::ordered_json::parse(output); }
};

/// A lab's command line, with a folder of its own.
class LabCalls : public testing::Test {
 protected:
  Answer call(Lab lab, const std::vector<std::string>& words) const {
    lab.folder = folder_.path.string();
    std::vector<const char*> arguments{"lab"};
    for (const std::string& word : words) arguments.push_back(word.c_str());
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int exit_code = run_lab(std::move(lab), static_cast<int>(arguments.size()), arguments.data());
    return {exit_code, testing::internal::GetCapturedStdout(), testing::internal::GetCapturedStderr()};
  }

  [[nodiscard]] Answer explore(const Lab& lab, u64 steps, const std::string& threads = "2") const {
    return call(lab,
                {"explore", "--steps", std::to_string(steps), "--threads", threads, "--out", path("out"), "--json"});
  }

  /// Promotes the replay, and returns its row of the manifest.
  [[nodiscard]] nlohmann::ordered_json promote(const Lab& lab, const std::string& replay, const std::string& id) const {
    const Answer answer = call(lab, {"promote", replay, id});
    EXPECT_EQ(answer.exit_code, 0) << answer.errors;
    return nlohmann::ordered_json::parse(folder_.read("gate.json")).at("scenarios").back();
  }

  [[nodiscard]] std::string path(const std::string& name) const { return (folder_.path / name).string(); }

  ScratchFolder folder_;
};

}  // namespace reprise::test
