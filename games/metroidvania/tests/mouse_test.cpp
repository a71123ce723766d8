// The game's own menus, by mouse. The gate works them by keyboard and by pad.

#include <reprise/ui.hpp>

#include "look/menus/parts.hpp"
#include "whole_game.hpp"

namespace metroidvania {
namespace {

struct ByMouse : testing::Test {
  [[nodiscard]] Screen screen() const { return game.world().resource<Flow>().screen; }
  void send(const DeviceEvent& event) const { game.service<Devices>().handle(event); }
  void settle() {
    for (int frame = 0; frame < 4; ++frame) game.frame(1. / 12, {.draw = false});
  }
  void tap_key(std::string_view key) {
    for (const bool down : {true, false}) send(KeyEvent{key_named(key), down});
    settle();
  }
  void point_at(std::string_view control) {
    const std::optional<Widget> found = views_of(game).find(control);
    ASSERT_TRUE(found && found->visible) << control;
    send(MouseMoveEvent{found->control.center(), {1, 0}});
  }
  /// Frames pass while the button is down, as they do under a hand.
  void click(std::string_view control) {
    point_at(control);
    for (const bool down : {true, false}) {
      send(MouseButtonEvent{MouseButton::left, down});
      settle();
    }
  }
  void stand_at(const SectionDef& section, Vec2 feet) {
    lay_section(game.world(), section);
    send_hero(game.world(), feet, true);
    settle();
  }
  void open_first_shop() {
    for (const SectionDef& section : content_of(game.world()).sections) {
      for (const CheckpointDef& checkpoint : section.checkpoints) {
        if (section.area == Area::transit && !checkpoint.shop.empty()) stand_at(section, checkpoint.feet);
      }
    }
    tap_key("J");
  }
  void begin() {
    game.service<Devices>().set_screen({.size = {1280, 720}});
    settle();
    click("New game");
    ASSERT_EQ(screen(), Screen::play);
  }

  Game game = as_shipped();
};

TEST_F(ByMouse, TheTitleThePauseMenuAndATalkWork) {
  begin();
  const SectionDef& section = *section_of(game.world());
  stand_at(section, section.characters[0].feet - Vec2(16, 0));
  tap_key("J");
  ASSERT_EQ(screen(), Screen::dialogue);
  for (int clicks = 0; clicks < 20 && screen() == Screen::dialogue; ++clicks) click("Next");
  ASSERT_EQ(screen(), Screen::play);

  tap_key("Escape");
  click("Settings");
  click("Aim assist");
  EXPECT_FALSE(game.world().resource<AimAssist>().on);
  click("Sound");
  click("Back");
  click("Map");
  click("State");
  click("Return to title");
  click("Leave");
  ASSERT_EQ(screen(), Screen::title);
  click("Continue");
  EXPECT_EQ(screen(), Screen::play);
}

TEST_F(ByMouse, ATerminalSavesSellsFitsLoadsAndCloses) {
  begin();
  WholeRun& run = game.world().resource<WholeRun>();
  run.core.currency = 5000;
  open_first_shop();
  ASSERT_EQ(screen(), Screen::terminal);
  click("Save");
  click("manual-2");
  click("Shop");
  for (const Shop::Offer& offer : shop_of(game.world())->offers) {
    click(offer.reward);
    EXPECT_TRUE(has(run.core.collected, offer.reward)) << offer.reward.view();
  }
  ASSERT_FALSE(run.modules.empty());
  click("Equip");
  click(run.modules[0]);
  EXPECT_EQ(run.core.equipped_modules.size(), 1U);
  click("State");
  click("Resume");
  ASSERT_EQ(screen(), Screen::play);

  tap_key("J");
  click("Load");
  click("manual-2");
  click("Load");
  EXPECT_EQ(screen(), Screen::play);
  EXPECT_EQ(game.world().resource<WholeRun>().core.currency, 5000);
}

TEST_F(ByMouse, TheEntryUnderItLightsUpOverItsGlass) {
  settle();
  point_at("Settings");
  game.frame(1. / 60);
  RecordingBackend backend;
  backend.draw(game.service<Renderer2D>().frame());
  const std::vector<Drawing> drawn = backend.drawings();
  const auto light = std::ranges::find(drawn, palette::white.faded(0.12f), &Drawing::color);
  ASSERT_TRUE(light != drawn.end() && light != drawn.begin());
  EXPECT_EQ(std::prev(light)->color, palette::glass);
}

}  // namespace
}  // namespace metroidvania
