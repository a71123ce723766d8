#include "desktop/sdl/gl_window.hpp"

#include <string_view>

#include <reprise/core/error.hpp>

namespace reprise::detail {
namespace {

std::string_view variable_named(const char* name) {
  const char* value = SDL_getenv(name);
  return value != nullptr ? value : "";
}

template <class Handle>
Handle* opened(Handle* handle) {
  if (handle == nullptr) {
    fail(
        "Can't open a window with {} ({}). Install a graphics driver (on Debian: libegl-mesa0 and libgl1-mesa-dri), "
        "or pass --headless.",
        uses_core_profile() ? "OpenGL 3.3" : "OpenGL ES 3.0", SDL_GetError());
  }
  return handle;
}

SDL_Window* open_window(const std::string& title, IVec2 size, Uint32 flags) {
  const bool is_core = uses_core_profile();
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, is_core ? SDL_GL_CONTEXT_PROFILE_CORE : SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_core ? 3 : 0);
  // macOS has no other kind.
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, is_core ? SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG : 0);
  for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) SDL_GL_SetAttribute(channel, 8);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  return opened(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                 SDL_WINDOW_OPENGL | flags));
}

bool is_windows_or_mac() {
  const std::string_view platform = SDL_GetPlatform();
  return platform == "Windows" || platform == "Mac OS X";
}

}  // namespace

bool uses_core_profile() { return is_windows_or_mac() || variable_named("REPRISE_GL") == "core"; }

GlWindow::Video::Video(bool is_seen) {
  constexpr std::string_view remedy = "Run it in a desktop session (DISPLAY or WAYLAND_DISPLAY), or pass --headless.";
  // Offscreen uses EGL, and a thread can't switch between that and GLX.
  SDL_SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
  // Where Wayland can't be running, merely trying it makes its library print an error.
  if (!is_windows_or_mac() && variable_named("XDG_RUNTIME_DIR").empty() && variable_named("WAYLAND_DISPLAY").empty() &&
      variable_named("WAYLAND_SOCKET").empty()) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, is_seen ? "x11,kmsdrm" : "x11,offscreen", SDL_HINT_DEFAULT);
  }
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    fail("There is no display to open a window on ({}). {}", SDL_GetError(), remedy);
  }
  // With no display, SDL falls back to a driver that shows nothing. That is right only when it was asked for.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  if (is_seen && (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
      (asked_for == nullptr || *asked_for == 0)) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    fail("There is no display to open a window on. {}", remedy);
  }
}

GlWindow::GlWindow(const std::string& title, IVec2 size, Uint32 flags)
    : video_((flags & SDL_WINDOW_HIDDEN) == 0),
      window_(open_window(title, size, flags), SDL_DestroyWindow),
      context_(opened(SDL_GL_CreateContext(window_.get())), SDL_GL_DeleteContext) {}

}  // namespace reprise::detail
