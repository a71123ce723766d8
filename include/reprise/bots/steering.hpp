#pragma once

// Each gives a wish to move, of length 1 at most. Weigh them, add them, and `clamp_length` the sum.

#include <span>

#include <reprise/core/math.hpp>
#include <reprise/core/random.hpp>

namespace reprise {

inline Vec2 seek(Vec2 from, Vec2 target) { return direction(target - from); }
/// Stronger the nearer the threat, and nothing beyond `radius`.
Vec2 flee(Vec2 from, Vec2 threat, float radius);
/// As `seek`, but it slows to a stop within `radius`.
Vec2 arrive(Vec2 from, Vec2 target, float radius);
/// Flees from all of them at once.
Vec2 avoid(Vec2 from, std::span<const Vec2> things, float radius);
/// Turns `heading` by up to `radians` either way, and gives its direction.
Vec2 wander(float& heading, float radians, Random& random);

}  // namespace reprise
