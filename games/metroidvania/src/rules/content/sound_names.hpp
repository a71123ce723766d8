#pragma once

// What an audio region may name. look/sound makes each of them.

#include <array>
#include <string_view>

namespace metroidvania {

inline constexpr std::array<std::string_view, 5> song_names{"transit", "floodworks", "spire", "boss", "title"};
inline constexpr std::array<std::string_view, 3> ambience_names{"rain", "drips", "hum"};

}  // namespace metroidvania
