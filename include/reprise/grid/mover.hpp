#pragma once

#include <reprise/core/game.hpp>
#include <reprise/grid/paths.hpp>

namespace reprise {

/// Adds to each world the fixed system "grid", which walks its GridMovers. Grids and searches work without it.
struct Grids {
  static constexpr auto name = "grid";

  static void install(Game&) {}
  static void world(World& each);
};

/// Walks its entity from one cell's middle to the next: see `move_to`. While it stands, place it by its Transform.
/// In a 3D world the grid's y is the world's z, and the entity keeps its height.
struct GridMover {
  /// A diagonal takes 1.414 times as long.
  float cells_per_second = 4;
  /// See `grid_named`.
  String<23> grid;

  // The rest is for reading.
  bool moving = false;
  /// Where it stands or last stood, the cell that it is entering (or else the same), and where it is bound.
  IVec2 cell{};
  IVec2 next{};
  IVec2 goal{};
  /// From 0 at `cell` to 1 at `next`.
  float progress = 0;
  /// `next` closed while it was on its way in.
  bool backing_out = false;
  /// In thousandths: what the step under way costs, and what is left of `max_cost` after it.
  i64 step_cost = 0;
  i64 cost_left = 0;
  /// The directions of the coming steps, the soonest last. A longer way is planned again when they run out.
  List<u8, 126> route;

  static void on_add(World& world, Entity entity);
};

/// Events. A mover has reached the middle of a cell.
struct GridStepped {
  Entity entity;
  IVec2 from{};
  IVec2 cell{};
};
/// After the GridStepped of its last step.
struct GridArrived {
  Entity entity;
  IVec2 cell{};
};
/// No way to its goal is left, and it has stopped at `cell`.
struct GridBlocked {
  Entity entity;
  IVec2 cell{};
  IVec2 goal{};
};

/// Sends a GridMover by a cheapest way, after any step that it is in the middle of. False, changing nothing, when there
/// is none. It goes round cells that close on the way, within the same `max_cost`.
bool move_to(World& world, Entity entity, IVec2 goal, float max_cost = any_cost);
/// Makes the end of its present step its goal.
void stop_moving(World& world, Entity entity);

void describe(Schema<GridMover>& schema);
extern template const Type& type_of<GridMover>();

}  // namespace reprise
