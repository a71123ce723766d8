#include <gmock/gmock.h>

#include <reprise/lab/sight.hpp>

#include "rig.hpp"

namespace reprise::test {
namespace {

Script read_the_pause_menu(Drive& drive) {
  EXPECT_EQ(text_shown(drive, "Resume"), "");
  co_await open_pause(drive, Hand::keyboard);
  EXPECT_EQ(text_shown(drive, "Resume"), "Resume");
  co_await photograph(drive, "pause", "Resume");
  EXPECT_THAT(drive.take_pictures(), testing::ElementsAre("pause"));
}

TEST(Sight, ADriveReadsAndPhotographsWhatIsShown) { EXPECT_EQ(ScreensRig().play(read_the_pause_menu), ""); }

TEST(Sight, APhotographFailsForWhatIsMissingOrOffTheScreen) {
  ScreensRig rig;
  views_of(rig.game).add("stray", [](Ui& ui) {
    ui.column([&] { ui.label("Far", {.box = {.absolute = Absolute{.offset = {5000, 0}}}}); });
  });
  for (const char* node : {"Far", "Nothing"}) {
    EXPECT_THAT(rig.play([&](Drive& drive) { return photograph(drive, "hud", node); }),
                testing::HasSubstr(fmt::format("'{}' is on the screen", node)));
  }
}

}  // namespace
}  // namespace reprise::test
