#pragma once

#include <functional>

#include <reprise/core/game.hpp>
#include <reprise/input/controls.hpp>

namespace reprise {

/// Plays in a person's place. It is called before each tick, sees the main world without being able to change it, and
/// has a random stream of its own. Unlike a system it may remember things, since replays hold only what it pressed.
using Bot = std::function<void(const World& world, Controls& controls, Random& random)>;

}  // namespace reprise
