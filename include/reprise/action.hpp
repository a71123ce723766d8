#pragma once

// Tweens, sequences, hit-stop, slow motion and pause, as part of the rules: `game.use(Timing{})`.

#include <reprise/action/timing.hpp>
#include <reprise/action/tween.hpp>
