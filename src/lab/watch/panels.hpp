#pragma once

#include "lab/watch/viewing.hpp"

namespace reprise::lab::watch {

/// What the panels take from the right of the window and from its bottom, in the desktop's units.
inline constexpr IVec2 panel_room{380, 62};

/// Lays the panels round the game's picture, which is at the top left. Call it between a Gui's `begin` and `end`.
void show_panels(Viewing& viewing, IVec2 picture_size, IVec2 window_size);

}  // namespace reprise::lab::watch
