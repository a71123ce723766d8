// Interception, groups, pointer lock and rumble.

#include "input/played.hpp"

namespace reprise::test {
namespace {

struct Intercepted : testing::Test, Played {
  explicit Intercepted(int seats = 1) : Played(seats) {
    devices().intercept([this](const DeviceEvent&) { return ++shown > 0 && takes; });
  }
  bool takes = true;
  int shown = 0;
};
struct InterceptedSeats : Intercepted {
  InterceptedSeats() : Intercepted(2) {}
};

TEST_F(Intercepted, WorksNoActionButCountsAsUse) {
  tap(0, PadButton::a);
  push(0, PadAxis::left_x, 1);
  EXPECT_EQ(after(2).presses, 0);
  EXPECT_THAT(seen().move, points(0, 0));
  EXPECT_EQ(devices().last_used(), DeviceKind::pad);
  key("Space");
  takes = false;
  key("W");
  EXPECT_EQ(after(2).presses, 0) << "It is still down, but was taken";
}

TEST_F(Intercepted, AReleaseAlwaysLetsGo) {
  takes = false;
  key("Space");
  push(0, PadAxis::left_x, 1);
  EXPECT_TRUE(after(1).held);
  takes = true;
  key("Space", false);
  push(0, PadAxis::left_x, 0);
  EXPECT_FALSE(after(1).held);
  EXPECT_THAT(seen().move, points(0, 0));
}

TEST_F(Intercepted, TextComesOnlyWhileTypingAndKeysThenPressNothing) {
  takes = false;
  send(TextEvent{"é"});
  EXPECT_EQ(shown, 0);
  devices().set_typing(true);
  send(TextEvent{"é"});
  EXPECT_EQ(shown, 1);
  tap("Space");
  EXPECT_EQ(after(2).presses, 0);
}

TEST_F(Intercepted, WhatIsReleasedWaitsToBePressedAnew) {
  takes = false;
  key("Space");
  push(0, PadAxis::left_x, 1);
  game.step();
  devices().cancel_holds();
  push(0, PadAxis::left_x, 0.9f);
  EXPECT_FALSE(after(1).held);
  EXPECT_THAT(seen().move, points(0, 0));
  key("Space", false);
  key("Space");
  for (const float travel : {0.f, 1.f}) push(0, PadAxis::left_x, travel);
  EXPECT_TRUE(after(1).held);
  EXPECT_THAT(seen().move, points(1, 0));
}

TEST_F(InterceptedSeats, APressTakesASeatOnlyWhenTheMenuAsks) {
  tap(4, PadButton::a);
  EXPECT_FALSE(after(1).joined);
  EXPECT_EQ(devices().last_used_by_anyone(), DeviceKind::pad);
  for (int asking = 0; asking < 2; ++asking) EXPECT_EQ(devices().seat_last_device(), 0);
  EXPECT_EQ(devices().last_used(0), DeviceKind::pad);
  tap("Enter");
  EXPECT_EQ(devices().seat_last_device(), 1);
  tap(5, PadButton::a);
  EXPECT_EQ(devices().seat_last_device(), std::nullopt);
  takes = false;
  tap(4, PadButton::a);
  EXPECT_EQ(after(2).presses, 1);
}

struct Grouped : testing::Test, Played {
  Grouped()
      : Played(Actions{.map = {Action::button("jump", {.keys = "Space J", .pad = "A"}),
                               Action::axis2d("move", {.keys = "wasd", .pad = "left"}),
                               Action::axis("throttle", {.pad = "triggers"}),
                               Action::pointer("aim", {.mouse = "left", .lock = true}),
                               Action::button("fire", {.keys = "Space", .pad = "RT", .group = "map"}),
                               Action::axis("climb", {.pad = "left_y", .group = "map"}),
                               Action::button("zoom", {.keys = "Z", .group = "talk"})},
                       .groups = {{"map"}, {.name = "talk", .takes_all = true}}}) {}

  [[nodiscard]] PointerLock& lock() const { return devices().lock(); }
  /// A host that does as it is asked.
  [[nodiscard]] bool settles_locked() const {
    lock().report(lock().wanted());
    return lock().locked();
  }
  void click() const {
    for (const bool down : {true, false}) send(MouseButtonEvent{MouseButton::left, down});
  }
};

TEST_F(Grouped, AHigherGroupTakesOnlyWhatItShares) {
  devices().set_group("map", true);
  tap("Space");
  push(0, PadAxis::left_y, -1);
  EXPECT_EQ(after(2).fires, 1);
  push(0, PadAxis::right_trigger, 1);
  tap("J");
  EXPECT_EQ(after(4).presses, 1);
  EXPECT_EQ(seen().climb, 1);
  EXPECT_EQ(seen().throttle, 0);
  EXPECT_THAT(seen().move, points(0, 0));
  devices().set_group("talk", true);
  tap("J");
  tap("Z");
  EXPECT_EQ(after(2).presses, 1);
  EXPECT_EQ(seen().zooms, 1);
  EXPECT_EQ(seen().climb, 0);
  EXPECT_THAT([&] { devices().set_group("mpa", true); }, refuses_with("no group 'mpa'", "game, map, talk"));
}

TEST_F(Grouped, SwitchingLeavesNoStuckOrPhantomPress) {
  key("Space");
  key("D");
  game.step();
  devices().set_group("map", true);
  EXPECT_FALSE(after(2).held);
  EXPECT_THAT(seen().move, points(1, 0));
  EXPECT_EQ(seen().fires, 0);
  key("Space", false);
  key("Space");
  devices().set_group("map", false);
  EXPECT_EQ(after(3).fires, 1);
  EXPECT_EQ(seen().presses, 1);
}

TEST_F(Grouped, TheMouseLocksOnAClickInPlayAndPanelsFreeIt) {
  int losses = 0;
  lock().on_lost([&] { ++losses; });
  devices().set_playing(false);
  click();
  devices().set_playing(true);
  send(MouseMoveEvent{{5, 5}, {3, 0}});
  EXPECT_FALSE(settles_locked());
  EXPECT_EQ(lock().hint(), LockHint::click);
  EXPECT_THAT(after(1).aim.motion, points(0, 0));
  click();
  EXPECT_TRUE(settles_locked());
  EXPECT_EQ(lock().hint(), LockHint::escape);
  send(MouseMoveEvent{{5, 5}, {3, 0}});
  EXPECT_THAT(after(1).aim.motion, points(3, 0));
  EXPECT_TRUE(seen().aim.locked);

  for (const char* panel : {"bag", "map"}) lock().open_panel(panel);
  lock().close_panel("bag");
  EXPECT_FALSE(settles_locked());
  lock().close_panel("map");
  EXPECT_TRUE(settles_locked());
  EXPECT_EQ(losses, 0);
  tap("Escape");
  EXPECT_FALSE(settles_locked());
  click();
  EXPECT_TRUE(settles_locked());
  send(FocusLostEvent{});
  EXPECT_EQ(losses, 2);
  click();
  send(TouchEvent{0, TouchPhase::began, {9, 9}});
  EXPECT_FALSE(settles_locked());
}

TEST_F(Grouped, ARefusedLockAsksAgainWaitsOrGivesWayToDragging) {
  lock().on_lost([] { ADD_FAILURE() << "A refusal never pauses"; });
  click();
  lock().report_refused(LockRefusal::denied);
  EXPECT_EQ(lock().hint(), LockHint::click);
  click();
  lock().report_refused(LockRefusal::too_soon);
  EXPECT_FALSE(lock().wanted());
  lock().pass_time(1.5f);
  EXPECT_TRUE(lock().wanted());
  lock().report_refused(LockRefusal::unsupported);
  send(MouseButtonEvent{MouseButton::left, true});
  send(MouseMoveEvent{{5, 5}, {3, 0}});
  EXPECT_TRUE(lock().unsupported() && !lock().wanted());
  EXPECT_THAT(after(1).aim.motion, points(3, 0));
}

TEST(Rumbling, ARuleShakesItsSeatsPadUnlessMutedOrTurnedOff) {
  Played played(2);
  played.game.system("hit", Stage::fixed, [](World& world) {
    for (const int seat : {0, 1}) world.post(Rumble{.low = 3, .high = 0, .seat = seat});
  });
  played.tap("Space");
  played.tap(7, PadButton::a);
  played.game.step(3);
  played.devices().rumble({.low = 0, .high = 0.25f, .seconds = 2, .seat = 1});
  const auto words = [](const PadRumble& each) {
    return fmt::format("{}: {:g} {:g} {:g}", each.pad, each.low, each.high, each.seconds);
  };
  EXPECT_EQ(listed(played.devices().take_rumbles(), words), "7: 1 0.25 2");
  {
    const auto mute = played.game.outbox().mute();
    played.game.step();
  }
  preferences_of(played.game).rumble = false;
  played.game.step();
  EXPECT_TRUE(played.devices().take_rumbles().empty());
}

}  // namespace
}  // namespace reprise::test
