#pragma once

// What the screens take straight from the devices, ahead of the UI.

#include "rules/basics.hpp"

namespace metroidvania {

struct Audience {
  /// A person has the controls, and not a bot or a replay.
  bool plays = false;
  /// The screen as of the last frame is play.
  bool in_play = false;
};

/// After the UI and the screens are added, so that it hears first.
void add_listening(Game& game);

}  // namespace metroidvania
