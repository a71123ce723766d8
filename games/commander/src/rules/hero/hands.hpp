#pragma once

// What the player's hands have done since the last step. It is gathered in each tick, since ticks go on in a pause.

#include <array>

#include "rules/hero/hero.hpp"

namespace commander {

/// A resource.
struct Hands {
  Press& of(Button button) { return buttons[static_cast<int>(button)]; }

  std::array<Press, button_count> buttons{};
  /// In pixels.
  Vec2 mouse{};
  bool paused = false;
  /// The player had a living commander in direct control, as of the last step.
  bool in_control = false;
  /// Steps spent in direct control since the battle, or the commander, came to an end.
  int lingered_steps = 0;
};

void add_hands(Game& game);

/// Emits ControlReleased. What was held counts again only once it is pressed anew.
void release_control(World& world, ControlReleased::Why why);

/// For a commander who is about to be replaced, and so will never read a ControlReleased: drops his waiting presses
/// too.
void dismiss_commander(World& world);

/// Tells everybody, if it is a change.
void change_mode(World& world, Mode mode);

}  // namespace commander
