#pragma once

#include "bot/route.hpp"

namespace metroidvania {

/// The short runs of input that are worth trying from this state, the likeliest first. `toward` is -1 or 1, and `last`
/// is what the hands were doing.
std::vector<Route> travel_moves(const World& world, int toward, const Grip& last);
std::vector<Route> fight_moves(const World& world, Vec2 target, const Grip& last);

}  // namespace metroidvania
