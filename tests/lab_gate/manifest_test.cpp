#include "lab/gate/manifest.hpp"

#include "gated.hpp"
#include "lab/gate/json.hpp"
#include "support/processor_time.hpp"
#include "support/refusal.hpp"

namespace reprise::test {
namespace {

/// What the gate says of this manifest, for a lab whose one scenario is "passes".
std::string refusal_of(std::string_view manifest) {
  Gated gated;
  gated.choose({green("passes")});
  gated.write("gate.json", manifest);
  const Finished finished = gated.lab({"gate"});
  EXPECT_EQ(finished.exit_code, 2) << manifest.substr(0, 200);
  EXPECT_THAT(finished.errors, HasSubstr("gate.json"));
  EXPECT_FALSE(gated.has("gate-results"));
  return finished.errors;
}

std::string refusal_of_rows(const std::vector<Json>& rows) {
  return refusal_of(Json{{"version", 1}, {"scenarios", rows}}.dump());
}

TEST(Manifest, IsCheckedBothWaysAgainstTheScenarios) {
  EXPECT_THAT(refusal_of_rows({green("passse")}), AllOf(HasSubstr("Entry 1 ('passse'): There is no such scenario"),
                                                        HasSubstr("Scenario 'passes' has no entry. Add")));
  EXPECT_THAT(refusal_of_rows({green("passes"), green("passes")}), HasSubstr("Entry 2 ('passes'): An earlier entry"));
}

TEST(Manifest, AMissingFieldIsNamedWithItsEntry) {
  for (const char* field : {"id", "status", "gate", "notes", "issue_codes"}) {
    Json row = red("passes", "untrue");
    row.erase(field);
    EXPECT_THAT(refusal_of_rows({row}),
                AllOf(HasSubstr("Entry 1"), HasSubstr(fmt::format("\"{}\" is missing. Add", field))));
  }
}

TEST(Manifest, AWrongOrUnknownFieldIsNamedWithItsEntry) {
  const Json wrong =
      Json::parse(R"([["status", "green"], ["gate", 2], ["notes", null], ["repeats", 0], ["repeats", 101],
      ["repeats", 1.5], ["repeats", -1], ["repeats", "2"], ["repeats", 18446744073709551615], ["reproduction", "often"],
      ["intermittent", 1], ["fps", 0], ["timeout_seconds", 1e9], ["issue_codes", []], ["issue_codes", [3]],
      ["issue_codes", "untrue"], ["issue_codes", ["performance_p95"]], ["repeat", 2],
      ["captures", 1], ["captures", [-1]], ["captures", ["1"]], ["gpu_frames", 0.5]])");
  for (const Json& each : wrong) {
    Json row = red("passes", "untrue");
    row[each[0].get<std::string>()] = each[1];
    EXPECT_THAT(refusal_of_rows({row}), HasSubstr("Entry 1 ('passes'): " + each[0].dump()));
  }
  EXPECT_THAT(refusal_of_rows({green("passes"), 7}), HasSubstr("Entry 2: It isn't an object"));
}

TEST(Manifest, AWrongUnitTestIsNamedWithItsPlace) {
  EXPECT_THAT(refusal_of(R"({"version": 1, "unit_tests": [{"program": "a", "filters": "b"}, 7]})"),
              AllOf(HasSubstr(R"(Unit test 1: "filter" is missing)"), HasSubstr(R"(Unit test 1: "filters" isn't)"),
                    HasSubstr("Unit test 2: It isn't an object")));
}

TEST(Manifest, AGreenScenarioCannotBeExcused) {
  for (const char* excuse :
       {R"(, "intermittent": true)", R"(, "reproduction": "nondeterministic")", R"(, "issue_codes": ["a"])"}) {
    EXPECT_THAT(refusal_of_rows({green("passes", excuse)}), HasSubstr("must always pass"));
  }
}

TEST(Manifest, NoScenariosIsRefused) {
  EXPECT_THAT(refusal_of_rows({}), HasSubstr(R"("scenarios" is empty)"));
  EXPECT_THAT(refusal_of(R"({"version": 1})"), HasSubstr(R"("scenarios" is missing)"));
}

TEST(Manifest, BadJsonIsRefusedWithItsCause) {
  EXPECT_THAT(refusal_of("{\n\"version\": 1,\n}"), HasSubstr("line 3"));
  EXPECT_THAT(refusal_of(""), HasSubstr("isn't JSON"));
  EXPECT_THAT(refusal_of("[]"), HasSubstr("isn't an object"));
  EXPECT_THAT(refusal_of(std::string("{\0}\0", 4)), HasSubstr("UTF-8"));
  EXPECT_THAT(refusal_of(R"({"version": 1, "version": 1})"), HasSubstr("'version' twice"));
  EXPECT_THAT(refusal_of(R"({"version": 2})"), HasSubstr(R"("version" can't be 2)"));
  EXPECT_THAT(refusal_of(R"({"version": 1, "defaults": {"fsp": 1}})"),
              HasSubstr(R"(The defaults: "fsp" isn't a field)"));
}

TEST(Manifest, HasLimits) {
  EXPECT_THAT(refusal_of(std::string(100'000, '[')), HasSubstr("16 levels"));
  EXPECT_THAT(refusal_of(std::string(5 << 20, ' ')), Not(HasSubstr("isn't JSON")));
}

TEST(Manifest, MayHaveJustItsLevelsAndFields) {
  const auto intricate = refuses_with<BadInput>("16 levels, 50000 objects, and 64 fields");
  const std::string deepest = std::string(16, '[') + std::string(16, ']');
  EXPECT_EQ(lab::gate::parse_json(deepest).dump(), deepest);
  EXPECT_THAT([&] { lab::gate::parse_json("[" + deepest + "]"); }, intricate);

  Json widest;
  for (int field = 0; field < 64; ++field) widest[std::to_string(field)] = Json::object();
  EXPECT_EQ(lab::gate::parse_json(widest.dump()).size(), 64U);
  widest["more"] = 0;
  EXPECT_THAT([&] { lab::gate::parse_json(widest.dump()); }, intricate);
}

TEST(DISABLED_LimitsOfManifests, OnObjectsWhereverTheyLie) {
  std::string list = "[0";
  for (int number = 1; number < 1'000'000; ++number) list += ",0";
  for (int object = 0; object < 50'000; ++object) list += ",{}";
  EXPECT_LT(processor_seconds([&] { EXPECT_EQ(lab::gate::parse_json(list + "]").size(), 1'050'000U); }), 5);
  EXPECT_THAT([&] { lab::gate::parse_json(list + ",{}]"); }, refuses_with<BadInput>("50000 objects"));
}

TEST(DISABLED_LimitsOfManifests, OnSize) {
  Gated gated;
  gated.choose({green("passes")});
  std::string manifest = gated.read("gate.json");
  manifest.resize(lab::gate::manifest_size_limit, ' ');
  gated.write("gate.json", manifest);
  EXPECT_EQ(gated.lab({"gate", "--out", "out"}).exit_code, 0);
  EXPECT_THAT(refusal_of(manifest + ' '), HasSubstr("4 M"));
}

TEST(Manifest, AMissingFileOrAnUnknownChoiceExits2) {
  Gated gated;
  for (const char* flag : {"--manifest", "--scenario", "--baseline"}) {
    const Finished finished = gated.gate({green("passes")}, {flag, "absent"});
    EXPECT_EQ(finished.exit_code, 2);
    EXPECT_THAT(finished.errors, HasSubstr("absent"));
  }
}

TEST(Manifest, WindowsTextReadsAndRowsOverrideDefaults) {
  Gated gated;
  gated.choose({green("passes")});
  gated.write("gate.json",
              "\xef\xbb\xbf{\"version\": 1,\r\n\"defaults\": {\"repeats\": 2.0, \"fps\": 20},\r\n\"scenarios\": [" +
                  green("passes", R"(, "fps": 120)").dump() + "]}\r\n");
  ASSERT_EQ(gated.lab({"gate", "--out", "out"}).exit_code, 0);
  const Json report = gated.json("scenarios/passes/report.json");
  EXPECT_EQ(report["repeats_passed"], 2);
  EXPECT_NEAR(report["performance"]["prewarm_frames"].get<double>(), 2 * 90, 4);
}

}  // namespace
}  // namespace reprise::test
