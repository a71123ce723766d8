#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A manifest's row. `more` is further fields, each after a comma.
inline Json green(std::string_view id, std::string_view more = "") {
  return Json::parse(
      fmt::format(R"({{"id": "{}", "status": "required_green", "gate": "g", "notes": "n"{}}})", id, more));
}

inline Json red(std::string_view id, std::string_view code, std::string_view more = "") {
  Json row = green(id, more);
  row["status"] = "expected_red";
  row["issue_codes"].push_back(code);
  return row;
}

/// A folder in which to run the test lab's gate.
struct Gated : ScratchFolder {
  /// Makes these the lab's scenarios, and its manifest.
  void choose(const std::vector<Json>& rows) {
    scenarios = ",";
    for (const Json& row : rows) scenarios += row["id"].get<std::string>() + ",";
    write("gate.json", Json{{"version", 1}, {"scenarios", rows}}.dump());
  }

  Finished lab(std::vector<std::string> words) const {
    words.insert(words.begin(), REPRISE_GATED_LAB);
    return run_program(words, {.folder = path, .environment = {"SCENARIOS=" + scenarios, draws ? "DRAWS=1" : "DRAWS"}});
  }

  Finished gate(const std::vector<Json>& rows, std::vector<std::string> flags = {}) {
    choose(rows);
    flags.insert(flags.begin(), {"gate", "--out", "out"});
    return lab(flags);
  }

  /// The exit code and each verdict, such as "1 PASS FAIL".
  std::string verdicts(const std::vector<Json>& rows, std::vector<std::string> flags = {}) {
    const Finished finished = gate(rows, std::move(flags));
    if (!has("out/gate_summary.json")) return finished.errors;
    std::string text = std::to_string(finished.exit_code);
    const Json summary = json("gate_summary.json");
    EXPECT_EQ(summary["exit_code"], finished.exit_code);
    for (const Json& row : summary["scenarios"]) text += " " + row["verdict"].get<std::string>();
    return text;
  }

  [[nodiscard]] Json json(const std::string& name) const { return Json::parse(read("out/" + name)); }

  std::string scenarios;
  bool draws = false;
};

}  // namespace reprise::test
