#include "rig.hpp"
#include "support/refusal.hpp"

namespace reprise::test {
namespace {

TEST(UiLimits, TextIsCutBetweenLetters) {
  UiRig rig;
  const auto kept = [&](const std::string& text) {
    return rig.views().preview([&](Ui& ui) { ui.label(text, {.lines = 1}); }).widgets.at(0).text.size();
  };
  EXPECT_EQ(kept(std::string(16'382, 'a') + "é"), 16'384u);
  EXPECT_EQ(kept(std::string(16'383, 'a') + "é"), 16'383u);
  for (const int letters : {1024, 1025}) rig.views().toast(std::string(letters, 'a'));
  EXPECT_THAT(rig.views().toasts(), testing::ElementsAre(testing::SizeIs(1024), testing::SizeIs(1024)));
}

TEST(UiLimits, TheStackHoldsSixtyFourScenes) {
  UiRig rig;
  for (int depth = 1; depth <= 64; ++depth) rig.views().push(std::to_string(depth), [](Ui&) {});
  rig.views().replace("last", [](Ui&) {});
  EXPECT_THAT([&] { rig.views().push("extra", [](Ui&) {}); }, refuses_with("'extra'", "64 others", "use replace"));
  rig.views().pop();
  EXPECT_EQ(rig.views().scene(), "63");
}

TEST(UiLimits, AToastPastAHundredPushesOutTheOldestThatWaits) {
  for (const int count : {100, 101}) {
    UiRig rig;
    for (int made = 1; made <= count; ++made) rig.views().toast(std::to_string(made), {}, 0);
    std::vector<std::string> shown;
    for (; !rig.views().toasts().empty(); rig.frames()) {
      std::ranges::copy(rig.views().toasts(), std::back_inserter(shown));
    }
    ASSERT_EQ(shown.size(), 100u);
    EXPECT_EQ(shown[4], count == 100 ? "5" : "6");
    EXPECT_EQ(shown.back(), std::to_string(count));
  }
}

TEST(DISABLED_LimitsOfUi, AViewOfAHundredThousandNodesIsWorkedAndDrawn) {
  const auto buttons = [](int count, bool alike) {
    return [count, alike](Ui& ui) {
      for (int made = 1; made <= count; ++made) ui.button(alike && made < count ? "Same" : std::to_string(made));
    };
  };
  for (const bool alike : {false, true}) {
    UiRig rig;
    rig.menu(buttons(99'999, alike));
    EXPECT_EQ(rig.views().widgets().size(), 99'999u);
    rig.keys({"Up"});
    EXPECT_EQ(rig.focus(), "99999");
    EXPECT_TRUE(rig.get("99999").visible);
    EXPECT_LT(rig.drawn().size(), 1000u);
    EXPECT_THAT([&] { rig.menu(buttons(100'000, alike)); }, refuses_with("'menu'", "100000 nodes", "a page at a time"));
  }
}

}  // namespace
}  // namespace reprise::test
