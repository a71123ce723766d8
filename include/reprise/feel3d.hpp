#pragma once

// Feel's effects in 3D worlds: `game.use(Render3D{}, Feel3D{})`, then the same calls as in 2D.

#include <reprise/feel.hpp>
#include <reprise/feel3d/module.hpp>
