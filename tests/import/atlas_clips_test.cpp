#include "atlas_files.hpp"

namespace reprise::test {
namespace {

struct AtlasTags : Atlases {
  /// Such as "1 2 3 loop", for a tag on five frames.
  std::string played(const std::string& members) {
    const Clip clip = open(hash("abcde"), R"("frameTags": [{"name": "run", )" + members + "}]").clips.at(0);
    EXPECT_TRUE(clip.from_tag);
    std::string text;
    for (const int frame : clip.frames) text += std::to_string(frame) + " ";
    return text + (clip.loop ? "loop" : "end");
  }
  std::string played(const char* direction, const char* repeat) {
    return played(fmt::format(R"("from": 1, "to": 3, "direction": "{}", "repeat": {})", direction, repeat));
  }
};

TEST_F(AtlasTags, EachDirectionLoops) {
  EXPECT_EQ(played("forward", "null"), "1 2 3 loop");
  EXPECT_EQ(played("reverse", "null"), "3 2 1 loop");
  EXPECT_EQ(played("pingpong", "null"), "1 2 3 2 loop");
  EXPECT_EQ(played("pingpong_reverse", "\"0\""), "3 2 1 2 loop");
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(played("sideways", "null"), "1 2 3 loop");
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("tag 'run'", "'sideways'")));
}

TEST_F(AtlasTags, RepeatsAreWrittenOutAndEnd) {
  EXPECT_EQ(played("forward", "\"2\""), "1 2 3 1 2 3 end");
  EXPECT_EQ(played("reverse", "1"), "3 2 1 end");
  EXPECT_EQ(played("pingpong", "\"1\""), "1 2 3 end");
  EXPECT_EQ(played("pingpong_reverse", "\"3\""), "3 2 1 2 3 2 1 end");
  EXPECT_EQ(played(R"("from": 2, "to": 2, "direction": "pingpong", "repeat": "2")"), "2 2 end");
}

TEST_F(AtlasTags, ARangePastTheLastFrameIsClampedWithAWarning) {
  EXPECT_EQ(played(R"("from": 3, "to": 2000000000)"), "3 4 loop");
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("art/hero.json", "tag 'run'", "frames are 0 to 4")));
  EXPECT_EQ(played(R"("from": 7, "to": 9)"), "4 loop");
}

TEST_F(AtlasTags, TwoOfOneNameAreBothKept) {
  const Sheet sheet =
      open(hash("ab"), R"("frameTags": [{"name": "a", "from": 1, "to": 1}, {"name": "a", "from": 0, "to": 0}])");
  EXPECT_EQ(sheet.clips.size(), 2U);
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("tag 'a'", "Rename")));
}

TEST_F(AtlasTags, RepeatsCannotGrowPastTheLimit) {
  const std::string tags = R"("frameTags": [{"name": "a", "from": 0, "to": 99, "repeat": "65535"}])";
  EXPECT_THAT([&] { open(hash(std::string(100, 'a')), tags); }, refuses_with<BadInput>("tag 'a'", "over 4194304"));
}

}  // namespace
}  // namespace reprise::test
