#include "gated.hpp"

namespace reprise::test {
namespace {

Finished gate_with_unit_tests(Gated& gated, const std::string& program, const std::string& filter) {
  gated.choose({green("alternates")});
  Json manifest = Json::parse(gated.read("gate.json"));
  manifest["unit_tests"].push_back({{"program", program}, {"filter", filter}});
  gated.write("gate.json", manifest.dump());
  return gated.lab({"gate", "--out", "out"});
}

/// This very program, which lies beside the lab.
constexpr const char* own_tests = "lab_gate-tests";

TEST(UnitTests, ThoseThatMatchAreRunAndCounted) {
  Gated gated;
  ASSERT_EQ(gate_with_unit_tests(gated, own_tests, "Text.DataUris*:Text.OnlyWell*").exit_code, 0);
  EXPECT_EQ(gated.json("gate_summary.json")["unit_tests"][0]["passed"], 2);
}

TEST(UnitTests, AFilterThatMatchesNothingExits2BeforeAnyScenario) {
  Gated gated;
  const Finished finished = gate_with_unit_tests(gated, own_tests, "Txet.*");
  EXPECT_EQ(finished.exit_code, 2);
  EXPECT_THAT(finished.errors, AllOf(HasSubstr("gate.json: Unit test 1"), HasSubstr("'Txet.*' ran no test")));
  EXPECT_FALSE(gated.has("runs"));
}

TEST(UnitTests, AFailingOrMissingProgramExits2) {
  Gated gated;
  gated.write("failing", "#!/bin/sh\necho '[  PASSED  ] 1 test.'\necho the sum was wrong\nexit 1\n");
  std::filesystem::permissions(gated.path / "failing", std::filesystem::perms::owner_all);
  const Finished failing = gate_with_unit_tests(gated, (gated.path / "failing").string(), "*");
  EXPECT_EQ(failing.exit_code, 2);
  EXPECT_THAT(failing.errors, HasSubstr("the sum was wrong"));
  const Finished missing = gate_with_unit_tests(gated, "absent-tests", "*");
  EXPECT_EQ(missing.exit_code, 2);
  EXPECT_THAT(missing.errors, AllOf(HasSubstr("absent-tests"), HasSubstr("Build it")));
}

}  // namespace
}  // namespace reprise::test
