#pragma once

#include <memory>
#include <span>
#include <string>

#include <reprise/draw/backend.hpp>
#include <reprise/input/device_events.hpp>

namespace reprise {

struct WindowOptions {
  std::string title = "Reprise";
  /// In the desktop's units, which on a high-DPI screen hold several pixels each.
  IVec2 size{1280, 720};
  bool resizable = true;
  bool vsync = true;
  bool fullscreen = false;
};

/// A window and the player's devices. Have one at a time, on the main thread.
/// F11 and Alt+Enter switch fullscreen, and those presses never reach the game.
class Window {
 public:
  /// Throws when there is no display or no OpenGL driver. Missing gamepad support is no error.
  explicit Window(const WindowOptions& options = {});
  ~Window();

  /// What the devices did since the last call, in order. Call it once a frame; the result lasts until the next call.
  /// Gamepads that were plugged in from the start are reported as connecting.
  std::span<const DeviceEvent> poll();
  /// Whether `poll` has seen the window being closed, or the program being interrupted.
  [[nodiscard]] bool close_requested() const;

  /// While this is on, keys also send TextEvents, by the keyboard's layout and through any input method.
  void set_typing(bool typing);
  /// Hides the mouse and keeps it in the window, where it can move without end. False when the system can't.
  bool lock_pointer(bool locked);
  /// Does nothing for a pad that is gone or has no motors.
  void rumble(const PadRumble& rumble);

  /// The size to make frames at. It changes in `poll`.
  [[nodiscard]] IVec2 pixel_size() const;
  /// Pixels to one of the desktop's units.
  [[nodiscard]] float pixel_density() const;
  /// Draws and shows a frame. With vsync it waits for the screen.
  DrawCost present(const Frame& frame);
  /// Draws a frame into the window and reads it back, without showing it.
  Image capture(const Frame& frame);
  /// False when the driver refused vsync or the window is minimised: then the caller must pace its own loop.
  [[nodiscard]] bool waits_for_screen() const;

  void set_title(const std::string& title);
  void set_fullscreen(bool fullscreen);
  [[nodiscard]] bool fullscreen() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
