#pragma once

// Works a game's menus as a player would, with nothing but device events: `co_await choose(drive, "Play", Hand::pad)`.
// A control is named by its key or its label. A call that can't do its job ends the drive, and says what was on screen.

#include <reprise/lab/drive.hpp>

namespace reprise {

/// The arrow keys and Enter; the D-pad and A; or one finger.
enum class Hand : u8 { keyboard, pad, touch };

/// Moves the focus to the control, or drags it into sight.
Script reach(Drive& drive, std::string_view control, Hand hand);
/// Reaches it, presses it, and waits for what it opens.
Script choose(Drive& drive, std::string_view control, Hand hand);
/// Reaches a slider or a choice, and moves it by this many steps. Negative ones go left.
Script nudge(Drive& drive, std::string_view control, int steps, Hand hand);
Script switch_tab(Drive& drive, std::string_view label, Hand hand);
/// Escape, B, or a tap on the button that they press.
Script go_back(Drive& drive, Hand hand);
/// Escape, Start, or a tap on the corner button.
Script open_pause(Drive& drive, Hand hand);

}  // namespace reprise
