#pragma once

#include <array>

#include "lab/watch/viewing.hpp"

namespace reprise::lab::watch {

/// Whether the event, by itself, would press or tilt any of the game's actions.
bool works_an_action(const Game& game, const DeviceEvent& event);

/// One of the inspector's buttons, and its key.
struct Hotkey {
  const char* key;
  const char* label;
  void (*act)(Viewing&);
};
extern const std::array<Hotkey, 8> hotkeys;

/// Gives an event to its hotkey, or else to the game. A key that the game binds is always the game's.
void route(Viewing& viewing, const DeviceEvent& event);

/// One of the game's actions, as the readout shows it.
struct ActionState {
  std::string name;
  std::string keys;
  /// In the step that has just run, at any seat.
  bool active = false;
};
std::vector<ActionState> action_states(const Viewing& viewing);

/// Nobody let go of what was held when a person took over.
void cancel_ended_holds(const Game& game, std::span<const Record> past, Record& next);

}  // namespace reprise::lab::watch
