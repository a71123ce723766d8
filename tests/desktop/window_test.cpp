#include <SDL.h>

#include <reprise/desktop.hpp>

#include "draw/drawn.hpp"
#include "support/scratch_folder.hpp"
#include "support/xvfb.hpp"

namespace reprise::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

struct InWords {
  std::string operator()(KeyEvent e) const { return fmt::format("key {} {}", static_cast<int>(e.key), e.down); }
  std::string operator()(MouseButtonEvent e) const {
    return fmt::format("mouse {} {}", static_cast<int>(e.button), e.down);
  }
  std::string operator()(MouseMoveEvent e) const { return fmt::format("at {:.0f} {:.0f}", e.position.x, e.position.y); }
  std::string operator()(WheelEvent e) const { return fmt::format("wheel {}", e.notches); }
  std::string operator()(PadConnectionEvent e) const { return fmt::format("pad {} plugged {}", e.pad, e.connected); }
  std::string operator()(PadButtonEvent e) const {
    return fmt::format("pad {} button {} {}", e.pad, static_cast<int>(e.button), e.down);
  }
  std::string operator()(PadAxisEvent e) const {
    return fmt::format("pad {} axis {} {:.2f}", e.pad, static_cast<int>(e.axis), e.value);
  }
  std::string operator()(TouchEvent e) const {
    return fmt::format("finger {} phase {} at {:.0f} {:.0f}", e.finger, static_cast<int>(e.phase), e.position.x,
                       e.position.y);
  }
  std::string operator()(const TextEvent& e) const { return fmt::format("text {}", e.text.view()); }
  std::string operator()(FocusLostEvent) const { return "focus lost"; }
};

struct OpenWindow : testing::Test {
  OpenWindow() {
    screen.xdotool({"mousemove", "0", "0"});
    screen.focus("Under test");
    window.poll();
  }

  /// Polls until `done`, for at most ten seconds.
  template <class Done>
  bool poll_until(Done done) {
    for (int attempt = 0; attempt < 2000 && !done(); ++attempt) {
      for (const DeviceEvent& event : window.poll()) seen.push_back(std::visit(InWords{}, event));
      SDL_Delay(5);
    }
    return done();
  }
  bool sees(const std::string& words) {
    return poll_until([&] { return std::find(seen.begin(), seen.end(), words) != seen.end(); });
  }
  /// A frame of the window's size: blue, with a red pixel in its bottom right corner.
  const Frame& marked_frame() {
    frame.reset(window.pixel_size());
    canvas.reset();
    canvas.tile({frame.size - 1, frame.size}, "#f00");
    frame.add_view(canvas, Projection::pixels(frame.size), "#00f");
    return frame;
  }

  Xvfb screen{800, 600};
  Window window{{.title = "Under test", .size = {320, 200}}};
  std::vector<std::string> seen;
  Atlas atlas;
  Canvas canvas{atlas, YAxis::down};
  Frame frame;
};

TEST_F(OpenWindow, DrawsWhatOffscreenDrawsAndSurvivesIt) {
  EXPECT_EQ(window.present(marked_frame()).draw_calls, 1);
  const Image expected = Offscreen().render(frame);
  EXPECT_EQ(expected.at(319, 199), Color(255, 0, 0));
  EXPECT_TRUE(window.capture(frame).pixels == expected.pixels);
}

TEST_F(OpenWindow, FollowsAResize) {
  window.present(marked_frame());
  window.set_title("Renamed");
  screen.xdotool({"search", "--sync", "--name", "^Renamed$", "windowsize", "500", "340"});
  ASSERT_TRUE(poll_until([&] { return window.pixel_size() == IVec2(500, 340); }));
  window.present(marked_frame());
  const Image image = window.capture(frame);
  EXPECT_EQ(image.at(0, 0), Color(0, 0, 255));
  EXPECT_EQ(image.at(499, 339), Color(255, 0, 0));
}

TEST_F(OpenWindow, ReportsPhysicalKeysWithoutRepeats) {
  screen.xdotool({"keydown", "w", "sleep", "0.9", "keyup", "w", "key", "space"});
  ASSERT_TRUE(sees("key 44 false"));
  EXPECT_THAT(seen, ElementsAre("key 26 true", "key 26 false", "key 44 true", "key 44 false"));
}

TEST_F(OpenWindow, ReportsTheMouseInPixels) {
  screen.xdotool({"search", "--name", "^Under test$", "mousemove", "--window", "%1", "30", "40"});
  ASSERT_TRUE(sees("at 30 40"));
  seen.clear();
  screen.xdotool({"click", "3", "click", "4", "click", "5"});
  ASSERT_TRUE(sees("wheel -1"));
  EXPECT_THAT(seen, testing::IsSupersetOf({"mouse 2 true", "mouse 2 false", "wheel 1"}));
}

TEST_F(OpenWindow, F11AndAltEnterSwitchFullscreenUnseenByTheGame) {
  screen.xdotool({"key", "F11"});
  ASSERT_TRUE(poll_until([&] { return window.fullscreen() && window.pixel_size() == IVec2(800, 600); }));
  screen.focus("Under test");
  screen.xdotool({"key", "alt+Return"});
  ASSERT_TRUE(poll_until([&] { return !window.fullscreen(); }));
  screen.focus("Under test");
  screen.xdotool({"key", "space"});
  ASSERT_TRUE(sees("key 44 false"));
  EXPECT_THAT(seen, testing::Not(Contains(testing::ContainsRegex("key (40|68) "))));
  screen.xdotool({"key", "Return"});
  EXPECT_TRUE(sees("key 40 true"));
}

TEST_F(OpenWindow, ReportsLosingFocusBeforeTheReleasesThatItCauses) {
  screen.xdotool({"keydown", "w"});
  ASSERT_TRUE(sees("key 26 true"));
  screen.xdotool({"search", "--name", "^Under test$", "windowunmap"});
  ASSERT_TRUE(sees("focus lost"));
  EXPECT_THAT(seen, ElementsAre("key 26 true", "focus lost", "key 26 false"));
  EXPECT_FALSE(window.waits_for_screen());
}

TEST_F(OpenWindow, ReportsACloseRequest) {
  EXPECT_FALSE(window.close_requested());
  SDL_Event quit{.type = SDL_QUIT};
  SDL_PushEvent(&quit);
  EXPECT_TRUE(poll_until([&] { return window.close_requested(); }));
}

TEST_F(OpenWindow, GamepadsComeAndGo) {
  for (int plugging = 0; plugging < 2; ++plugging) {
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    const int id = SDL_JoystickGetDeviceInstanceID(device);
    ASSERT_TRUE(sees(fmt::format("pad {} plugged true", id)));
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(id);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_TRUE(sees(fmt::format("pad {} button {} true", id, static_cast<int>(PadButton::start))));
    EXPECT_TRUE(sees(fmt::format("pad {} axis 1 -1.00", id)));
    EXPECT_TRUE(sees(fmt::format("pad {} axis 5 1.00", id)));
    seen.clear();
    SDL_JoystickDetachVirtual(device);
    ASSERT_TRUE(sees(fmt::format("pad {} plugged false", id)));
    EXPECT_THAT(seen, testing::SizeIs(1)) << "No release is made up";
  }
}

TEST(NoDisplay, AWindowIsRefusedButOffscreenDraws) {
  const ScratchFolder empty;
  const ScopedVariable display("DISPLAY", nullptr), wayland("WAYLAND_DISPLAY", nullptr);
  const ScopedVariable runtime("XDG_RUNTIME_DIR", empty.path.c_str()), driver("SDL_VIDEODRIVER", nullptr);
  const ScopedVariable session("DBUS_SESSION_BUS_ADDRESS", "disabled:"), system("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
  EXPECT_THAT([] { const Window window; }, refuses_with("no display"));
  driver.set("x11");
  EXPECT_THAT([] { const Window window; }, refuses_with("--headless"));
  driver.set("dummy");
  EXPECT_THAT([] { const Window window; }, refuses_with("OpenGL ES 3.0"));
  EXPECT_EQ(Offscreen().render({.size = {1, 1}, .background = "#123"}).at(0, 0), Color(0x11, 0x22, 0x33));
}

TEST(NoDisplay, AnImpossibleSizeIsRefusedFirst) {
  EXPECT_THAT([] { const Window window({.size = {0, 10}}); }, refuses_with("1 to 16384"));
}

}  // namespace
}  // namespace reprise::test
