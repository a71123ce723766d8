#include "app/picture.hpp"
#include "app/probed.hpp"

namespace reprise::test {
namespace {

using WithAssets = Probed;
using Posters = Probed;

TEST_F(WithAssets, AScreenshotsFirstFrameHasWhatItRequests) {
  folder.write("dye.txt", "green");
  const Report report = headless({"--steps", "1", "--set", "dye=dye.txt", "--screenshot", "shot.png"});
  EXPECT_EQ(report.errors, "the dye is green\n");
  EXPECT_EQ(decode_png(folder.read("shot.png")).at(5, 5), Color(0, 255, 0));
}

TEST_F(WithAssets, AFailureIsPrintedOnceAndTheRunGoesOn) {
  const Report report = headless({"--steps", "5", "--draw", "--set", "dye=gone.txt"});
  EXPECT_THAT(report, exits_with(0, "probe: Asset 'dye' (gone.txt)", "the dye is missing"));
  EXPECT_EQ(std::ranges::count(report.errors, '\n'), 2);
}

TEST_F(WithAssets, TheFolderIsFoundFromTheProgramsOwnFile) {
  folder.write("art/map.txt", "cave");
  const std::filesystem::path beside = std::filesystem::path(REPRISE_PROBE).parent_path();
  options.environment.push_back("PROBE_ASSETS=" + relative(folder.path / "art", beside).string());
  folder.write("map.txt", "another map");
  const Report found = headless({"--set", "map=map.txt"}, "beside");
  EXPECT_THAT(found, exits_with(0));
  EXPECT_NE(found.hash, headless({"--set", "map=map.txt"}).hash);
  EXPECT_THAT(headless({"--set", "map=gone.txt"}, "beside"), exits_with(2, beside.string(), "art/gone.txt"));
}

TEST_F(Posters, AreStagedSettledAndUnblendedWithNoSceneOrReplay) {
  const Report report = read_report(run({"--json", "--poster", "cover", "--screenshot", "a.png", "--size", "200x100"}));
  EXPECT_THAT(report, exits_with(0));
  EXPECT_EQ(report.steps, 30u);
  const Image picture = decode_png(folder.read("a.png"));
  ASSERT_EQ(picture.width, 200);
  for (const int x : {116, 123}) EXPECT_EQ(picture.at(x, 50), Color(255, 255, 0)) << x;
  for (const int x : {90, 113, 126}) EXPECT_EQ(picture.at(x, 50), Color(0, 0, 0)) << x;
  EXPECT_GT(std::ranges::count(picture.pixels, Color(255, 255, 255)), 250) << "What is placed after settling shows.";
  EXPECT_FALSE(folder.has(".local"));
  if (!thorough) return;

  run({"--poster", "cover", "--screenshot", "b.png", "--size", "200x100"});
  run({"--poster", "cover", "--screenshot", "c.png", "--size", "200x100", "--seed", "2"});
  EXPECT_EQ(folder.read("a.png"), folder.read("b.png"));
  EXPECT_NE(folder.read("a.png"), folder.read("c.png"));
}

TEST_F(Posters, AreListedAndHaveTheirOwnSizesAndEveryAsset) {
  EXPECT_EQ(run({"--poster", "list"}).output, "cover 1920x1080\nbadge 256x256\n");
  EXPECT_EQ(nlohmann::json::parse(run({"--poster", "list", "--json"}).output), nlohmann::json(Words{"cover", "badge"}));
  const Words badge{"--poster", "badge", "--screenshot", "badge.png", "--set", "dye=dye.txt"};
  EXPECT_THAT(run(badge), exits_with(2, "dye.txt"));
  EXPECT_FALSE(folder.has("badge.png"));
  folder.write("dye.txt", "green");
  EXPECT_THAT(run(badge), exits_with(0));
  const Image picture = decode_png(folder.read("badge.png"));
  ASSERT_EQ(picture.height, 256);
  EXPECT_EQ(picture.at(5, 5), Color(0, 255, 0));
}

TEST_F(Posters, WrongCallsSayTheFix) {
  EXPECT_THAT(run({"--poster", "covr", "--screenshot", "a.png"}), exits_with(2, "'covr'", "cover, badge"));
  EXPECT_THAT(run({"--poster", "cover"}), exits_with(2, "--screenshot"));
  EXPECT_THAT(run({"--poster", "cover", "--screenshot", "a.png", "--bot"}), exits_with(2, "Leave out --bot"));
  EXPECT_THAT(run({"--poster", "list"}, "twin posters"), exits_with(1, "'cover'", "a name of its own"));
}

}  // namespace
}  // namespace reprise::test
