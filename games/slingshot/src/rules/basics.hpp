#pragma once

#include <reprise/core/game.hpp>

namespace slingshot {

using namespace reprise;

inline constexpr int steps_per_second = 120;
inline constexpr int substeps = 4;
/// Metres a second each second. More than the Earth's, since the birds are a metre across.
inline constexpr float gravity = 13;
/// A map's top is at 0, and the sea covers all below its eighteenth row.
inline constexpr float sea_level = -18;

constexpr int steps_in(float seconds) { return static_cast<int>(seconds * steps_per_second); }

inline Vec2 place_of(const World& world, Entity entity) { return world.get<Transform>(entity).xy(); }

}  // namespace slingshot
