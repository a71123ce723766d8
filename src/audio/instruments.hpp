#pragma once

#include <array>

#include <reprise/audio/recipe.hpp>
#include <reprise/audio/song.hpp>

namespace reprise::detail {

/// The tones that make one note. A spare one has no length.
std::array<Tone, 2> tones_of(Instrument instrument, float hertz, float held_seconds);

}  // namespace reprise::detail
