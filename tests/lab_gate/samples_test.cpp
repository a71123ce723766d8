#include "support/samples.hpp"

#include "gated.hpp"
#include "lab/gate/baseline.hpp"
#include "lab/gate/manifest.hpp"

namespace reprise::test {
namespace {

TEST(ManifestSample, OfVersionOneStillHasEachField) {
  using testing::ElementsAre, testing::FieldsAre, testing::IsEmpty;
  const std::vector<std::string> ids{"reap", "sow"};
  const lab::gate::Manifest manifest = lab::gate::parse_manifest(stored_sample("lab_gate/version_1.manifest"), ids);
  EXPECT_THAT(manifest.unit_tests, ElementsAre(FieldsAre("farm-tests", "Sowing.*")));
  EXPECT_THAT(manifest.entries,
              ElementsAre(FieldsAre("sow", false, "field", "Seeds come up.", IsEmpty(), 2, false, false, 30, 45, 0.75,
                                    FieldsAre(16.67, 20, 33.3, 8, 33.34), 0, IsEmpty()),
                          FieldsAre("reap", true, "barn", "The cart shudders.", ElementsAre("pumping"), 3, true, true,
                                    144, 45, 2, FieldsAre(4, 5, 6, 1, 7), 8, ElementsAre(0, 1.5))));
}

TEST(SummarySample, OfVersionOneIsStillABaseline) {
  const ScratchFolder folder;
  const std::string summary = stored_sample("lab_gate/version_1.summary");
  folder.write("gate_summary.json", summary);
  const lab::gate::Baseline baseline = lab::gate::read_baseline(folder.path, "gated");
  const Json row = Json::parse(summary)["scenarios"][0];
  EXPECT_EQ(baseline.size(), 1U);
  EXPECT_THAT(baseline.at("passes"),
              testing::FieldsAre("PASS", row["hash"].get<std::string>(), row["performance"]["p95_ms"].get<double>()));
}

}  // namespace
}  // namespace reprise::test
