#pragma once

#include <reprise/core/world.hpp>

namespace reprise {

namespace detail {
/// The world's axis that a grid's y lies along.
inline int row_axis(const World& world) { return world.space() == Space::world3d ? 2 : 1; }
}  // namespace detail

/// A position as grids and a SpatialIndex take it: its x and y, or in a 3D world its x and z.
inline Vec2 on_ground(const World& world, Vec3 position) { return {position.x, position[detail::row_axis(world)]}; }

}  // namespace reprise
