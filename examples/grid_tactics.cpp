// Click a lit hexagon to walk the scout there. Marsh costs 3, and the wolves close in after each of its steps.

#include <reprise/app.hpp>
#include <reprise/grid.hpp>

using namespace reprise;

struct Scout {
  float range = 4;
};
struct Wolf {};

void set_up(World& world) {
  const Grid board = Grid::from_rows({"....##....33..",  //
                                      ".33..#...333..",  //
                                      ".333....#.3...",  //
                                      "..3..#..##....",  //
                                      ".....#...#..#.",  //
                                      ".##..3.....##.",  //
                                      "..#.333.......",  //
                                      ".....3..##...."},
                                     {.shape = GridShape::hex_rows, .cell_size = hex_cell_size * Vec2(1, -1)});
  world.set_resource(board);
  const auto piece = [&](IVec2 cell, Color color) {
    return Prefab(Transform::at(board.center_of(cell)), GridMover{.cells_per_second = 5},
                  Shape::circle(0.3f, color).stroked("#141a2e", 0.06f).on_layer(1));
  };
  world.spawn(piece({4, 3}, "#ffd23f"), Scout{});
  for (const IVec2 den : {IVec2(13, 0), IVec2(12, 7)}) world.spawn(piece(den, "#ff5d73"), Wolf{});
  world.spawn(camera_fitting({{-0.5f, -7.5f}, {15, 0.5f}}));
}

void command(World& world, const Grid& grid, const Input& input) {
  if (!input.pressed("go")) return;
  const IVec2 goal = grid.cell_at(input.pointer("go").position);
  world.each([&](Entity entity, const Scout& scout) { move_to(world, entity, goal, scout.range); });
}

void hunt(World& world, const Grid& grid, Reader<GridStepped> steps) {
  for (const GridStepped step : steps) {
    if (!world.has<Scout>(step.entity)) continue;
    const DistanceField scent = distance_field(grid, {step.cell});
    const auto wolves = SpatialIndex::of<With<Wolf>>(world);
    for (const Entity wolf : wolves.near(grid.center_of(step.cell), 9)) {
      move_to(world, wolf, scent.downhill(world.get<GridMover>(wolf).next));
    }
  }
}

void draw_board(Canvas& canvas, const World& world, const Grid& grid, const Input& input) {
  const auto hexagon = [&](IVec2 cell, const Paint& paint) {
    std::array<Vec2, 6> corners{};
    for (int at = 0; at < 6; ++at) corners[at] = grid.center_of(cell) + rotated({0, 0.54f}, tau / 6 * float(at));
    canvas.polygon(corners, paint);
  };
  for (int y = 0; y < grid.size.y; ++y) {
    for (int x = 0; x < grid.size.x; ++x) {
      const Color ground = grid.cost({x, y}) == 1 ? Color("#4f7d4a") : Color("#35606b");
      hexagon({x, y}, {.fill = grid.is_open({x, y}) ? ground : Color("#252b3d")});
    }
  }
  world.each([&](const Scout& scout, const GridMover& mover) {
    for (const ReachedCell& reached : reachable_cells(grid, mover.next, scout.range)) {
      hexagon(reached.cell, {.fill = "#fff6c940", .stroke = "#fff6c9a0", .stroke_width = 0.03f});
    }
    if (const auto path = find_path(grid, mover.next, grid.cell_at(input.pointer("go").position), scout.range)) {
      for (const IVec2 cell : path->cells) canvas.circle(grid.center_of(cell), 0.1f, "#ffd23f");
    }
  });
}

void define(Game& game) {
  game.use(Render2D{}, Grids{}, Actions{{Action::pointer("go")}});
  game.scene(set_up);
  game.system("command", Stage::fixed, command).before("grid");
  game.system("hunt", Stage::fixed, hunt).after("grid");
  game.system("board", Stage::render, draw_board);
}

int main(int argc, char** argv) { return run({.name = "tactics", .define = define}, argc, argv); }
