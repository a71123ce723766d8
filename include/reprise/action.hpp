#pragma once

// Tweens, sequences, hit-stop, slow motion and pause, as part of the rules: `game.use(Timing{})`. Abilities' timelines
// and hit receipts need no module.

#include <reprise/action/ability.hpp>
#include <reprise/action/timing.hpp>
#include <reprise/action/tween.hpp>
