#pragma once

// Where routes may go: a grid of the field with its cliffs and its pieces' footprints blocked.

#include <reprise/grid/grid.hpp>

#include "rules/field/field.hpp"

namespace commander {

/// The next corners of a way, the nearest first. A long way is cut short, to be found again from there.
using Corners = List<Vec2, 6>;

enum class Berth : u8 {
  close,  ///< For one walker
  wide,   ///< For a formation, which keeps off obstacles where there is room
};

/// A resource. Its cells are the squares of the ground's lattice.
struct Ways {
  [[nodiscard]] IVec2 cell_at(Vec2 place) const { return {floor((place - grid.origin) / Field::height_spacing)}; }
  [[nodiscard]] bool is_open(Vec2 place) const { return grid.is_open(cell_at(place)); }
  /// How much of a line, from 0 to 1, comes before its first blocked cell.
  [[nodiscard]] float open_share(Vec2 from, Vec2 to) const;
  /// Whether a walker needs no route. It may start or end within a footprint, but not cross one.
  [[nodiscard]] bool is_straight(const Field& field, Vec2 from, Vec2 to) const;
  /// `goal`, or else the nearest place to it that a route from `from` gets to.
  [[nodiscard]] Vec2 nearest_to(const Field& field, Vec2 goal, Vec2 from) const;
  /// It ends at `nearest_to` the goal.
  [[nodiscard]] Corners route(const Field& field, Vec2 from, Vec2 goal, Berth berth) const;

  u64 field_digest = 0;
  Grid grid;
  /// Cells that are joined have the same number, and blocked ones 0.
  Blob<u16> regions;
};

/// Surveys the field first, if it is a new one.
const Ways& ways_of(World& world);

}  // namespace commander
