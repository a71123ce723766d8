#include <reprise/content.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

TEST(Sheet, CutsAGridOrSaysWhyNot) {
  const Sheet sheet = Sheet::grid("hero", {{8, 4}, 3, 2, 1, 2, {{"back", frames_from(5, 3)}}});
  ASSERT_EQ(sheet.frames.size(), 6);
  EXPECT_EQ(sheet.frames[5].source, Rect::at({21, 7}, {8, 4}));
  EXPECT_FALSE(sheet.frames[5].trimmed());
  EXPECT_THAT(sheet.find_clip("back")->frames, testing::ElementsAre(5, 4, 3));
  EXPECT_EQ(sheet.find_clip("run"), nullptr);
  EXPECT_THAT([] { Sheet::grid("hero", {.clips = {{"run", {1}}}}); }, refuses_with("'run'", "from 0 to 0"));
  for (const SheetGrid& grid : {SheetGrid{.columns = 0}, SheetGrid{.rows = 1 << 30}, SheetGrid{.margin = -1},
                                SheetGrid{.margin = Image::longest_side}, SheetGrid{.spacing = -1}}) {
    EXPECT_THAT([&] { Sheet::grid("hero", grid); }, refuses_with("'hero'", "Check its grid"));
  }
}

TEST(Sheet, PlaysClipsByTheirRateOrTheirFrames) {
  Sheet sheet = Sheet::grid("hero", {.columns = 3});
  sheet.frames[2].seconds = 0.5f;
  const Clip timed{.frames = {2, 0}}, even{.frames = {0, 1, 2}, .fps = 10};
  EXPECT_FLOAT_EQ(sheet.seconds_of(timed), 0.6f);
  EXPECT_EQ(sheet.frame_at(timed, 0.45f, true), 2);
  EXPECT_EQ(sheet.frame_at(timed, 0.55f, true), 0);
  EXPECT_EQ(sheet.frame_at(even, 9.05f, false), 2);
  float seconds = 0;
  for (int step = 0; step < 120; ++step, seconds += 1 / 60.f) {
    ASSERT_EQ(sheet.frame_at(even, seconds, true), step / 6 % 3) << step;
  }
}

TEST(Sheet, FindsFramesAndTheSliceKeyInForce) {
  const Sheet sheet{.frames = {{}, {.name = "idle"}}, .slices = {{"hit", {{.frame = 4}, {.frame = 2}}}}};
  EXPECT_EQ(sheet.find_frame("idle"), 1);
  EXPECT_EQ(sheet.find_frame("run"), std::nullopt);
  const Slice& slice = *sheet.find_slice("hit");
  EXPECT_EQ(slice.at(1), nullptr);
  EXPECT_EQ(slice.at(3)->frame, 2);
  EXPECT_EQ(slice.at(4)->frame, 4);
}

}  // namespace
}  // namespace reprise::test
