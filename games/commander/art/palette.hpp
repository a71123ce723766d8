#pragma once

#include "sculpt.hpp"

namespace commander::art::paints {

inline constexpr Paint team{"#ffffff", true}, team_dark{"#b4b4bc", true};
inline constexpr Paint skin{"#e2a880"}, hair{"#7a3a1e"}, eyes{"#2a1c1c"};
inline constexpr Paint steel{"#a3afbf"}, iron{"#78818f"}, mail{"#555c6a"}, edge{"#eef2f6"}, gold{"#eab543"};
inline constexpr Paint leather{"#85562f"}, boots{"#5e402a"}, hose{"#575049"}, wood{"#a5763f"};
inline constexpr Paint linen{"#e6dabb"}, quilt{"#bda97c"}, straw{"#e3c46a"}, plume{"#fbf3df"};
inline constexpr Paint wool{"#f3ecdc"}, muzzle{"#453c3a"};

}  // namespace commander::art::paints
