#include <reprise/input/prompts.hpp>

#include "input/played.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr auto on_pad = DeviceFamily::pad;

struct Remapping : testing::Test, Played {
  [[nodiscard]] Bindings& bindings() const { return devices().bindings(); }
  [[nodiscard]] std::string bound(const BindingSlot& slot) const {
    return listed(bindings().inputs(slot), &PhysicalInput::name);
  }
  bool rebind(const BindingSlot& slot, const char* name, OnConflict rule = OnConflict::swap,
              std::size_t place = 0) const {
    const auto input = slot.family == on_pad ? PhysicalInput::pad(name) : PhysicalInput::key(name);
    return bindings().rebind(slot, input, rule, place).done;
  }

  const BindingSlot jump{"jump"}, up{"move", DeviceFamily::keyboard, ActionPart::up};
  const BindingSlot stick{"move", on_pad, ActionPart::stick};
};

TEST_F(Remapping, ListsSlotsWithLabels) {
  const auto label = [&](const BindingSlot& slot) { return bindings().label(slot); };
  EXPECT_EQ(
      listed(bindings().slots(DeviceFamily::keyboard), label),
      "Jump, Fire, Zoom, Move up, Move left, Move down, Move right, Throttle -, Throttle +, Climb -, Climb +, Aim");
  EXPECT_EQ(bound(up), "W, Up");
  EXPECT_EQ(bound(stick), "left_stick");
  EXPECT_THAT([&] { return bound({"move"}); }, refuses_with("'move' has no 'button'"));
}

TEST_F(Remapping, TheNewKeyWorksAndTheOldDoesNot) {
  key("Space");
  EXPECT_TRUE(after(1).held);
  key("J");
  EXPECT_TRUE(rebind(jump, "J"));
  EXPECT_FALSE(after(2).held);
  key("J", false);
  tap("Space");
  tap("J");
  EXPECT_EQ(after(6).presses, 2);
}

TEST_F(Remapping, AConflictIsRefusedSwappedOrReplaced) {
  EXPECT_THAT(bindings().conflicts(jump, PhysicalInput::key("W")), ElementsAre(up));
  EXPECT_FALSE(rebind(jump, "W", OnConflict::refuse));
  EXPECT_EQ(devices().export_bindings(), "");
  EXPECT_TRUE(rebind(jump, "W"));
  EXPECT_EQ(bound(jump) + " / " + bound(up), "W, Shift / Space, Up");
  EXPECT_TRUE(rebind(jump, "Up", OnConflict::replace, 2));
  EXPECT_EQ(bound(jump) + " / " + bound(up), "W, Shift, Up / Space");
  EXPECT_THAT(bindings().conflicts(up, PhysicalInput::key("RightShift")), ElementsAre(jump));
  EXPECT_FALSE(rebind({"jump", on_pad}, "left_up")) << "A can't stand in for a whole stick";
  bindings().reset("jump");
  EXPECT_EQ(bound(jump) + " / " + bound(up), "Space, Shift / Space");
  bindings().reset(on_pad);
  EXPECT_EQ(bound(up), "Space");
  bindings().reset();
  EXPECT_EQ(bound(up), "W, Up");
}

TEST(RemappingRules, DefaultOverlapsOtherGroupsAndFixedActions) {
  Game game;
  game.use(Actions{.map = {Action::button("melee", {.keys = "J"}), Action::button("talk", {.keys = "J"}),
                           Action::button("pause", {.keys = "Escape", .remappable = false}),
                           Action::button("zoom", {.keys = "Z", .group = "map"})},
                   .groups = {{"map"}}});
  Bindings& bindings = game.service<Devices>().bindings();
  for (const char* action : {"melee", "talk"}) {
    EXPECT_TRUE(bindings.rebind({action}, PhysicalInput::key("Z"), OnConflict::refuse).done);
  }
  EXPECT_FALSE(bindings.rebind({"melee"}, PhysicalInput::key("Escape"), OnConflict::replace).done);
  EXPECT_FALSE(bindings.rebind({"pause"}, PhysicalInput::key("P")).done);
  EXPECT_EQ(bindings.slots(DeviceFamily::keyboard).size(), 3u);
}

TEST_F(Remapping, CapturesWhatSuitsTheSlot) {
  const auto captured = [&](const BindingSlot& slot, const DeviceEvent& event) {
    const auto input = bindings().capture(slot, event);
    return input ? input->label() : "nothing";
  };
  EXPECT_EQ(captured(jump, KeyEvent{key_named("LeftCtrl"), true}), "Left Ctrl");
  EXPECT_EQ(captured(jump, KeyEvent{key_named("J"), false}), "nothing");
  EXPECT_EQ(captured(jump, WheelEvent{-1}), "Wheel down");
  EXPECT_EQ(captured(jump, PadButtonEvent{0, PadButton::b, true}), "nothing");
  EXPECT_EQ(captured({"jump", on_pad}, PadAxisEvent{0, PadAxis::left_trigger, 1}), "LT");
  EXPECT_EQ(captured({"jump", on_pad}, PadAxisEvent{0, PadAxis::right_y, -1}), "Right stick up");
  EXPECT_EQ(captured(stick, PadAxisEvent{0, PadAxis::right_y, 0.3f}), "nothing");
  EXPECT_EQ(captured(stick, PadAxisEvent{0, PadAxis::right_y, 1}), "Right stick");
  EXPECT_EQ(captured({"climb", on_pad, ActionPart::stick}, PadAxisEvent{0, PadAxis::left_x, 1}), "Left stick x");
  EXPECT_TRUE(rebind(stick, "right_stick", OnConflict::replace));
  push(0, PadAxis::right_x, 1);
  EXPECT_THAT(after(1).move, points(1, 0));
}

TEST_F(Remapping, EveryKeyHasANameThatReadsBack) {
  for (int code = 0; code < 256; ++code) {
    const auto input = bindings().capture(jump, KeyEvent{static_cast<Key>(code), true});
    EXPECT_TRUE(input && PhysicalInput::key(input->name()) == input) << code;
  }
  EXPECT_EQ(key_label(key_named("Numpad4")) + key_label(key_named("Slash")) + key_label(key_named("F10")),
            "Numpad 4/F10");
}

TEST_F(Remapping, ExportsOnlyDifferencesAndImportsThem) {
  rebind(up, "I");
  bindings().set({"fire", on_pad}, {});
  bindings().set_toggles("jump", true);
  const std::string json = devices().export_bindings();
  EXPECT_EQ(json,
            R"({"version":1,"actions":{"fire":{"pad":[]},"jump":{"toggle":true},"move":{"keyboard.up":["I","Up"]}}})");
  const Played other;
  EXPECT_THAT(other.devices().import_bindings("\xEF\xBB\xBF" + json + "\r\n"), ElementsAre());
  EXPECT_EQ(other.devices().export_bindings(), json);
}

TEST_F(Remapping, BadEntriesAreReportedAndTheRestLoad) {
  EXPECT_THAT(devices().import_bindings(R"({"version":1,"actions":{"aim":3,"fire":{"keyboard":["Spcae"]},"gone":{},
      "jump":{"keyboard":["J"],"pad":["left_stick"],"toggle":1},"move":{"keyboard":[],"pad.up":[1],"toggle":true}}})"),
              ElementsAre(HasSubstr("'aim'"), HasSubstr("'Spcae' isn't a key"), HasSubstr("no such action"),
                          HasSubstr("'jump.pad'"), HasSubstr("true or false"), HasSubstr("keyboard.up"),
                          HasSubstr("list of up to"), HasSubstr("can't toggle")));
  EXPECT_EQ(bound(jump), "J");
  for (const std::string& text : {std::string("{\"vers"), std::string(100'000, '['), std::string(300'000, ' ')}) {
    EXPECT_THAT(devices().import_bindings(text), ElementsAre(HasSubstr("the game's own are in use")));
  }
  EXPECT_EQ(bound(jump), "Space, Shift");
}

TEST_F(Remapping, FollowsThePreferenceBothWays) {
  std::string& preferred = preferences_of(game).bindings;
  preferred = R"({"version":1,"actions":{"gone":{},"jump":{"keyboard":["J"]}}})";
  tap("J");
  EXPECT_EQ(after(2).presses, 1);
  EXPECT_THAT(notices_of(game).all(), ElementsAre(HasSubstr("'gone'")));
  rebind(jump, "K");
  EXPECT_EQ(preferred, R"({"version":1,"actions":{"jump":{"keyboard":["K"]}}})");

  preferred = R"({"version":2})";
  game.step();
  EXPECT_EQ(preferred, R"({"version":2})");
  EXPECT_THAT(notices_of(game).all().back(), HasSubstr("newer version"));
  EXPECT_EQ(bound(jump), "Space, Shift");
}

TEST_F(Remapping, AToggleIsHeldFromOnePressToTheNext) {
  bindings().set_toggles("jump", true);
  tap("Space");
  rebind(up, "I");
  EXPECT_TRUE(after(5).held);
  tap("Space");
  EXPECT_FALSE(after(2).held);
  tap("Space");
  bindings().set_toggles("jump", false);
  EXPECT_FALSE(after(3).held);
  EXPECT_EQ(seen().presses, 2);
}

TEST_F(Remapping, AGameCanEndOneToggle) {
  bindings().set_toggles("jump", true);
  tap("Space");
  EXPECT_TRUE(after(2).held);
  devices().end_toggle("jump");
  EXPECT_FALSE(after(2).held);
  tap("Space");
  EXPECT_TRUE(after(2).held);
}

TEST_F(Remapping, PromptsNameTheBoundInputOfTheLastDevice) {
  const auto text = [&](const char* action) { return prompt_for(devices(), action).text; };
  EXPECT_EQ(listed(std::array{"jump", "move", "throttle", "fire", "aim", "climb"}, text),
            "Space, WASD, Q/E, Right click, Mouse, ");
  rebind(up, "Up");
  EXPECT_THAT(prompt_for(devices(), "move").keys, ElementsAre("Up", "A", "S", "D"));
  tap(0, PadButton::y);
  EXPECT_EQ(listed(std::array{"jump", "move", "throttle"}, text), "A, Left stick, Triggers");
  bindings().set(stick, {});
  EXPECT_EQ(text("move"), "D-pad");
}

TEST(ControlsList, HasLabelsAndHints) {
  Game game;
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd arrows"}), Action::button("open_map", {.keys = "M Tab"}),
                    Action::button("dash", {.keys = "Shift", .label = "Sprint", .hint = "Hold {}"}),
                    Action::button("cheat", {.keys = "F1", .in_controls_list = false}), Action::pointer("aim")}});
  const auto words = [](const ControlsRow& row) { return row.action + " (" + listed(row.keys) + ")"; };
  EXPECT_EQ(listed(controls_list(game.service<Devices>().bindings()), words),
            "Move (W, A, S, D), Move (Arrows), Open map (M, Tab), Sprint (Hold Shift), Aim (Mouse)");
}

}  // namespace
}  // namespace reprise::test
