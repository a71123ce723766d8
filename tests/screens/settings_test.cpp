#include <reprise/content/host.hpp>
#include <reprise/content/notices.hpp>

#include "rig.hpp"
#include "support/samples.hpp"

namespace reprise::test {
namespace {

std::string bound(const ScreensRig& rig, const BindingSlot& slot) {
  std::string names;
  for (const PhysicalInput input : rig.devices().bindings().inputs(slot)) names += input.label() + ";";
  return names;
}

TEST(Remapping, TakesAKeyOrAMouseButtonAndClearsOne) {
  ScreensRig rig;
  rig.open_tab("Controls");
  rig.choose_each({"Jump"});
  rig.key("Enter");
  rig.choose_each({"Jump 2"});
  rig.click({5, 5});
  EXPECT_EQ(bound(rig, {"jump"}), "Enter;Left click;");
  rig.choose_each({"Jump"});
  rig.key("Delete");
  EXPECT_EQ(bound(rig, {"jump"}), "Left click;");
  EXPECT_EQ(rig.views().scene(), "settings");
}

TEST(Remapping, AnyDeviceOrTheClockCancels) {
  const std::function<void(ScreensRig&)> ways[] = {
      [](ScreensRig& rig) { rig.key("Escape"); }, [](ScreensRig& rig) { rig.pad(PadButton::start); },
      [](ScreensRig& rig) { rig.touch({5, 5}); }, [](ScreensRig& rig) { rig.frames(6 * 60); },
      [](ScreensRig& rig) {
        rig.send({MouseMoveEvent{{1, 1}, {1, 0}}});
        rig.click(rig.widget("Cancel").rect.center());
      }};
  for (const Hand hand : {Hand::keyboard, Hand::pad}) {
    for (const auto& cancel : ways) {
      ScreensRig rig;
      rig.open_tab("Controls", hand);
      rig.choose_each({"Jump"}, hand);
      ASSERT_EQ(rig.views().scene(), "settings.capture");
      cancel(rig);
      EXPECT_EQ(rig.views().scene(), "settings");
      EXPECT_EQ(rig.preferences().bindings, "");
    }
  }
}

TEST(Remapping, AConflictIsSwappedReplacedOrLeft) {
  for (const auto& [answer, jump, sprint] : {std::tuple("Swap", "Left Shift;", "Space;"),
                                             {"Replace", "Left Shift;", ""},
                                             {"Cancel", "Space;", "Left Shift;"}}) {
    ScreensRig rig;
    rig.open_tab("Controls");
    rig.choose_each({"Jump"});
    rig.key("LeftShift");
    EXPECT_TRUE(rig.views().find("Left Shift is used for Sprint"));
    rig.choose_each({answer});
    EXPECT_EQ(bound(rig, {"jump"}), jump);
    EXPECT_EQ(bound(rig, {"sprint"}), sprint);
  }
}

TEST(Remapping, OffersNoWayToTakeAFixedActionsKey) {
  ScreensRig rig({.more_actions = {Action::button("help", {.keys = "H", .remappable = false})}});
  rig.open_tab("Controls");
  rig.choose_each({"Jump"});
  rig.key("H");
  EXPECT_EQ(rig.views().scene(), "settings.conflict");
  EXPECT_FALSE(rig.views().find("Swap") || rig.views().find("Replace"));
}

TEST(Remapping, ACapturedStickDoesNotMoveTheFocus) {
  ScreensRig rig;
  rig.open_tab("Controls", Hand::pad);
  rig.choose_each({"Move"}, Hand::pad);
  rig.send({PadAxisEvent{0, PadAxis::right_x, 1}, PadAxisEvent{0, PadAxis::right_x, 0}});
  EXPECT_EQ(bound(rig, {"move", DeviceFamily::pad, ActionPart::stick}), "Right stick;");
  rig.choose_each({"Move"}, Hand::pad);
  rig.send({PadAxisEvent{0, PadAxis::left_y, 0.9f}, PadAxisEvent{0, PadAxis::left_y, 1}});
  EXPECT_TRUE(rig.widget("Move").focused);
}

TEST(AutomaticQuality, StepsDownOnlyWhileRealFramesStaySlow) {
  ScreensRig rig;
  rig.frames(300, 0.05);
  EXPECT_EQ(rig.preferences().quality, Quality::high) << "headless";
  host_of(rig.game).real_time = true;
  for (int hitch = 0; hitch < 20; ++hitch) {
    rig.frames(30);
    rig.frames(2, 0.25);
  }
  rig.frames(60, 0.05);
  rig.frames(180);
  EXPECT_EQ(rig.preferences().quality, Quality::high) << "hitches";
  rig.frames(110, 0.05);
  EXPECT_EQ(rig.preferences().quality, Quality::medium);
  EXPECT_THAT(rig.views().toasts(), testing::ElementsAre(mentions("Medium")));
  rig.frames(300, 0.05);
  EXPECT_EQ(rig.preferences().quality, Quality::low);
}

TEST(AutomaticQuality, StartsHighEachLaunchAndLeavesAChosenOneAlone) {
  for (const bool automatic : {true, false}) {
    const ScreensSetup setup;
    {
      ScreensRig first(setup);
      first.frames();
      host_of(first.game).real_time = true;
      first.preferences().automatic_quality = automatic;
      first.preferences().quality = Quality::medium;
      first.frames(300, 0.05);
      EXPECT_EQ(first.preferences().quality, automatic ? Quality::low : Quality::medium);
    }
    ScreensRig second(setup);
    second.frames();
    EXPECT_EQ(second.preferences().quality, automatic ? Quality::high : Quality::medium);
  }
}

TEST(SettingsScreen, OffersTheGamesLanguagesAndSpeaksThem) {
  ScreensRig rig({.before = [](Game& game) {
    assets_of(game).set_reader([](const std::string&) {
      const std::string_view table = R"({"version":1,"language":"de","name":"Deutsch","strings":{"Back":"Zurück"}})";
      return Bytes(table.begin(), table.end());
    });
    game.use(Translations{.files = {"de.json"}});
  }});
  rig.open_tab("Display");
  rig.choose_each({"Language"});
  EXPECT_EQ(rig.preferences().language, "de");
  EXPECT_EQ(rig.widget("Language").detail, "Deutsch");
  EXPECT_EQ(rig.widget("Back").text, "Zurück");
}

TEST(SettingsScreen, OpensFromATitleMenuWithoutPausing) {
  ScreensRig rig;
  rig.views().push("title", [](Ui& ui) {
    if (ui.button("Keys")) open_settings(ui, "Controls");
  });
  rig.choose_each({"Keys"});
  EXPECT_TRUE(rig.views().find("Rumble"));
  rig.send({FocusLostEvent{}});
  rig.key("Escape");
  EXPECT_EQ(rig.views().scene(), "title");
  EXPECT_FALSE(rig.paused());
}

TEST(SettingsSample, OfVersionOneStillOpensWithItsBindings) {
  const ScreensSetup setup;
  setup.storage->write("Preferences.json", stored_sample("screens/version_1.settings"));
  ScreensRig rig(setup);
  rig.frames();
  const Preferences chosen{.master_volume = 0.9f,
                           .music_volume = 0.7f,
                           .ambience_volume = 0.5f,
                           .effects_volume = 0.3f,
                           .ui_volume = 0.1f,
                           .muted = true,
                           .fullscreen = true,
                           .quality = Quality::medium,
                           .automatic_quality = false,
                           .reduced_motion = true,
                           .text_size = 1.5f,
                           .language = "de",
                           .rumble = false,
                           .bindings = rig.preferences().bindings};
  EXPECT_EQ(to_json(rig.preferences()), to_json(chosen));
  EXPECT_EQ(bound(rig, {"jump"}), "J;Right click;");
  EXPECT_EQ(bound(rig, {"jump", DeviceFamily::pad}), "Y;");
  EXPECT_EQ(bound(rig, {"move", DeviceFamily::keyboard, ActionPart::up}), "I;");
  EXPECT_EQ(bound(rig, {"move", DeviceFamily::pad, ActionPart::stick}), "Right stick;");
  EXPECT_EQ(bound(rig, {"sprint", DeviceFamily::pad}), "");
  EXPECT_TRUE(rig.devices().bindings().toggles("sprint"));
  EXPECT_THAT(notices_of(rig.game).all(), testing::IsEmpty());
}

}  // namespace
}  // namespace reprise::test
