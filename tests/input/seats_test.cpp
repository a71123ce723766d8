#include "input/played.hpp"

namespace reprise::test {
namespace {

struct Seats : testing::Test, Played {
  Seats() : Played(2) {}
};

TEST_F(Seats, APressJoinsTheFirstFreeOneAndDoesNothingElse) {
  send(PadConnectionEvent{5, true});
  push(5, PadAxis::left_x, 1);
  send(MouseMoveEvent{{1, 1}, {1, 1}});
  send(WheelEvent{1});
  EXPECT_FALSE(after(2).joined);
  send(PadButtonEvent{5, PadButton::a, true});
  key("Space");
  key("W");
  game.step(3);
  for (const int seat : {0, 1}) {
    EXPECT_EQ(seen(seat).joins, 1);
    EXPECT_EQ(seen(seat).presses, 0);
  }
  EXPECT_EQ(devices().last_used(0), DeviceKind::pad);
  EXPECT_EQ(devices().last_used(1), DeviceKind::keyboard);
}

struct DeliberateSeats : testing::Test, Played {
  static Actions actions() {
    Actions made{.map = Played(1).game.service<const ActionMap>().actions(), .seats = 2, .join_button = "join"};
    made.map.push_back(Action::button("join", {.keys = "J", .pad = "BACK"}));
    return made;
  }
  DeliberateSeats() : Played(actions()) {}
};

TEST_F(DeliberateSeats, EveryDevicePlaysTheFirstUntilItPressesTheJoinButton) {
  tap("J");
  tap("Space");
  tap(5, PadButton::a);
  EXPECT_EQ(after(5).presses, 2);
  EXPECT_FALSE(seen(1).joined) << "The keyboard would have left nothing for the first seat";

  push(5, PadAxis::left_x, 1);
  tap(5, PadButton::back);
  tap(5, PadButton::a);
  EXPECT_THAT(after(3).move, points(0, 0));
  EXPECT_EQ(seen(1).presses, 1);
  EXPECT_EQ(devices().last_used(0), DeviceKind::keyboard);
  tap(6, PadButton::back);
  tap(6, PadButton::a);
  EXPECT_EQ(after(3).presses, 3) << "With no seat free, a third device stays in the first";

  tap(5, PadButton::back);
  tap(5, PadButton::a);
  EXPECT_EQ(after(3).presses, 4);
  EXPECT_EQ(seen(1).leaves, 1);
}

TEST_F(DeliberateSeats, AMenuJoinsAndUnpluggingFreesOnlyASeatOfOnesOwn) {
  tap(5, PadButton::a);
  EXPECT_TRUE(devices().press_join());
  tap(6, PadButton::a);
  game.step(3);
  EXPECT_TRUE(seen(1).joined);
  for (const int pad : {5, 6}) send(PadConnectionEvent{pad, false});
  EXPECT_TRUE(after(3).joined);
  EXPECT_FALSE(seen(1).joined);
}

TEST_F(Seats, ATriggerThatJoinsDoesNotAlsoFire) {
  for (const float travel : {0.6f, 0.8f, 1.f, 0.f}) push(0, PadAxis::right_trigger, travel);
  EXPECT_TRUE(after(3).joined);
  EXPECT_EQ(seen().fires, 0);
  push(0, PadAxis::right_trigger, 1);
  EXPECT_EQ(after(1).fires, 1);
}

TEST_F(Seats, EachHasItsOwnDeviceAndOthersWait) {
  tap(5, PadButton::start);
  tap("Enter");
  tap(6, PadButton::start);
  tap(6, PadButton::a);
  push(6, PadAxis::left_y, 1);
  push(5, PadAxis::left_x, -1);
  key("Space");
  send(MouseMoveEvent{{8, 9}, {}});
  game.step(3);
  EXPECT_THAT(seen(0).move, points(-1, 0));
  EXPECT_THAT(seen(1).move, points(0, 0));
  EXPECT_EQ(seen(0).presses, 0);
  EXPECT_EQ(seen(1).presses, 1);
  EXPECT_THAT(seen(0).aim.position, points(0, 0));
  EXPECT_THAT(seen(1).aim.position, points(8, 9));
}

TEST_F(Seats, UnpluggingFreesOneEvenIfItIsTakenInTheSameFrame) {
  tap(5, PadButton::start);
  send(PadButtonEvent{5, PadButton::a, true});
  EXPECT_TRUE(after(1).held);
  send(PadConnectionEvent{5, false});
  tap(6, PadButton::b);
  EXPECT_FALSE(after(3).held);
  EXPECT_EQ(seen().leaves, 1);
  EXPECT_EQ(seen().joins, 2);
  EXPECT_FALSE(seen(1).joined);
}

TEST_F(Seats, OneThatABotHasIsNotTakenOrWorkedByADevice) {
  tap("Enter");
  key("W");
  controls().leave(0);
  EXPECT_EQ(after(3).move, Vec2(0));
  controls().join(0);
  tap("Space");
  tap("Space");
  game.step(4);
  EXPECT_EQ(seen(0).presses, 0);
  EXPECT_EQ(seen(1).presses, 1);
}

TEST_F(Seats, AHeldTriggerDoesNotRejoinOneThatWasLeft) {
  tap(0, PadButton::start);
  push(0, PadAxis::right_trigger, 1);
  controls().leave(0);
  push(0, PadAxis::right_trigger, 0.9f);
  EXPECT_FALSE(after(4).joined);
}

TEST_F(Seats, AreKeptWhenFocusIsLost) {
  tap(0, PadButton::start);
  send(FocusLostEvent{});
  tap(0, PadButton::a);
  EXPECT_EQ(after(2).presses, 1);
  EXPECT_EQ(seen().leaves, 0);
}

}  // namespace
}  // namespace reprise::test
