#pragma once

// Shake, squash, flashes, floating text, particles and trails: `game.use(Render2D{}, Feel{})`, then one call each.

#include <reprise/action.hpp>
#include <reprise/feel/effects.hpp>
#include <reprise/feel/module.hpp>
#include <reprise/feel/particles.hpp>
