#pragma once

// Sound effects and music: `game.use(Audio{})`.

#include <reprise/audio/module.hpp>
#include <reprise/audio/recipe.hpp>
#include <reprise/audio/song.hpp>
#include <reprise/audio/sounds.hpp>
#include <reprise/content.hpp>
#include <reprise/content/sound_output.hpp>
