#pragma once

#include <reprise/core/color.hpp>

namespace metroidvania::art {

using namespace reprise;

/// The three tones of one material.
struct Ramp {
  /// For a limb on the far side of a body.
  [[nodiscard]] constexpr Ramp dimmed() const { return {lerp(shade, "#0b0818", 0.35f), shade, base}; }

  Color shade;
  Color base;
  Color light;
};

inline constexpr Color ink = "#0b0818";
inline constexpr Color white = "#f6fbff";

inline constexpr Ramp amber{"#c2571f", "#f7a928", "#ffe27a"};
inline constexpr Ramp crimson{"#9c1550", "#f02d5e", "#ff7f8e"};
inline constexpr Ramp silver{"#8183bd", "#cdd3f0", "#f6fbff"};
inline constexpr Ramp skin{"#a85a4c", "#e39a72", "#ffc9a0"};
inline constexpr Ramp denim{"#262856", "#3d4785", "#6478bd"};
inline constexpr Ramp carbon{"#191730", "#2c2b4a", "#4c4e78"};
inline constexpr Ramp steel{"#414a70", "#6f7fa6", "#b1c2dd"};
inline constexpr Ramp police{"#1f3f8f", "#3270d1", "#7db8ff"};
inline constexpr Ramp rust{"#8a2f24", "#d95f2b", "#ffa25c"};
inline constexpr Ramp moss{"#1f5c55", "#3b9479", "#8fdba6"};
inline constexpr Ramp sand{"#8a6a58", "#c9a57e", "#f2dcb0"};
inline constexpr Ramp copper{"#5c3328", "#a3603a", "#dba060"};
inline constexpr Ramp weed{"#24593a", "#4a9440", "#a6d95c"};

inline constexpr Ramp bilge{"#149c78", "#4af0a8", "#dcffd4"};
inline constexpr Ramp cyan{"#1b7fd1", "#35e3f2", "#c4fff9"};
inline constexpr Ramp pink{"#a31d8f", "#ff4fc3", "#ffd0f2"};
inline constexpr Ramp alarm{"#b3122e", "#ff3b30", "#ffd9a8"};
inline constexpr Ramp lime{"#1d9c63", "#66f58c", "#dcffd4"};
inline constexpr Ramp violet{"#5a2fc4", "#a879ff", "#ecdcff"};

}  // namespace metroidvania::art
