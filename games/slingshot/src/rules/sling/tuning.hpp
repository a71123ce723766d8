#pragma once

#include "rules/basics.hpp"

namespace slingshot {

inline constexpr float sling_height = 3;
/// How far back the pouch goes at full power.
inline constexpr float longest_stretch = 1.9f;
inline constexpr float launch_speed = 22;
/// Letting go of a weaker pull puts the bird back.
inline constexpr float least_power = 0.2f;

inline constexpr float first_key_radians = 0.5f;
inline constexpr float first_key_power = 0.8f;
inline constexpr float key_radians_per_second = 0.6f;
inline constexpr float key_power_per_second = 0.4f;
inline constexpr float lowest_key_radians = -0.6f;
inline constexpr float highest_key_radians = 1.5f;

inline constexpr float hop_seconds = 0.4f;
inline constexpr float hop_height = 1.6f;

}  // namespace slingshot
