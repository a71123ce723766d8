#pragma once

#include <reprise/core/game.hpp>

namespace reprise {

/// What presentation knows of the program that runs the game, and may ask of it.
struct Host {
  /// Frames last as long as they really took, as in a window. Headless, their length is made up.
  bool real_time = false;
  /// Ends the program after this frame, as closing its window does.
  bool quitting = false;
  /// False in a browser, where only the player closes the page.
  bool can_quit = true;
  /// How many of `Game::restores` only put a wrong prediction right, and so are no jump in time.
  u64 corrections = 0;
  /// Where there is no folder to find the run's replay in, this hands it to the player after the frame.
  std::function<void()> offer_replay;
};

/// The game's service, made on first use. A system takes `Service<Host>`.
inline Host& host_of(Game& game) { return game.provides<Host>() ? game.service<Host>() : game.provide<Host>(); }

}  // namespace reprise
