#include <SDL.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include <reprise/desktop/window.hpp>
#include <reprise/gl/backend.hpp>

#include "desktop/sdl/gamepads.hpp"
#include "desktop/sdl/gl_window.hpp"

namespace reprise {
namespace {

constexpr int largest_window = 16384;

bool switches_fullscreen(const SDL_Keysym& key) {
  return key.scancode == SDL_SCANCODE_F11 || (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
}

bool lets_go(const DeviceEvent& event) {
  const auto* key = std::get_if<KeyEvent>(&event);
  const auto* button = std::get_if<MouseButtonEvent>(&event);
  return (key != nullptr && !key->down) || (button != nullptr && !button->down);
}

static_assert(static_cast<int>(MouseButton::right) == SDL_BUTTON_RIGHT - SDL_BUTTON_LEFT &&
                  static_cast<int>(MouseButton::forward) == SDL_BUTTON_X2 - SDL_BUTTON_LEFT,
              "MouseButton lists the buttons in SDL's order.");

}  // namespace

struct Window::State {
  using Finger = std::optional<std::pair<SDL_TouchID, SDL_FingerID>>;

  explicit State(const WindowOptions& options)
      : window(options.title, options.size,
               SDL_WINDOW_ALLOW_HIGHDPI | (options.resizable ? SDL_WINDOW_RESIZABLE : 0) |
                   (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0)),
        backend(make_gl_backend(GlTarget::surface, SDL_GL_GetProcAddress)),
        vsync(SDL_GL_SetSwapInterval(options.vsync ? 1 : 0) == 0 && options.vsync) {
    // Otherwise an input method may take the keys, and offer accents while one is held.
    SDL_StopTextInput();
  }

  [[nodiscard]] Vec2 pixels_per_unit() const {
    IVec2 units, pixels;
    SDL_GetWindowSize(window.get(), &units.x, &units.y);
    SDL_GL_GetDrawableSize(window.get(), &pixels.x, &pixels.y);
    return Vec2(pixels) / Vec2(max(units, 1));
  }

  void translate_key(const SDL_KeyboardEvent& event, Window& owner) {
    const SDL_Scancode code = event.keysym.scancode;
    const bool down = event.state == SDL_PRESSED;
    if (event.repeat != 0 || code == SDL_SCANCODE_UNKNOWN || code > 255) return;
    if (down && switches_fullscreen(event.keysym)) {
      withheld[code] = true;
      owner.set_fullscreen(!owner.fullscreen());
    } else if (!std::exchange(withheld[code], false) || down) {
      events.emplace_back(KeyEvent{static_cast<Key>(code), down});
    }
  }

  void translate_finger(const SDL_TouchFingerEvent& event, TouchPhase phase, const Window& owner) {
    // A trackpad's fingers aren't on the screen.
    if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;
    const std::optional id = std::pair(event.touchId, event.fingerId);
    auto found = std::ranges::find(fingers, id);
    if (found == fingers.end() && phase == TouchPhase::began) found = std::ranges::find(fingers, Finger());
    if (found == fingers.end()) return;
    *found = phase == TouchPhase::ended ? Finger() : id;
    events.emplace_back(TouchEvent{static_cast<int>(found - fingers.begin()), phase,
                                   Vec2(event.x, event.y) * Vec2(owner.pixel_size())});
  }

  void translate(const SDL_Event& event, Window& owner) {
    switch (event.type) {
      case SDL_QUIT:
        close_requested = true;
        break;
      case SDL_WINDOWEVENT:
        if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
        // SDL makes up a release for each held key first. Those go after, so that none is taken for the player's.
        events.emplace(std::find_if_not(events.rbegin(), events.rend(), lets_go).base(), FocusLostEvent{});
        break;
      case SDL_KEYDOWN:
      case SDL_KEYUP:
        translate_key(event.key, owner);
        break;
      case SDL_TEXTINPUT:
        events.emplace_back(TextEvent{event.text.text});
        break;
      case SDL_FINGERDOWN:
        translate_finger(event.tfinger, TouchPhase::began, owner);
        break;
      case SDL_FINGERMOTION:
        translate_finger(event.tfinger, TouchPhase::moved, owner);
        break;
      case SDL_FINGERUP:
        translate_finger(event.tfinger, TouchPhase::ended, owner);
        break;
      case SDL_MOUSEMOTION:
        events.emplace_back(MouseMoveEvent{Vec2(event.motion.x, event.motion.y) * pixels_per_unit(),
                                           Vec2(event.motion.xrel, event.motion.yrel) * pixels_per_unit()});
        break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_X2) {
          events.emplace_back(MouseButtonEvent{static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT),
                                               event.button.state == SDL_PRESSED});
        }
        break;
      case SDL_MOUSEWHEEL:
        if (const int notches = event.wheel.y; notches != 0) {
          events.emplace_back(WheelEvent{event.wheel.direction == SDL_MOUSEWHEEL_FLIPPED ? -notches : notches});
        }
        break;
      default:
        gamepads.translate(event, events);
    }
  }

  detail::GlWindow window;
  detail::Gamepads gamepads;
  std::unique_ptr<Backend> backend;
  bool vsync;
  bool close_requested = false;
  /// Keys whose press switched fullscreen, so that their release is kept from the game too.
  std::array<bool, 256> withheld{};
  std::vector<DeviceEvent> events;
  bool typing = false;
  /// SDL's ids are 64 bits wide, so a finger is reported by its place here.
  std::array<Finger, 20> fingers;
};

Window::Window(const WindowOptions& options) {
  if (std::min(options.size.x, options.size.y) < 1 || std::max(options.size.x, options.size.y) > largest_window) {
    fail("A window can't be {} by {}. Make each side 1 to {}.", options.size.x, options.size.y, largest_window);
  }
  state_ = std::make_unique<State>(options);
}

Window::~Window() = default;

std::span<const DeviceEvent> Window::poll() {
  state_->events.clear();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) state_->translate(event, *this);
  return state_->events;
}

bool Window::close_requested() const { return state_->close_requested; }

void Window::set_typing(bool typing) {
  if (std::exchange(state_->typing, typing) != typing) typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

bool Window::lock_pointer(bool locked) { return SDL_SetRelativeMouseMode(locked ? SDL_TRUE : SDL_FALSE) == 0; }

void Window::rumble(const PadRumble& rumble) { state_->gamepads.rumble(rumble); }

float Window::pixel_density() const { return state_->pixels_per_unit().x; }

IVec2 Window::pixel_size() const {
  IVec2 size;
  SDL_GL_GetDrawableSize(state_->window.get(), &size.x, &size.y);
  return max(size, 1);
}

DrawCost Window::present(const Frame& frame) {
  const DrawCost cost = state_->backend->draw(frame);
  SDL_GL_SwapWindow(state_->window.get());
  return cost;
}

Image Window::capture(const Frame& frame) {
  state_->backend->draw(frame);
  return state_->backend->read_pixels();
}

bool Window::waits_for_screen() const {
  return state_->vsync && (SDL_GetWindowFlags(state_->window.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(state_->window.get(), title.c_str()); }

void Window::set_fullscreen(bool fullscreen) {
  SDL_SetWindowFullscreen(state_->window.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::fullscreen() const { return (SDL_GetWindowFlags(state_->window.get()) & SDL_WINDOW_FULLSCREEN) != 0; }

}  // namespace reprise
