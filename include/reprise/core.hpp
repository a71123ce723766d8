#pragma once

// The core: state, systems and the loop. Start with game.hpp, world.hpp and system.hpp.

#include <reprise/core/easing.hpp>
#include <reprise/core/game.hpp>
#include <reprise/core/math.hpp>
#include <reprise/core/values.hpp>
