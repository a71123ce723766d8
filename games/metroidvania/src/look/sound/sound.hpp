#pragma once

#include <reprise/audio.hpp>

#include "rules/basics.hpp"

namespace metroidvania {

void provide_recipes(Assets& assets);
void provide_song(Assets& assets);
/// Keeps the music as busy as the fight, and cuts off a charge that was given up.
void keep_sounding(const World& world, Sounds& sounds);

}  // namespace metroidvania
