#pragma once

#include <reprise/audio.hpp>

#include "rules/basics.hpp"

namespace metroidvania {

void provide_recipes(Assets& assets);
/// Ambiences, and the sounds of news and mechanisms.
void provide_world_sounds(Assets& assets);
void provide_songs(Assets& assets);
/// Chooses the music and the ambience, keeps the music as busy as the fight, and cuts off a charge that was given up.
void keep_sounding(View& view, const World& world, Sounds& sounds);

}  // namespace metroidvania
