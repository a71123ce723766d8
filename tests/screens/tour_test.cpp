#include <reprise/replay/playback.hpp>

#include "rig.hpp"

namespace reprise::test {
namespace {

/// No control reaches past the screen's sides, and none has a label too wide for it.
void expect_nothing_cut(Drive& drive) {
  const Canvas canvas(drive.game().service<Renderer2D>().atlas(), YAxis::down);
  const float screen_width = drive.game().service<Devices>().screen().size.x;
  for (const Widget& each : drive.game().service<Views>().widgets()) {
    if (each.kind < WidgetKind::button) continue;
    const float words = canvas.measure(each.text, {.size = each.text_size, .weight = Weight::bold}).x;
    EXPECT_LE(words, each.rect.size().x - 8) << each.text;
    EXPECT_TRUE(each.rect.min.x >= 0 && each.rect.max.x <= screen_width) << each.text;
  }
}

Script change_sound(Drive& drive, Hand hand) {
  co_await nudge(drive, "Volume", -1, hand);
  co_await nudge(drive, "Music", 2, hand);
  co_await nudge(drive, "Ambience", -3, hand);
  co_await nudge(drive, "Effects", -4, hand);
  co_await nudge(drive, "Menus", -20, hand);
  co_await choose(drive, "Mute", hand);
  co_await choose(drive, "Own row", hand);
  expect_nothing_cut(drive);
}

Script change_controls(Drive& drive, Hand hand) {
  co_await choose(drive, "Sprint 2", hand);
  expect_nothing_cut(drive);
  if (hand == Hand::keyboard) drive.tap_key("Space");
  if (hand == Hand::pad) drive.tap_pad(PadButton::a);
  co_await choose(drive, hand == Hand::touch ? "Cancel" : "Replace", hand);
  co_await choose(drive, "Reset", hand);
  expect_nothing_cut(drive);
  co_await choose(drive, "Reset", hand);
  co_await nudge(drive, "Sprint mode", 1, hand);
  co_await choose(drive, "Rumble", hand);
  co_await nudge(drive, "Device", 1, hand);
  expect_nothing_cut(drive);
}

Script tour_everything(Drive& drive, Hand hand, int text_steps) {
  co_await open_pause(drive, hand);
  co_await choose(drive, "Settings", hand);
  co_await switch_tab(drive, "Display", hand);
  co_await nudge(drive, "Text size", text_steps, hand);
  co_await choose(drive, "Fullscreen", hand);
  co_await nudge(drive, "Quality", -2, hand);
  co_await choose(drive, "Reduced motion", hand);
  expect_nothing_cut(drive);
  co_await switch_tab(drive, "Sound", hand);
  co_await change_sound(drive, hand);
  co_await switch_tab(drive, "Controls", hand);
  co_await change_controls(drive, hand);
  co_await switch_tab(drive, "Game", hand);
  co_await choose(drive, "Own tab", hand);
  co_await go_back(drive, hand);
  expect_nothing_cut(drive);
  co_await choose(drive, "Restart", hand);
  co_await go_back(drive, hand);
  co_await choose(drive, "Restart", hand);
  co_await choose(drive, "Restart", hand);
  co_await open_pause(drive, hand);
  co_await choose(drive, "Hop", hand);
  co_await open_pause(drive, hand);
  co_await choose(drive, "Resume", hand);
}

void expect_tour(IVec2 size, int text_steps,
                 std::initializer_list<Hand> hands = {Hand::keyboard, Hand::pad, Hand::touch}) {
  for (const Hand hand : hands) {
    SCOPED_TRACE(static_cast<int>(hand));
    ScreensRig rig({.size = size});
    ASSERT_EQ(rig.play([&](Drive& drive) { return tour_everything(drive, hand, text_steps); }), "");
    const Preferences& chosen = rig.preferences();
    EXPECT_THAT((std::vector{chosen.master_volume, chosen.music_volume, chosen.ambience_volume, chosen.effects_volume,
                             chosen.ui_volume, chosen.text_size}),
                testing::Pointwise(testing::FloatNear(1e-4f),
                                   std::vector{0.95f, 0.9f, 0.85f, 0.8f, 0.f, 1 + 0.25f * text_steps}));
    EXPECT_TRUE(chosen.muted && chosen.fullscreen && chosen.reduced_motion);
    EXPECT_FALSE(chosen.rumble || chosen.automatic_quality);
    EXPECT_EQ(chosen.quality, Quality::medium);
    EXPECT_EQ(chosen.bindings, R"({"version":1,"actions":{"sprint":{"toggle":true}}})");
    EXPECT_EQ(tally_of(rig.game.world()).restarts, 1);
    EXPECT_EQ(tally_of(rig.game.world()).jumps, 1);
    EXPECT_FALSE(rig.paused() || rig.views().modal_shown());
  }
}

#ifdef REPRISE_SANITIZED
// The tours below take the other two hands through the same code.
constexpr std::array replay_rates{30.};
TEST(Tour, TheLargestTextFitsAPhone) { expect_tour({390, 844}, 4, {Hand::keyboard}); }
#else
constexpr std::array replay_rates{30., 144.};
TEST(Tour, EachHandWorksEveryScreenOnADesktop) { expect_tour({1920, 1080}, 0); }
TEST(Tour, EachHandWorksEveryScreenOnAPhone) { expect_tour({390, 844}, 0); }
TEST(Tour, TheLargestTextFitsAPhone) { expect_tour({390, 844}, 4); }
TEST(Tour, TheLargestTextFitsAPhoneOnItsSide) { expect_tour({844, 390}, 4); }
#endif

TEST(Tour, SettingsLastAcrossARelaunch) {
  const ScreensSetup setup;
  Preferences chosen;
  {
    ScreensRig first(setup);
    ASSERT_EQ(first.play([](Drive& drive) { return tour_everything(drive, Hand::pad, 2); }), "");
    chosen = first.preferences();
  }
  ScreensRig second(setup);
  second.frames();
  EXPECT_NE(chosen, Preferences{});
  EXPECT_EQ(second.preferences(), chosen);
  EXPECT_TRUE(second.devices().bindings().toggles("sprint"));
}

TEST(Tour, ARecordingReplaysAtAnyRateAndShowsThePauseMenu) {
  ScreensRig live;
  Recorder recorder({.name = "tour"}, live.game.start());
  ASSERT_EQ(live.play([](Drive& drive) { return tour_everything(drive, Hand::touch, 0); }, 60, &recorder), "");
  const Replay replay(recorder.bytes());
  for (const double fps : replay_rates) {
    ScreensRig again;
    Playback playback(replay, again.game);
    const FrameHooks hooks{.before_tick = [&](Record& record) { return playback.next(record); }, .draw = false};
    bool shown = false;
    while (again.game.ticks() < replay.ticks()) {
      again.game.frame(1 / fps, hooks);
      shown = shown || again.views().shown("pause");
    }
    EXPECT_TRUE(shown);
    EXPECT_EQ(again.game.hash(), live.game.hash());

    ScreensRig driven;
    ASSERT_EQ(driven.play([](Drive& drive) { return tour_everything(drive, Hand::touch, 0); }, fps), "");
    EXPECT_EQ(driven.game.hash(), live.game.hash()) << fps;
  }
}

TEST(Tour, ADriveSaysWhyItCannotChoose) {
  ScreensRig rig;
  rig.key("Escape");
  EXPECT_THAT(rig.play([](Drive& drive) { return choose(drive, "Options", Hand::pad); }),
              mentions("no control 'Options'", "'Resume', 'Settings'"));
  EXPECT_THAT(rig.play([](Drive& drive) { return nudge(drive, "Resume", 1, Hand::pad); }), mentions("no slider"));
}

}  // namespace
}  // namespace reprise::test
