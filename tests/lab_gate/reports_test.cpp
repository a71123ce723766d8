#include "gated.hpp"
#include "lab/gate/text.hpp"

namespace reprise::test {
namespace {

using lab::gate::data_uri;
using lab::gate::printable;

std::string uri_of(std::string_view type, const std::string& file) {
  return data_uri(type, Bytes(file.begin(), file.end()));
}

TEST(Reports, EachScenarioHasItsReportConfigTraceAndReplay) {
  Gated gated;
  gated.gate({green("fails")});
  const Json report = gated.json("scenarios/fails/report.json"), config = gated.json("scenarios/fails/run_config.json");
  EXPECT_EQ(report["completed"], true);
  EXPECT_EQ(report["failures"][0]["code"], "left_range");
  EXPECT_EQ(report["failures"][0]["limit"], Json::parse(R"({"low": null, "high": 0.5})"));
  EXPECT_THAT(report["performance"]["systems"].dump(), HasSubstr("advance"));
  EXPECT_EQ(config["viewport"], Json::parse("[160, 100]"));
  EXPECT_NE(config["machine"]["kernel"], "");
  EXPECT_GE(std::ranges::count(gated.read("out/scenarios/fails/trace.jsonl"), '\n'), 61);
  EXPECT_EQ(gated.lab({"verify", "out/scenarios/fails/run.replay"}).exit_code, 0);
  EXPECT_EQ(gated.json("gate_run.json")["finished"], true);
}

TEST(Reports, TheConfigNamesTheGraphicsDevice) {
  Gated gated;
  gated.gate({green("passes")});
  Json machine = gated.json("scenarios/passes/run_config.json")["machine"];
  EXPECT_THAT(machine["gl_version"].dump(), HasSubstr("OpenGL ES 3"));
  for (const char* name : {"gpu_vendor", "gpu_renderer"}) {
    EXPECT_THAT(machine[name].dump(), Not(testing::AnyOf("null", R"("")", R"("unavailable")")));
  }
}

TEST(Reports, WithNoDriverTheDeviceAndItsTimingAreUnavailable) {
  Gated gated;
  gated.draws = true;
  gated.choose({green("passes", R"(, "gpu_frames": 4)")});
  const std::vector<std::string> variables{"SCENARIOS=,passes,", "DRAWS=1", "__EGL_VENDOR_LIBRARY_FILENAMES=absent"};
  EXPECT_EQ(run_program({REPRISE_GATED_LAB, "gate", "--out", "out"}, {gated.path, variables}).exit_code, 0);
  EXPECT_EQ(gated.json("scenarios/passes/run_config.json")["machine"]["gpu_renderer"], "unavailable");
  Json gpu = gated.json("scenarios/passes/report.json")["performance"]["gpu"];
  EXPECT_EQ(gpu["status"], "unavailable");
  EXPECT_THAT(gpu["reason"].dump(), HasSubstr("EGL"));
}

TEST(Reports, TheGpuIsTimedOnAsManyFramesAsARowAsksFor) {
  Gated gated;
  gated.draws = true;
  ASSERT_EQ(gated.verdicts({green("passes", R"(, "gpu_frames": 5)"), green("loads")}), "0 PASS PASS");
  Json rows = gated.json("gate_summary.json")["scenarios"], gpu = rows[0]["performance"]["gpu"];
  EXPECT_EQ(gpu["status"], "measured");
  EXPECT_EQ(gpu["frames"], 5);
  EXPECT_GT(gpu["p50_ms"], 0);
  EXPECT_GE(gpu["worst_ms"], gpu["p50_ms"]);
  EXPECT_EQ(rows[1]["performance"]["gpu"]["status"], "unavailable");
  EXPECT_THAT(rows[1]["performance"]["gpu"]["reason"].dump(), HasSubstr("gpu_frames"));
}

TEST(Page, HoldsThePicturesThatARowAsksForEvenWhenItPasses) {
  Gated gated;
  gated.draws = true;
  ASSERT_EQ(gated.verdicts({green("passes", R"(, "captures": [0, 0.9])")}), "0 PASS");
  const std::string first = gated.read("out/scenarios/passes/capture-1.png");
  const std::string second = gated.read("out/scenarios/passes/capture-2.png");
  EXPECT_NE(first, second);
  EXPECT_THAT(gated.read("out/index.html"),
              AllOf(HasSubstr(uri_of("image/png", first) + '"'), HasSubstr(uri_of("image/png", second) + '"')));
  ASSERT_EQ(gated.verdicts({green("passes", R"(, "captures": [60])")}), "0 PASS");
  EXPECT_FALSE(gated.has("out/scenarios/passes/capture-1.png"));
  EXPECT_THAT(gated.read("out/index.html"), HasSubstr("Capture an earlier time"));
}

TEST(Reports, JsonPrintsTheSummaryAlone) {
  Gated gated;
  const Finished finished = gated.gate({green("throws"), green("passes")}, {"--json"});
  EXPECT_EQ(Json::parse(finished.output), gated.json("gate_summary.json"));
}

TEST(Reports, ScenarioRunsOnlyThoseNamed) {
  EXPECT_EQ(Gated().verdicts({green("fails"), green("passes")}, {"--scenario", "passes"}), "0 PASS");
}

TEST(Reports, JUnitTellsFailuresErrorsAndKnownFaultsApart) {
  Gated gated;
  gated.gate({green("passes"), green("fails"), green("exits"), red("throws", "error")});
  EXPECT_THAT(
      gated.read("out/junit.xml"),
      AllOf(HasSubstr(R"(tests="4" failures="1" errors="1" skipped="1")"), HasSubstr(R"(<failure message="FAIL)"),
            HasSubstr(R"(<error message="INCOMPLETE)"), HasSubstr("<skipped message=\"RED(known)")));
}

TEST(Reports, ABaselineShowsWhatChangedAndMayBeTheSameFolder) {
  Gated gated;
  gated.gate({green("passes"), green("alternates"), green("loads")});
  Json summary = gated.json("gate_summary.json");
  summary["scenarios"][0]["hash"] = "0";
  summary["scenarios"][0]["performance"]["p95_ms"] = 1e6;
  summary["scenarios"][1]["performance"]["p95_ms"] = nullptr;
  gated.write("out/gate_summary.json", summary.dump());

  gated.gate({green("passes"), green("alternates"), green("fails")}, {"--baseline", "out"});
  const Json found = gated.json("gate_summary.json")["baseline"];
  ASSERT_EQ(found["changed"].size(), 3U);
  EXPECT_EQ(found["changed"][0]["changes"].dump(), R"(["state","faster"])");
  EXPECT_EQ(found["changed"][1]["changes"].dump(), R"(["verdict"])");
  EXPECT_EQ(found["changed"][1]["before"]["verdict"], "PASS");
  EXPECT_EQ(found["changed"][2]["changes"].dump(), R"(["new"])");
  EXPECT_EQ(found["removed"].dump(), R"(["loads"])");
  EXPECT_THAT(gated.read("out/index.html"), HasSubstr("Against out"));

  gated.write("out/gate_summary.json", "{}");
  EXPECT_THAT(gated.gate({green("passes")}, {"--baseline", "out"}).errors, HasSubstr("isn't a gate's summary"));
}

TEST(Reports, OtherPeoplesFilesAreLeftAlone) {
  Gated gated;
  gated.write("out/index.html", "mine");
  EXPECT_EQ(gated.gate({green("passes")}).exit_code, 2);
  std::filesystem::rename(gated.path / "out/index.html", gated.path / "out/mine.html");
  EXPECT_EQ(gated.verdicts({green("drifts", R"(, "repeats": 2)")}), "6 FLAKY-FAIL");
  gated.write("out/scenarios/drifts/notes.txt", "mine too");
  EXPECT_EQ(gated.verdicts({green("drifts")}), "0 PASS");
  EXPECT_EQ(gated.read("out/mine.html"), "mine");
  EXPECT_EQ(gated.read("out/scenarios/drifts/notes.txt"), "mine too");
  EXPECT_FALSE(gated.has("out/scenarios/drifts/other.replay"));
}

TEST(Reports, AnOutThatCannotBeWrittenExits2BeforeAnythingRuns) {
  Gated gated;
  gated.write("out", "a file");
  EXPECT_EQ(gated.gate({green("alternates")}).exit_code, 2);
  EXPECT_FALSE(gated.has("runs"));
}

TEST(Page, HoldsEachFailuresPlotScreenshotAndReplay) {
  Gated gated;
  gated.draws = true;
  gated.gate({green("fails"), green("crashes")});
  const std::string page = gated.read("out/index.html");
  EXPECT_THAT(page, AllOf(HasSubstr("<polyline"), HasSubstr(R"(<line class="limit")"),
                          HasSubstr("allowed: at most 0.5"), Not(HasSubstr("://")), Not(HasSubstr("<script"))));
  for (const std::string folder : {"out/scenarios/fails/", "out/scenarios/crashes/"}) {
    const std::string picture = gated.read(folder + "failure-1.png");
    EXPECT_THAT(picture, testing::StartsWith("\x89PNG"));
    EXPECT_THAT(page, HasSubstr(uri_of("image/png", picture) + '"'));
    EXPECT_THAT(page, HasSubstr(uri_of("application/octet-stream", gated.read(folder + "run.replay")) + '"'));
  }
}

TEST(Page, PlotsARateAsARateAndALoneNumberOnAScale) {
  Gated gated;
  gated.gate({green("blunders")});
  EXPECT_THAT(gated.read("out/index.html"),
              AllOf(HasSubstr(R"(x, change a second<span class="legend">allowed: at most 0.25)"),
                    HasSubstr(R"(the change in x<span class="legend">allowed: at least 3)"),
                    HasSubstr("This game draws nothing."), Not(HasSubstr("nan\""))));
}

TEST(Page, TextFromScenariosStaysTextInHtmlAndXml) {
  Gated gated;
  Json row = green("rude");
  row["gate"] = row["notes"] = "\"><script>\x02";
  const Finished finished = gated.gate({row});
  EXPECT_EQ(finished.exit_code, 1);
  EXPECT_EQ(finished.output.find_first_of("\a\x01\xff"), std::string::npos);
  for (const char* name : {"out/index.html", "out/junit.xml"}) {
    const std::string text = gated.read(name);
    EXPECT_THAT(text, AllOf(HasSubstr("&lt;script&gt;alert(&quot;&amp;&#39;&quot;)&lt;/script&gt;]]&gt;"),
                            HasSubstr("caf\xc3\xa9"), Not(HasSubstr("<script")), Not(HasSubstr("\xef\xbf\xbf"))));
    EXPECT_EQ(text.find_first_of("\a\x01\x02\xff\xc0"), std::string::npos) << name;
  }
  EXPECT_THAT(gated.json("scenarios/rude/report.json")["claim"].get<std::string>(), HasSubstr("<script>"));
}

TEST(Text, OnlyWellFormedCharactersArePrintable) {
  const std::string good = "a\t\n\xc2\xa0\xe2\x82\xac\xf0\x9f\x8e\xae";
  EXPECT_EQ(printable(good), good);
  for (const std::string_view bad :
       {"\x1b", "\x80", "\xc2\x9b", "\xe2\x82", "\xe0\x80\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
    EXPECT_EQ(printable(bad).size(), 3 * bad.size());
  }
}

TEST(Text, DataUrisAreBase64) {
  EXPECT_EQ(uri_of("a/b", "f"), "data:a/b;base64,Zg==");
  EXPECT_EQ(uri_of("a/b", "fo"), "data:a/b;base64,Zm8=");
  EXPECT_EQ(uri_of("a/b", "foo\xff\xff\xfe"), "data:a/b;base64,Zm9v///+");
}

}  // namespace
}  // namespace reprise::test
