#include "app/desktop/window_devices.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "support/xvfb.hpp"

namespace reprise::test {
namespace {

struct GameInAWindow : testing::Test {
  GameInAWindow() {
    game.use(Actions{{Action::pointer("look", {.mouse = "left", .lock = true})}});
    devices().intercept([this](const DeviceEvent& event) {
      if (const auto* text = std::get_if<TextEvent>(&event)) typed += text->text.view();
      if (const auto* touch = std::get_if<TouchEvent>(&event)) touches.push_back(*touch);
      if (const auto* move = std::get_if<MouseMoveEvent>(&event)) travelled += move->motion.x;
      return false;
    });
    screen.focus("Played");
    screen.xdotool({"search", "--name", "^Played$", "mousemove", "--window", "%1", "30", "40"});
    // SDL drops a click that comes just as it hears of gaining the focus.
    int frames = 0;
    play_until([&] { return ++frames == 10; });
  }

  [[nodiscard]] Devices& devices() const { return game.service<Devices>(); }
  /// Runs frames until `done`, for at most ten seconds.
  template <class Done>
  bool play_until(Done done) {
    for (int attempt = 0; attempt < 2000; ++attempt) {
      host.pass_events(game, true);
      game.step();
      host.apply_requests(game);
      if (done()) return true;
      SDL_Delay(5);
    }
    return false;
  }

  Xvfb screen{800, 600};
  Window window{{.title = "Played", .size = {320, 200}}};
  detail::WindowDevices host{window};
  Game game;
  std::string typed;
  std::vector<TouchEvent> touches;
  float travelled = 0;
};

TEST_F(GameInAWindow, TypesOnlyWhenAsked) {
  screen.xdotool({"type", "no"});
  screen.xdotool({"click", "1"});
  ASSERT_TRUE(play_until([&] { return devices().lock().locked(); }));
  devices().set_typing(true);
  host.apply_requests(game);
  screen.xdotool({"type", "Hi!"});
  play_until([&] { return typed.ends_with('!'); });
  EXPECT_EQ(typed, "Hi!");
}

TEST_F(GameInAWindow, AClickLocksTheMouseAndEscapeFreesIt) {
  bool lost = false;
  devices().lock().on_lost([&] { lost = true; });
  screen.xdotool({"click", "1"});
  ASSERT_TRUE(play_until([&] { return devices().lock().locked(); }));
  EXPECT_TRUE(SDL_GetRelativeMouseMode());
  EXPECT_TRUE(play_until([&] {
    screen.xdotool({"mousemove_relative", "100", "0"});
    return travelled > 1000;
  })) << "Further than the screen is wide";
  screen.xdotool({"key", "Escape"});
  ASSERT_TRUE(play_until([&] { return lost; }));
  EXPECT_FALSE(SDL_GetRelativeMouseMode());
}

TEST_F(GameInAWindow, FullscreenAndItsPreferenceFollowEachOther) {
  bool& preferred = preferences_of(game).fullscreen;
  screen.xdotool({"key", "F11"});
  ASSERT_TRUE(play_until([&] { return preferred; }));
  preferred = false;
  EXPECT_TRUE(play_until([&] { return !window.fullscreen() && !preferred; }));
}

TEST_F(GameInAWindow, FingersComeInPixelsWithSmallIds) {
  const auto send = [](Uint32 type, SDL_FingerID finger) {
    SDL_Event event{.tfinger = {.type = type, .touchId = 1, .fingerId = finger << 40, .x = 0.5f, .y = 0.25f}};
    SDL_PushEvent(&event);
  };
  send(SDL_FINGERDOWN, 1);
  send(SDL_FINGERDOWN, 2);
  send(SDL_FINGERUP, 1);
  send(SDL_FINGERMOTION, 2);
  ASSERT_TRUE(play_until([&] { return touches.size() == 4; }));
  const auto words = [](const TouchEvent& each) {
    return fmt::format("{}:{}", each.finger, static_cast<int>(each.phase));
  };
  EXPECT_EQ(listed(touches, words), "0:0, 1:0, 0:2, 1:1");
  EXPECT_EQ(touches[0].position, Vec2(160, 50));
  EXPECT_EQ(devices().screen().size, Vec2(320, 200));
  EXPECT_FALSE(SDL_GetHintBoolean(SDL_HINT_TOUCH_MOUSE_EVENTS, SDL_TRUE));
}

TEST_F(GameInAWindow, TwentyFingersAreFollowedAndNoMore) {
  for (SDL_FingerID finger = 1; finger <= 21; ++finger) {
    SDL_Event event{.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .fingerId = finger}};
    SDL_PushEvent(&event);
  }
  ASSERT_TRUE(play_until([&] { return !touches.empty(); }));
  EXPECT_EQ(touches.size(), 20u);
}

TEST_F(GameInAWindow, RumbleReachesThePadsMotors) {
  IVec2 motors{0};
  const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                            .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            .naxes = SDL_CONTROLLER_AXIS_MAX,
                                            .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                            .userdata = &motors,
                                            .Rumble = [](void* own, Uint16 low, Uint16 high) {
                                              *static_cast<IVec2*>(own) = {low, high};
                                              return 0;
                                            }};
  const int device = SDL_JoystickAttachVirtualEx(&description);
  EXPECT_TRUE(play_until([&] { return devices().pads_connected() == 1; }));
  SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)), 0, 1);
  EXPECT_TRUE(play_until([&] { return devices().last_used() == DeviceKind::pad; }));
  devices().rumble({.low = 1, .high = 0.5f, .seconds = 0.05f});
  host.apply_requests(game);
  EXPECT_EQ(motors, IVec2(0xffff, 0x7fff));
  EXPECT_TRUE(play_until([&] { return motors == IVec2(0); }));
  SDL_JoystickDetachVirtual(device);
}

}  // namespace
}  // namespace reprise::test
