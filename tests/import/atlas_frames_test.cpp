#include "atlas_files.hpp"

namespace reprise::test {
namespace {

TEST_F(Atlases, AHashKeepsItsOrderAndLosesNoFrameToADuplicateKey) {
  const Sheet sheet = open(hash("zaza"), "");
  ASSERT_EQ(names_in(sheet), "zaza");
  for (int index = 0; index < 4; ++index) EXPECT_EQ(sheet.frames[index].source.min.x, index);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Atlases, ARotatedFrameHasItsSidesSwappedInThePictureOnly) {
  const std::string rest = R"("rotated": true, "trimmed": true, "sourceSize": {"w": 32, "h": 16},
                              "spriteSourceSize": {"x": 3, "y": 4, "w": 20, "h": 10}})";
  const Sheet sheet = open(R"([{"frame": {"x": 1, "y": 2, "w": 20, "h": 10}, )" + rest +
                               R"(, {"frame": {"x": 1, "y": 2, "w": 10, "h": 20}, )" + rest + "]",
                           "");
  ASSERT_EQ(sheet.frames.size(), 2U);
  for (const SheetFrame& frame : sheet.frames) {
    EXPECT_TRUE(frame.rotated && frame.trimmed());
    EXPECT_EQ(frame.source, Rect::at({1, 2}, {10, 20}));
    EXPECT_EQ(frame.kept, Rect::at({3, 4}, {20, 10}));
    EXPECT_EQ(frame.size, Vec2(32, 16));
  }
}

TEST_F(Atlases, InnerPaddingIsNoPartOfAFrame) {
  const Sheet sheet = open(R"([{"frame": {"x": 0, "y": 0, "w": 12, "h": 10}, "trimmed": false,
    "spriteSourceSize": {"x": 0, "y": 0, "w": 8, "h": 6}, "sourceSize": {"w": 8, "h": 6}}])",
                           "");
  EXPECT_EQ(sheet.frames[0].source, Rect::at({2, 2}, {8, 6}));
  EXPECT_EQ(sheet.frames[0].size, Vec2(8, 6));
}

TEST_F(Atlases, AFrameThatIsSaidToBeTrimmedIsThoughItLostNothing) {
  const std::string whole = R"({"frame": {"w": 8, "h": 6}, "sourceSize": {"w": 8, "h": 6})";
  const Sheet sheet = open("[" + whole + R"(, "trimmed": true}, )" + whole + "}]", "");
  EXPECT_TRUE(sheet.frames.at(0).trimmed());
  EXPECT_FALSE(sheet.frames.at(1).trimmed());
}

TEST_F(Atlases, FramesKeepTheirPivotsAnchorsAndDurations) {
  const Sheet sheet = open(R"([{"frame": {"w": 8, "h": 8}, "pivot": {"x": 0.25, "y": 1}, "duration": 250},
    {"frame": {"w": 8, "h": 8}, "anchor": {"x": 1, "y": 0}}, {"frame": {"w": 8, "h": 8}}])",
                           "");
  EXPECT_EQ(sheet.frames[0].pivot, Vec2(0.25f, 1));
  EXPECT_EQ(sheet.frames[1].pivot, Vec2(1, 0));
  EXPECT_EQ(sheet.frames[2].pivot, Vec2(0.5f));
  EXPECT_EQ(sheet.frames[0].seconds, 0.25f);
  EXPECT_EQ(sheet.frames[1].seconds, 0.1f);
}

TEST_F(Atlases, SlicesAndNinePatchesKeepTheirCenters) {
  const Sheet sheet =
      open(R"({"pixi": {"frame": {"w": 9, "h": 9}, "borders": {"left": 1, "top": 2, "right": 3, "bottom": 4}},
    "phaser": {"frame": {"w": 9, "h": 9}, "scale9Borders": {"x": 1, "y": 2, "w": 5, "h": 3}}})",
           R"("slices": [{"name": "panel", "keys": [{"frame": 1, "bounds": {"x": 4, "y": 5, "w": 9, "h": 9},
    "center": {"x": 1, "y": 2, "w": 5, "h": 3}, "pivot": {"x": 6, "y": 7}}]}])");
  ASSERT_EQ(sheet.slices.size(), 3U);
  for (const Slice& slice : sheet.slices) EXPECT_EQ(slice.at(1)->center, Rect::at({1, 2}, {5, 3})) << slice.name;
  const Slice& panel = *sheet.find_slice("panel");
  EXPECT_EQ(panel.at(0), nullptr);
  EXPECT_EQ(panel.at(1)->bounds, Rect::at({4, 5}, {9, 9}));
  EXPECT_EQ(panel.at(1)->pivot, Vec2(6, 7));
}

TEST_F(Atlases, PhasersTexturesEachHaveAPicture) {
  files["art/b.png"] = png_of(Image(2, 2));
  const Sheet sheet = open(R"({"textures": [{"image": "hero.png", "frames": )" + hash("aa") +
                           R"(}, {"image": "b.png", "frames": [{"filename": "b", "frame": {"w": 3, "h": 1}}]}]})");
  ASSERT_EQ(names_in(sheet), "aab");
  EXPECT_EQ(sheet.pictures.at(sheet.frames[2].picture).name, "art/b.png");
  EXPECT_EQ(sheet.related_frames, 0U);
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("texture 1: frame 0 'b'", "outside the picture", "2 by 2")));
}

TEST_F(Atlases, AMultipackIsFollowedOnceThroughItsCycles) {
  files["art/more/b.png"] = files["art/hero.png"];
  files["art/more/b.json"] = R"({"frames": )" + hash("bc") + R"(, "animations": {"run": ["c", "a", "x"]},
    "meta": {"image": "b.png", "related_multi_packs": ["../hero.json", "b.json", "gone.json"]}})";
  const Sheet sheet = open(hash("a"), R"("related_multi_packs": ["more/b.json", "more\\b.json"])");
  ASSERT_EQ(names_in(sheet), "abc");
  EXPECT_EQ(sheet.related_frames, 2U);
  EXPECT_EQ(sheet.pictures.at(sheet.frames[1].picture).name, "art/more/b.png");
  ASSERT_EQ(sheet.clips.size(), 1U);
  EXPECT_EQ(sheet.clips[0].frames, (std::vector{2, 0}));
  EXPECT_FALSE(sheet.clips[0].from_tag);
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("gone.json", "left out"), mentions("'run'", "\"x\"")));
}

TEST_F(Atlases, AStaleOrAbsolutePictureIsLookedForBesideTheFile) {
  files["art/sheet.png"] = files["art/hero.png"];
  const auto picture_for = [&](const std::string& written) {
    return open(R"({"frames": )" + hash("a") + R"(, "meta": {"image": ")" + written + "\"}}").pictures.at(0);
  };
  EXPECT_EQ(picture_for(R"(C:\\Users\\Zoé\\sheet.png)").name, "art/sheet.png");
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("art/hero.json", "absolute", "\"sheet.png\"")));
  EXPECT_EQ(picture_for("old/sheet.png").name, "art/sheet.png");
  EXPECT_EQ(picture_for("renamed.png").name, "art/hero.png");
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("'renamed.png' isn't there")));
  EXPECT_EQ(picture_for("sheet.png?v=12").name, "art/sheet.png");
  EXPECT_THAT(warnings, testing::IsEmpty());
  files.erase("art/hero.png");
  EXPECT_EQ(picture_for("renamed.png").image, nullptr);
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("renamed.png", "placeholder")));
}

TEST_F(Atlases, EveryProblemIsListedWithItsPlace) {
  files["art/b.json"] = "{";
  const auto attempt = [&] {
    open(R"({"a": {}, "b": {"frame": {"w": -1, "h": 2}}, "c": {"frame": {"w": 1, "h": 1}, "duration": "slow"}})",
         R"("frameTags": [{"name": "run", "from": 0, "to": 1, "repeat": "2x"}], "related_multi_packs": ["b.json"])");
  };
  EXPECT_THAT(attempt, refuses_with<BadInput>("5 problems", "art/hero.json: frame 0 'a': It has no \"frame\"",
                                              "frame 1 'b': frame: It is -1 by 2", "frame 2 'c': \"duration\"",
                                              "tag 'run': \"repeat\"", "art/b.json: It isn't valid JSON"));
}

TEST_F(Atlases, AFileOfAnotherKindOrPastALimitIsRefused) {
  const auto refusal_of = [&](const std::string& text) { return [this, text] { open(text); }; };
  EXPECT_THAT(refusal_of(files["art/hero.png"]), refuses_with<BadInput>("isn't a sprite atlas", "Export Sprite Sheet"));
  EXPECT_THAT(refusal_of(R"({"jsonVersion": "1.5.3"})"), refuses_with<BadInput>("an LDtk project"));
  EXPECT_THAT(refusal_of(R"({"tilewidth": 8})"), refuses_with<BadInput>("a Tiled file"));
  EXPECT_THAT(refusal_of(R"({"frames": {}})"), refuses_with<BadInput>("no frames"));
  EXPECT_THAT(refusal_of(R"({"frames": )" + std::string(100'000, '[')), refuses_with<BadInput>("nested over 256"));
  std::string many = "0";
  for (int count = 0; count < 1 << 18; ++count) many += ",0";
  EXPECT_THAT(refusal_of(R"({"frames": [)" + many + "]}"), refuses_with<BadInput>("over 262144 frames"));
  EXPECT_THAT(refusal_of(R"({"textures": [)" + many + "]}"), refuses_with<BadInput>("over 1024 pictures"));
}

TEST_F(Atlases, AMultipackHasAtMost1024Files) {
  std::string names;
  for (int pack = 1; pack <= 1024; ++pack) {
    files[fmt::format("art/{}.json", pack)] = R"({"meta": {"image": "hero.png"}, "frames": )" + hash("b") + "}";
    if (pack < 1024) names += fmt::format(R"("{}.json", )", pack);
  }
  const auto with = [&](const char* last) { return open(hash("a"), R"("related_multi_packs": [)" + names + last); };
  EXPECT_EQ(with(R"("hero.json"])").frames.size(), 1024U);
  EXPECT_THAT([&] { with(R"("1024.json"])"); }, refuses_with<BadInput>("art/hero.json", "over 1024 files"));
}

}  // namespace
}  // namespace reprise::test
