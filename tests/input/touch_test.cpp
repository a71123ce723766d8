#include "input/played.hpp"

namespace reprise::test {
namespace {

Actions touch_actions(OnTouch stick, int seats = 1) {
  return {.map = {Action::button("fire", {.touch = OnTouch::button}),
                  Action::button("jump", {.touch = OnTouch::big_button, .label = "Hop"}),
                  Action::button("pause", {.touch = OnTouch::corner_button}), Action::axis2d("move", {.touch = stick}),
                  Action::pointer("aim", {.touch = OnTouch::right_half}),
                  Action::axis("throttle", {.touch = OnTouch::second_stick, .group = "boat"}),
                  Action::axis("climb", {}), Action::button("zoom", {.touch = OnTouch::button, .group = "boat"}),
                  Action::button("horn", {.touch = OnTouch::button, .group = "boat"})},
          .seats = seats,
          .groups = {{"boat"}}};
}

struct Touched : Played {
  explicit Touched(OnTouch stick = OnTouch::stick, int seats = 1) : Played(touch_actions(stick, seats)) {
    devices().set_screen({.size = {844, 390}});
  }
  [[nodiscard]] const TouchLayout& layout() const { return devices().touch(); }
  void land(int finger, Vec2 at) const { send(TouchEvent{finger, TouchPhase::began, at}); }
  void slide(int finger, Vec2 to) const { send(TouchEvent{finger, TouchPhase::moved, to}); }
  void lift(int finger) const { send(TouchEvent{finger, TouchPhase::cancelled, {}}); }
};

TEST(Touch, AStickAButtonAndAPointerWorkAtOnce) {
  Touched play;
  play.land(0, {200, 200});
  play.slide(0, {230, 172});
  play.land(1, play.layout().buttons[0].center);
  play.land(2, {500, 100});
  play.slide(2, {510, 95});
  const SeatSeen seen = play.after(1);
  EXPECT_THAT(seen.move, points(0.707f, 0.707f));
  EXPECT_TRUE(seen.held && play.layout().buttons[0].held && !play.layout().buttons[1].held);
  EXPECT_EQ(seen.clicks, 1);
  EXPECT_EQ(seen.aim.type, PointerType::touch);
  EXPECT_THAT(seen.aim.position, points(510, 95));
  EXPECT_THAT(seen.aim.motion, points(10, -5));
  EXPECT_THAT(play.layout().sticks[0].center, points(200, 200));
  EXPECT_THAT(play.layout().sticks[0].knob, points(230, 172));
  for (const int finger : {0, 1, 2}) play.lift(finger);
  EXPECT_FALSE(play.after(1).held);
  EXPECT_THAT(play.seen().move, points(0, 0));
  play.send(MouseMoveEvent{{1, 2}, {1, 1}});
  EXPECT_EQ(play.after(1).aim.type, PointerType::mouse);
}

TEST(Touch, AnAnalogStickGivesItsTravelAndTrailsTheThumb) {
  Touched play(OnTouch::analog_stick);
  const float radius = play.layout().sticks[0].radius;
  play.land(0, {100, 200});
  play.slide(0, {100 + 0.6f * radius, 200});
  EXPECT_THAT(play.after(1).move, points(0.5f, 0));
  play.slide(0, {400, 200});
  play.slide(0, {400 - 2 * radius, 200});
  play.land(1, {50, 50});
  EXPECT_THAT(play.after(1).move, points(-1, 0));
  EXPECT_EQ(play.seen().clicks, 0) << "The pointer has only the right half";
}

TEST(Touch, ControlsShowOnlyInPlayAfterATouch) {
  Touched play;
  const Vec2 jump = play.layout().buttons[0].center;
  EXPECT_FALSE(play.layout().shown);
  play.land(0, jump);
  EXPECT_TRUE(play.layout().shown && play.after(1).held);
  EXPECT_EQ(prompt_for(play.devices(), "jump").text, "Hop");
  play.devices().set_playing(false);
  play.land(1, jump);
  EXPECT_FALSE(play.layout().shown || play.after(1).held);
  play.devices().set_playing(true);
  play.tap("K");
  EXPECT_FALSE(play.layout().shown);
}

TEST(Touch, ControlsFollowTheGroupsAndAButtonThatStaysIsStillHeld) {
  Touched play;
  play.land(0, play.layout().buttons[0].center);
  play.devices().set_group("boat", true);
  EXPECT_EQ(listed(play.layout().buttons, &TouchButton::label), "Hop, Zoom, Horn, Fire, Pause");
  play.land(1, {500, 100});
  play.slide(1, {430, 100});
  EXPECT_TRUE(play.after(2).held);
  EXPECT_EQ(play.seen().throttle, -1);
  play.devices().set_group("game", false);
  play.devices().set_group("boat", false);
  EXPECT_FALSE(play.after(1).held);
  EXPECT_EQ(play.seen().throttle, 0);
}

TEST(Touch, AButtonsLabelChangesWhileItIsHeld) {
  Touched play;
  play.land(0, play.layout().buttons[0].center);
  play.devices().set_touch_label("jump", "Climb");
  EXPECT_EQ(listed(play.layout().buttons, &TouchButton::label), "Climb, Fire, Pause");
  play.devices().set_screen({.size = {390, 844}});
  play.devices().import_bindings("");
  EXPECT_EQ(play.layout().buttons[0].label, "Climb");
  EXPECT_EQ(prompt_for(play.devices(), "jump").text, "Climb");
  EXPECT_EQ(play.devices().bindings().label({"jump"}), "Hop");
  EXPECT_TRUE(play.after(2).held);
  play.devices().set_touch_label("jump", "");
  EXPECT_EQ(play.layout().buttons[0].label, "Hop");
  EXPECT_THAT([&] { play.devices().set_touch_label("move", "Go"); }, refuses_with("'move'", "OnTouch::button"));
}

TEST(Touch, TakesASeatAndAnInterceptedLiftLetsGo) {
  Touched play(OnTouch::stick, 2);
  play.land(0, play.layout().buttons[0].center);
  EXPECT_TRUE(play.after(1).joined && !play.seen().held);
  play.land(1, play.layout().buttons[0].center);
  EXPECT_TRUE(play.after(1).held);
  play.devices().intercept([](const DeviceEvent&) { return true; });
  play.lift(1);
  play.land(2, play.layout().buttons[0].center);
  EXPECT_EQ(play.after(3).presses, 1);
  EXPECT_FALSE(play.seen().held);
}

TEST(Touch, NothingOverlapsOrLeavesTheSafeAreaOnAnyScreen) {
  const Actions actions = touch_actions(OnTouch::stick);
  for (const TouchScreen& screen : {TouchScreen{{390, 844}, {0, 47, 0, 34}}, TouchScreen{{844, 390}, {47, 0, 47, 21}},
                                    TouchScreen{{1170, 2532}, {}, 3}, TouchScreen{{1920, 1080}}}) {
    const TouchLayout layout = lay_out_touch(actions.map, screen);
    ASSERT_EQ(layout.reserved.size(), 4u);
    const Rect safe{{screen.safe.left, screen.safe.top}, screen.size - Vec2(screen.safe.right, screen.safe.bottom)};
    for (const Rect& one : layout.reserved) {
      EXPECT_TRUE(safe.contains(one.min) && safe.contains(one.max));
      EXPECT_EQ(std::ranges::count_if(layout.reserved, [&](const Rect& other) { return one.overlaps(other); }), 1);
    }
    for (const TouchButton& one : layout.buttons) {
      EXPECT_GE(2 * one.radius, 44 * screen.density);
      const auto touches = [&](const TouchButton& other) {
        return length(one.center - other.center) < one.radius + other.radius;
      };
      EXPECT_EQ(std::ranges::count_if(layout.buttons, touches), 1);
    }
  }
}

TEST(Touch, AControlThatDoesNotSuitOrFitIsRefused) {
  const auto using_also = [](const Action& action) {
    return [action] {
      Actions actions = touch_actions(OnTouch::stick);
      actions.map.push_back(action);
      Game().use(actions);
    };
  };
  EXPECT_THAT(using_also(Action::button("it", {.touch = OnTouch::big_button})), refuses_with("one of them big"));
  EXPECT_THAT(using_also(Action::axis("it", {.touch = OnTouch::analog_stick})), refuses_with("one touch stick"));
  EXPECT_THAT(using_also(Action::pointer("it", {.touch = OnTouch::stick, .group = "boat"})), refuses_with("left_half"));
  EXPECT_THAT(using_also(Action::button("it", {.group = "car"})), refuses_with("'it'", "no group 'car'"));
}

}  // namespace
}  // namespace reprise::test
