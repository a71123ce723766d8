#pragma once

#include <reprise/audio.hpp>
#include <reprise/content/assets.hpp>

#include "rules/basics.hpp"

namespace slingshot {

void provide_effects(Assets& assets);
void provide_songs(Assets& assets);
/// The music, the surf, and the creak of the band.
void keep_sounding(Sounds& sounds, View& view, const World& world);

}  // namespace slingshot
