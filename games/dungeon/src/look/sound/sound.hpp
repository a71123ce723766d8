#pragma once

#include <reprise/audio.hpp>
#include <reprise/content/assets.hpp>

#include "rules/run/run.hpp"

namespace dungeon {

/// "gatehouse", "halls" and "cinder_king".
void provide_songs(Assets& assets);
/// Those that the built-in effects lack.
void provide_effects(Assets& assets);

void choose_music(Sounds& sounds, const World& world, const Run& run, const Floor& floor);

}  // namespace dungeon
