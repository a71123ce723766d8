#include <reprise/ui/during.hpp>
#include <reprise/ui/hud.hpp>

#include "rig.hpp"

namespace reprise::test {
namespace {

TEST(Hud, AHintIsACapAndThenItsWordsAndNeedsBoth) {
  UiRig rig;
  rig.views().add("hints", [](Ui& ui) {
    key_hint(ui, "Space", "Jump", {.key = "jump", .cap = "#123456"});
    key_hint(ui, "", "Dash");
    key_hint(ui, "K", "");
  });
  rig.frames();
  EXPECT_EQ(rig.get("jump.keys").text, "Space");
  EXPECT_EQ(rig.get("jump").text, "Jump");
  EXPECT_LT(rig.get("jump.keys").rect.max.x, rig.get("jump").rect.min.x);
  EXPECT_TRUE(rig.drawn_in("#123456"));
  EXPECT_FALSE(rig.views().find("Dash") || rig.views().find("K"));
}

TEST(Hud, AClockHasTwoDigitsOfSeconds) {
  EXPECT_EQ(minutes_and_seconds(125), "2:05");
  EXPECT_EQ(minutes_and_seconds(3659), "60:59");
  EXPECT_EQ(minutes_and_seconds(-1), "0:00");
}

struct Bout {
  enum class Phase : u8 { playing, won, lost } phase = Phase::playing;
};

TEST(Hud, AViewShowsDuringAnyOfItsPhases) {
  using enum Bout::Phase;
  UiRig rig;
  rig.views().add("result", [](Ui& ui) { ui.label("Over"); }, {.when = during(&Bout::phase, won, lost)});
  for (const Bout::Phase phase : {won, playing, lost}) {
    rig.game.world().resource<Bout>().phase = phase;
    rig.frames();
    EXPECT_EQ(rig.views().shown("result"), phase != playing);
  }
}

}  // namespace
}  // namespace reprise::test
