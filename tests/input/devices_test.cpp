#include "input/played.hpp"

namespace reprise::test {
namespace {

struct Device : testing::Test, Played {};

TEST(Keys, AreNamedByTheirPlaceOnTheKeyboard) {
  const std::initializer_list<std::pair<const char*, int>> usages{
      {"a", 4},          {"W", 26},   {"1", 30},  {"0", 39},       {"SPACE", 44},     {"Backslash", 49},
      {"Semicolon", 51}, {"F12", 69}, {"Up", 82}, {"Numpad0", 98}, {"LeftCtrl", 224}, {"RightMeta", 231}};
  for (const auto& [name, usage] : usages) EXPECT_EQ(static_cast<int>(key_named(name)), usage) << name;
  for (const char* name : {"", "A B", "é"}) EXPECT_THAT([&] { key_named(name); }, refuses_with("isn't a key"));
}

TEST_F(Device, AKeyIsPressedHeldAndReleased) {
  key("Space");
  game.step(3);
  key("Space", false);
  game.step(3);
  EXPECT_EQ(seen().presses, 1);
  EXPECT_EQ(seen().held_steps, 3);
  EXPECT_EQ(seen().releases, 1);
}

TEST_F(Device, AButtonIsHeldWhileAnyOfItsKeysIs) {
  key("LeftShift");
  key("RightShift");
  send(PadButtonEvent{0, PadButton::a, true});
  key("LeftShift", false);
  key("RightShift", false);
  EXPECT_TRUE(after(4).held);
  send(PadButtonEvent{0, PadButton::a, false});
  EXPECT_FALSE(after(1).held);
  EXPECT_EQ(seen().presses, 1);
}

TEST_F(Device, KeysWorkAxes) {
  key("W");
  key("Q");
  EXPECT_THAT(after(1).move, points(0, 1));
  EXPECT_EQ(seen().throttle, -1);
  key("Right");
  EXPECT_THAT(after(1).move, points(0.707f, 0.707f));
  key("S");
  key("E");
  EXPECT_THAT(after(1).move, points(1, 0));
  EXPECT_EQ(seen().throttle, 0);
  key("Right", false);
  tap("A");
  EXPECT_THAT(after(1).move, points(-1, 0));
  EXPECT_THAT(after(1).move, points(0, 0));
}

TEST(Axes, PointUpTheScreenInEitherKindOfWorld) {
  for (const auto& [space, up] : {std::pair(Space::world2d, 1.f), std::pair(Space::pixels2d, -1.f)}) {
    for (const DeviceEvent& event :
         std::initializer_list<DeviceEvent>{KeyEvent{key_named("Up"), true}, PadButtonEvent{0, PadButton::up, true},
                                            PadAxisEvent{0, PadAxis::left_y, -1}}) {
      Played played(1, space);
      played.send(event);
      played.push(0, PadAxis::right_y, -1);
      EXPECT_THAT(played.after(1).move, points(0, up));
      EXPECT_EQ(played.seen().climb, up);
    }
  }
}

TEST_F(Device, MouseButtonsAndEachWheelNotchArePresses) {
  send(MouseButtonEvent{MouseButton::right, true});
  send(WheelEvent{3});
  send(WheelEvent{-2});
  EXPECT_EQ(after(10).zooms, 3);
  EXPECT_EQ(seen().fires, 1);
  EXPECT_EQ(seen().clicks, 0);
  send(MouseButtonEvent{MouseButton::left, true});
  EXPECT_EQ(after(1).clicks, 1);
}

TEST_F(Device, ThePointerIsInWorldUnitsAndFollowsTheCamera) {
  send(MouseMoveEvent{{20, 20}, {1, 2}});
  send(MouseMoveEvent{{30, 50}, {10, 30}});
  EXPECT_THAT(after(1).aim.position, points(30, 50));
  EXPECT_THAT(seen().aim.motion, points(11, 32));
  Vec2 camera{100, 0};
  devices().set_screen_to_world([&](Vec2 pixel) { return camera + pixel / Vec2(20, -20); });
  EXPECT_THAT(after(1).aim.position, points(101.5f, -2.5f));
  camera.y = 7;
  EXPECT_THAT(after(1).aim.position, points(101.5f, 4.5f));
  EXPECT_THAT(seen().aim.motion, points(0, 0));
}

TEST_F(Device, ASticksDeadZoneIsRoundAndTheRestIsStretched) {
  push(0, PadAxis::left_x, 0.14f);
  push(0, PadAxis::left_y, 0.14f);
  push(0, PadAxis::right_y, 0.5f);
  EXPECT_EQ(after(1).move, Vec2(0));
  EXPECT_EQ(seen().climb, 0);
  push(0, PadAxis::left_x, 0.36f);
  push(0, PadAxis::left_y, 0.48f);
  push(0, PadAxis::right_y, 0.75f);
  EXPECT_THAT(after(1).move, points(0.3f, -0.4f));
  EXPECT_NEAR(seen().climb, -0.5f, 0.01f);
  push(0, PadAxis::left_x, 1);
  push(0, PadAxis::left_y, 1);
  EXPECT_THAT(after(1).move, points(0.707f, -0.707f));
}

TEST_F(Device, TriggersAndStickDirectionsDoNotChatterAsButtons) {
  for (const auto& [axis, sign] : {std::pair(PadAxis::right_trigger, 1.f), std::pair(PadAxis::right_y, -1.f)}) {
    const int before = seen().fires;
    for (const float travel : {0.5f, 0.54f, 0.56f, 0.5f, 0.46f, 0.56f, 0.46f, 0.6f}) push(0, axis, sign * travel);
    EXPECT_EQ(after(10).fires, before + 1);
    for (const float travel : {0.44f, 0.56f, 0.f}) push(0, axis, sign * travel);
    EXPECT_EQ(after(10).fires, before + 2);
  }
}

TEST_F(Device, TheTriggersMakeOneAxis) {
  push(0, PadAxis::left_trigger, 1);
  push(0, PadAxis::right_trigger, 0.25f);
  EXPECT_NEAR(after(1).throttle, -0.75f, 0.01f);
}

TEST_F(Device, PadsComeAndGoAndLetGoOfWhatTheyHeld) {
  send(PadConnectionEvent{4, true});
  send(PadConnectionEvent{9, true});
  EXPECT_EQ(devices().pads_connected(), 2);
  send(PadButtonEvent{4, PadButton::a, true});
  push(4, PadAxis::left_x, 1);
  push(9, PadAxis::left_x, -0.6f);
  EXPECT_THAT(after(1).move, points(1, 0));
  send(PadConnectionEvent{4, false});
  send(PadConnectionEvent{77, false});
  EXPECT_THAT(after(1).move, points(-0.5f, 0));
  EXPECT_FALSE(seen().held);
  EXPECT_TRUE(seen().joined);
  EXPECT_EQ(devices().pads_connected(), 1);
}

TEST_F(Device, TheLastOneUsedIsKnown) {
  push(0, PadAxis::left_x, 0.1f);
  EXPECT_EQ(devices().last_used(), DeviceKind::keyboard);
  push(0, PadAxis::left_x, 0.4f);
  EXPECT_EQ(devices().last_used(), DeviceKind::pad);
  key("P");
  EXPECT_EQ(devices().last_used(), DeviceKind::keyboard);
  tap(0, PadButton::y);
  key("P", false);
  EXPECT_EQ(devices().last_used(), DeviceKind::pad);
  send(PadConnectionEvent{0, false});
  EXPECT_EQ(devices().last_used(), DeviceKind::keyboard);
  send(PadConnectionEvent{1, true});
  send(MouseMoveEvent{{5, 5}, {1, 0}});
  send(PadConnectionEvent{1, false});
  EXPECT_EQ(devices().last_used(), DeviceKind::mouse);
}

TEST_F(Device, LosingFocusLetsGoOfEverythingAndLosesNoPress) {
  key("W");
  push(0, PadAxis::left_x, 1);
  push(0, PadAxis::left_trigger, 1);
  send(MouseMoveEvent{{5, 6}, {}});
  game.step();
  key("Space");
  send(FocusLostEvent{});
  EXPECT_EQ(after(2).move, Vec2(0));
  EXPECT_EQ(seen().throttle, 0);
  EXPECT_FALSE(seen().held);
  EXPECT_EQ(seen().presses, 1);
  EXPECT_EQ(seen().cancels, 1);
  EXPECT_THAT(seen().aim.position, points(5, 6));
  key("Space");
  EXPECT_EQ(after(1).presses, 2);
}

TEST_F(Device, WritesTheSameRecordAsABotOrATest) {
  key("Space");
  key("A");
  key("E");
  send(WheelEvent{1});
  send(MouseMoveEvent{{3, 4}, {1, -1}});
  Played scripted;
  scripted.controls().press("jump");
  scripted.controls().set_axis("move", {-5, 0});
  scripted.controls().set_value("throttle", 1);
  scripted.controls().tap("zoom");
  scripted.controls().set_pointer("aim", {3, 4});
  scripted.controls().move_pointer("aim", {1, -1});
  for (int tick = 0; tick < 3; ++tick) {
    Record by_hand, by_script;
    game.gather(by_hand);
    scripted.game.gather(by_script);
    EXPECT_EQ(by_hand.values, by_script.values);
    EXPECT_EQ(std::ranges::count(by_hand.values, 0), tick == 0 ? 6 : 9);
  }
}

TEST_F(Device, LeavesAloneWhatATestHolds) {
  controls().press("jump");
  controls().set_axis("move", {0.5f, 0});
  tap("P");
  EXPECT_TRUE(after(3).held);
  EXPECT_THAT(seen().move, points(0.5f, 0));
  controls().release_all();
  EXPECT_FALSE(after(1).held);
  EXPECT_EQ(seen().move, Vec2(0));
}

}  // namespace
}  // namespace reprise::test
