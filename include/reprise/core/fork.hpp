#pragma once

#include <reprise/core/game.hpp>

namespace reprise {

/// `Game::fork` of the game that a world is in, so that a bot can try a move before it makes it.
[[nodiscard]] Game fork_game(const World& world);

}  // namespace reprise
