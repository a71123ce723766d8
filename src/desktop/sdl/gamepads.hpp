#pragma once

#include <SDL.h>

#include <vector>

#include <reprise/input/device_events.hpp>

namespace reprise::detail {

/// Opens gamepads as they are plugged in, and translates their events. Where SDL can't offer gamepads it does nothing.
class Gamepads {
 public:
  Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  void translate(const SDL_Event& event, std::vector<DeviceEvent>& events);
  void rumble(const PadRumble& rumble);

 private:
  struct Pad {
    SDL_JoystickID id;
    SDL_GameController* controller;
  };

  void connect(int device_index, std::vector<DeviceEvent>& events);
  void disconnect(SDL_JoystickID id, std::vector<DeviceEvent>& events);

  bool started_;
  std::vector<Pad> pads_;
};

}  // namespace reprise::detail
