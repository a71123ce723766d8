#include <reprise/audio/sounds.hpp>
#include <reprise/content/host.hpp>

#include "rig.hpp"

namespace reprise::test {
namespace {

ScreensSetup with_pause_on(const char* keys) {
  return {.more_actions = {Action::button("pause", {.keys = keys, .pad = "START", .touch = OnTouch::corner_button})}};
}

TEST(Pause, OneLineGivesAnyGameAMenuWithSounds) {
  Game game;
  game.use(Screens{});
  for (const bool paused : {true, false}) {
    game.step();
    for (const bool down : {true, false}) game.service<Devices>().handle(KeyEvent{key_named("Escape"), down});
    game.step();
    EXPECT_EQ(is_paused(game.world()), paused);
    EXPECT_EQ(views_of(game).shown("pause"), paused);
  }
  ASSERT_EQ(game.service<Sounds>().history().size(), 1);
  EXPECT_EQ(game.service<Sounds>().history().back().bus, Bus::ui);
}

TEST(Pause, ComesWithLostFocusOrAnUnpluggedPadOnlyWhileItCan) {
  for (const DeviceEvent& event :
       {DeviceEvent(FocusLostEvent{}), DeviceEvent(PadConnectionEvent{0, false}),
        DeviceEvent(KeyEvent{key_named("P"), true}), DeviceEvent(KeyEvent{key_named("Escape"), true})}) {
    for (const bool can : {true, false}) {
      ScreensRig rig(with_pause_on("P"));
      if (!can) rig.game.send(Close{});
      rig.send({PadConnectionEvent{0, true}});
      rig.send({event});
      EXPECT_EQ(rig.paused(), can) << event.index();
    }
  }
}

TEST(Pause, CancelsAHoldThoughItsKeyComesUpInTheMenu) {
  ScreensRig rig;
  rig.send({KeyEvent{key_named("LeftShift"), true}});
  rig.key("Escape");
  rig.send({KeyEvent{key_named("LeftShift"), false}});
  rig.key("Escape");
  EXPECT_EQ(tally_of(rig.game.world()).sprints_cancelled, 1);
  EXPECT_EQ(tally_of(rig.game.world()).sprints_released, 0);
  rig.key("LeftShift");
  EXPECT_EQ(tally_of(rig.game.world()).sprints_released, 1);
}

TEST(Pause, ComesWithALostPointerLock) {
  ScreensRig rig({.more_actions = {Action::pointer("look", {.mouse = "left", .lock = true})}});
  rig.click({100, 100});
  rig.devices().lock().report(true);
  rig.key("Escape");
  EXPECT_TRUE(rig.paused());
  EXPECT_FALSE(rig.devices().lock().wanted());
  rig.key("Escape");
  EXPECT_TRUE(rig.devices().lock().wanted());
}

TEST(Pause, ResumesWhateverItsKeyIs) {
  for (const char* key : {"Escape", "P", "Enter", "Tab"}) {
    ScreensRig rig(with_pause_on(key));
    for (const char* way_back : {key, "Enter", "Escape"}) {
      rig.key(key);
      ASSERT_TRUE(rig.paused()) << key;
      rig.key(way_back);
      ASSERT_FALSE(rig.paused()) << key << way_back;
    }
  }
  ScreensRig rig(with_pause_on("Enter"));
  rig.key("Enter");
  rig.choose_each({"Settings"});
  EXPECT_EQ(rig.views().scene(), "settings");
}

TEST(Pause, UsesTheGamesOwnCornerButton) {
  ScreensRig rig(with_pause_on("P"));
  rig.touch({600, 300});
  EXPECT_FALSE(rig.views().find("Pause"));
  EXPECT_EQ(rig.play([](Drive& drive) { return open_pause(drive, Hand::touch); }), "");
}

TEST(Pause, LeavesEscapeToAGameThatUsesItAndStartToAPadWithNoSeat) {
  ScreensRig rig({.more_actions = {Action::button("cancel", {.keys = "Escape"})}, .seats = 2});
  rig.key("Escape");
  rig.pad(PadButton::start);
  EXPECT_FALSE(rig.paused());
  EXPECT_TRUE(rig.devices().has_device(1));
  rig.pad(PadButton::start);
  EXPECT_TRUE(rig.paused());
  rig.pad(PadButton::start);
  EXPECT_FALSE(rig.paused());
}

TEST(Pause, ItsActionStopsEveryWorld) {
  ScreensSetup setup = with_pause_on("P");
  setup.before = [](Game& game) { game.add_world("inset"); };
  ScreensRig rig(setup);
  rig.key("P");
  EXPECT_TRUE(is_paused(rig.game.world("inset")));
}

TEST(Pause, ItsActionSurvivesForksAndRestores) {
  ScreensRig rig(with_pause_on("P"));
  rig.game.start();
  Game fork = rig.game.fork();
  for (Record record; rig.game.ticks() < 25;) {
    if (rig.game.ticks() % 10 == 2) rig.game.service<Controls>().tap("pause");
    rig.game.gather(record);
    rig.game.tick(record);
    fork.tick(record);
    fork.restore(fork.snapshot());
    ASSERT_EQ(fork.hash(), rig.game.hash());
  }
  EXPECT_TRUE(is_paused(fork.world()));
}

TEST(Pause, AnItemCanQuitAndOneCanHide) {
  ScreensRig rig({.screens = {.items = {{"Quit", quit_game, "Stop playing?"},
                                        {.label = "Never", .choose = quit_game, .when = std::not_fn(is_paused)}}}});
  rig.key("Escape");
  EXPECT_FALSE(rig.views().find("Never"));
  rig.choose_each({"Quit"});
  EXPECT_FALSE(host_of(rig.game).quitting);
  rig.choose_each({"Quit"});
  EXPECT_TRUE(host_of(rig.game).quitting);
}

TEST(Pause, MistakesSayWhatToDo) {
  EXPECT_THAT([] { Game().use(Screens{.pause_action = "menu"}); }, refuses_with("no action 'menu'"));
  EXPECT_THAT([] { Game().use(Screens{.items = {{"Retry"}}}); }, refuses_with("'Retry' does nothing"));
  EXPECT_THAT([] { Game().use(Timing{"pause"}, usual_screens()); }, refuses_with("can_pause"));
}

}  // namespace
}  // namespace reprise::test
