#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <reprise/core/detail/world_access.hpp>
#include <reprise/grid/ground.hpp>
#include <reprise/grid/mover.hpp>

#include "grid/steps.hpp"

namespace reprise {
namespace {

IVec2 cell_under(const World& world, const Grid& grid, const Transform& transform) {
  return grid.cell_at(on_ground(world, transform.position));
}

/// False, changing nothing, when there is no way.
bool plan_route(GridMover& mover, const Grid& grid, IVec2 from, IVec2 goal, float max_cost) {
  const std::optional<GridPath> path = find_path(grid, from, goal, max_cost);
  if (!path) return false;
  mover.route.clear();
  for (std::size_t at = std::min<std::size_t>(path->cells.size(), mover.route.capacity()); at-- > 0;) {
    mover.route.push_back(detail::step_code(path->cells[at] - (at > 0 ? path->cells[at - 1] : from)));
  }
  return true;
}

bool route_holds(const GridMover& mover, const Grid& grid) {
  IVec2 cell = mover.cell;
  i64 left = mover.cost_left;
  for (int at = mover.route.size(); at-- > 0;) {
    const IVec2 next = cell + detail::step_of(mover.route[at]);
    const int cost = detail::cost_of_step(grid, std::exchange(cell, next), next);
    left -= cost;
    if (cost == 0 || left < 0) return false;
  }
  return !mover.route.empty();
}

/// From the middle of a cell: starts the next step, or ends the walk.
void set_off(World& world, Entity entity, GridMover& mover, const Grid& grid) {
  if (mover.cell == mover.goal) {
    world.emit(GridArrived{entity, mover.cell});
  } else if (route_holds(mover, grid) || plan_route(mover, grid, mover.cell, mover.goal,
                                                    detail::from_thousandths(std::max<i64>(mover.cost_left, 0)))) {
    mover.next = mover.cell + detail::step_of(mover.route.back());
    mover.route.pop_back();
    mover.step_cost = detail::cost_of_step(grid, mover.cell, mover.next);
    mover.cost_left -= mover.step_cost;
    return;
  } else {
    world.emit(GridBlocked{entity, mover.cell, mover.goal});
  }
  mover.moving = false;
  mover.route.clear();
}

void walk_cells(World& world, Entity entity, GridMover& mover, const Grid& grid, float cells) {
  if (mover.next == mover.cell) {
    set_off(world, entity, mover, grid);
  } else if (detail::cost_of_step(grid, mover.cell, mover.next) == 0) {
    mover.backing_out = true;
  }
  while (mover.moving) {
    const bool diagonal = !detail::is_hex(grid) && mover.next.x != mover.cell.x && mover.next.y != mover.cell.y;
    const float length = detail::from_thousandths(diagonal ? detail::diagonal_step : detail::straight_step);
    const float to_go = (mover.backing_out ? mover.progress : 1 - mover.progress) * length;
    // Rounding must not make a step take a tick longer.
    if (cells < to_go - 1e-4f) {
      mover.progress += (mover.backing_out ? -cells : cells) / length;
      return;
    }
    cells = std::max(cells - to_go, 0.f);
    mover.progress = 0;
    if (std::exchange(mover.backing_out, false)) {
      mover.next = mover.cell;
      mover.cost_left += mover.step_cost;
      mover.route.clear();
    } else {
      world.emit(GridStepped{entity, std::exchange(mover.cell, mover.next), mover.next});
    }
    set_off(world, entity, mover, grid);
  }
}

void check_speed(const GridMover& mover) {
  if (!(mover.cells_per_second >= 0 && mover.cells_per_second <= 1e6f)) {
    fail("Its cells_per_second is {}. Give 0 to a million.", mover.cells_per_second);
  }
}

std::string mover_fault(Entity entity, const Error& error) {
  return fmt::format("Entity {} can't be moved by its GridMover. {}", entity.id, error.what());
}

void walk_mover(World& world, Entity entity, GridMover& mover, Transform& transform, float dt) {
  const Grid& grid = grid_named(std::as_const(world), mover.grid);
  detail::check_grid(grid);
  if (!mover.moving) {
    mover.cell = mover.next = cell_under(world, grid, transform);
    return;
  }
  check_speed(mover);
  walk_cells(world, entity, mover, grid, mover.cells_per_second * dt);
  const Vec2 place = lerp(grid.center_of(mover.cell), grid.center_of(mover.next), mover.progress);
  transform.position.x = place.x;
  transform.position[detail::row_axis(world)] = place.y;
}

/// One that is set up wrongly stays where it is, and the others still walk.
void walk_movers(World& world, const Time& time) {
  std::string fault;
  world.each([&](Entity entity, GridMover& mover, Transform& transform) {
    try {
      walk_mover(world, entity, mover, transform, time.dt);
    } catch (const Error& error) {
      if (fault.empty()) fault = mover_fault(entity, error);
    }
  });
  if (!fault.empty()) fail("{}", fault);
}

}  // namespace

void Grids::world(World& each) { each.system("grid", Stage::fixed, walk_movers).before("transforms"); }

bool move_to(World& world, Entity entity, IVec2 goal, float max_cost) {
  if (!detail::has_system(world, "grid")) fail("Nothing would walk this GridMover. Call game.use(Grids{{}}).");
  auto& mover = world.get<GridMover>(entity);
  const Grid& grid = grid_named(std::as_const(world), mover.grid);
  if (grid.size == IVec2(0)) fail("move_to needs a grid. Call world.set_resource(Grid{{.size = {{20, 12}}}}) first.");
  const IVec2 stepping_to = mover.backing_out ? mover.cell : mover.next;
  const IVec2 from = mover.moving ? stepping_to : cell_under(world, grid, world.get<Transform>(entity));
  if (!plan_route(mover, grid, from, goal, max_cost)) return false;
  if (!std::exchange(mover.moving, true)) mover.cell = mover.next = from;
  mover.goal = goal;
  mover.step_cost = 0;
  mover.cost_left = detail::in_thousandths(max_cost);
  return true;
}

void stop_moving(World& world, Entity entity) {
  auto& mover = world.get<GridMover>(entity);
  mover.goal = mover.backing_out ? mover.cell : mover.next;
  mover.route.clear();
}

void GridMover::on_add(World& world, Entity entity) {
  try {
    check_speed(world.get<GridMover>(entity));
  } catch (const Error& error) {
    world.remove<GridMover>(entity);
    fail("{}", mover_fault(entity, error));
  }
}

void describe(Schema<GridMover>& schema) {
  schema.needs<Transform>();
  schema.field(&GridMover::cells_per_second).range(0, 1e6);
}

template const Type& type_of<GridMover>();

}  // namespace reprise
