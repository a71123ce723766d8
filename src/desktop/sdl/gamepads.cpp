#include "desktop/sdl/gamepads.hpp"

#include <algorithm>
#include <optional>

namespace reprise::detail {
namespace {

std::optional<PadButton> pad_button(int button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
      return PadButton::a;
    case SDL_CONTROLLER_BUTTON_B:
      return PadButton::b;
    case SDL_CONTROLLER_BUTTON_X:
      return PadButton::x;
    case SDL_CONTROLLER_BUTTON_Y:
      return PadButton::y;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
      return PadButton::lb;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
      return PadButton::rb;
    case SDL_CONTROLLER_BUTTON_BACK:
      return PadButton::back;
    case SDL_CONTROLLER_BUTTON_START:
      return PadButton::start;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK:
      return PadButton::l3;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK:
      return PadButton::r3;
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
      return PadButton::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
      return PadButton::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
      return PadButton::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
      return PadButton::right;
    default:
      return std::nullopt;
  }
}

bool comes_to_rest(const DeviceEvent& event, int pad) {
  if (const auto* push = std::get_if<PadAxisEvent>(&event)) return push->pad == pad;
  const auto* button = std::get_if<PadButtonEvent>(&event);
  return button != nullptr && button->pad == pad && !button->down;
}

static_assert(static_cast<int>(PadAxis::right_x) == SDL_CONTROLLER_AXIS_RIGHTX &&
                  static_cast<int>(PadAxis::right_trigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
              "PadAxis lists the axes in SDL's order.");

}  // namespace

Gamepads::Gamepads() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Gamepads::~Gamepads() {
  for (const Pad& pad : pads_) SDL_GameControllerClose(pad.controller);
  if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::translate(const SDL_Event& event, std::vector<DeviceEvent>& events) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      connect(event.cdevice.which, events);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      disconnect(event.cdevice.which, events);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (const auto button = pad_button(event.cbutton.button)) {
        events.emplace_back(PadButtonEvent{event.cbutton.which, *button, event.cbutton.state == SDL_PRESSED});
      }
      break;
    case SDL_CONTROLLERAXISMOTION:
      events.emplace_back(PadAxisEvent{event.caxis.which, static_cast<PadAxis>(event.caxis.axis),
                                       std::max(event.caxis.value / float{SDL_JOYSTICK_AXIS_MAX}, -1.f)});
      break;
    default:
      break;
  }
}

void Gamepads::rumble(const PadRumble& rumble) {
  const auto pad = std::ranges::find(pads_, rumble.pad, &Pad::id);
  if (pad == pads_.end()) return;
  const auto speed = [](float strength) { return static_cast<Uint16>(clamp01(strength) * 0xffff); };
  // SDL takes a length of 0 to mean for ever.
  const auto milliseconds = static_cast<Uint32>(clamp(rumble.seconds * 1000, 1, 60000));
  SDL_GameControllerRumble(pad->controller, speed(rumble.low), speed(rumble.high), milliseconds);
}

void Gamepads::connect(int device_index, std::vector<DeviceEvent>& events) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (std::ranges::find(pads_, id, &Pad::id) != pads_.end()) return;
  if (SDL_GameController* controller = SDL_GameControllerOpen(device_index)) {
    pads_.push_back({id, controller});
    events.emplace_back(PadConnectionEvent{id, true});
  }
}

void Gamepads::disconnect(SDL_JoystickID id, std::vector<DeviceEvent>& events) {
  const auto pad = std::ranges::find(pads_, id, &Pad::id);
  if (pad == pads_.end()) return;
  SDL_GameControllerClose(pad->controller);
  pads_.erase(pad);
  // SDL makes up releases for what the pad held, which would be taken for the player's.
  while (!events.empty() && comes_to_rest(events.back(), id)) events.pop_back();
  events.emplace_back(PadConnectionEvent{id, false});
}

}  // namespace reprise::detail
