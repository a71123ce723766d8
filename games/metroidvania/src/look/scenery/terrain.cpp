#include "look/scenery/scenery.hpp"
#include "look/scenery/theme.hpp"
#include "look/scenery/tile_grid.hpp"

namespace metroidvania {
namespace {

/// Mostly the plain panels, which come first in a clip.
float variant_of(IVec2 cell) {
  const float roll = white_noise(cell.x, cell.y);
  return roll < 0.74f ? roll / 2 : white_noise(cell.y, cell.x + 7);
}

int open_sides(bool top, bool right, bool bottom, bool left) {
  return (top ? 1 : 0) | (right ? 2 : 0) | (bottom ? 4 : 0) | (left ? 8 : 0);
}

Cel grating_cel(bool left_end, bool right_end) {
  return {"tiles", "grating", 0, (left_end ? 0.25f : 0) + (right_end ? 0.5f : 0)};
}

bool lies_deep(const TileGrid& grid, IVec2 cell) {
  for (int y = -2; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      if (grid.open(cell + IVec2(x, y))) return false;
    }
  }
  return true;
}

Cel terrain_cel(const TileGrid& grid, IVec2 cell) {
  const TileShape shape = grid.at(cell), above = grid.at(cell - IVec2(0, 1));
  const bool left = grid.open(cell - IVec2(1, 0)), right = grid.open(cell + IVec2(1, 0));
  if (shape == TileShape::one_way) return grating_cel(left, right);
  if (shape == TileShape::slope_up) return {"tiles", "slope_right"};
  if (shape == TileShape::slope_down) return {"tiles", "slope_left"};
  if (above == TileShape::slope_up) return {"tiles", "slope_right_under"};
  if (above == TileShape::slope_down) return {"tiles", "slope_left_under"};
  if (lies_deep(grid, cell)) return {"tiles", "deep", 0, variant_of(cell)};
  const int open = open_sides(above == TileShape::empty, right, grid.open(cell + IVec2(0, 1)), left);
  return {"tiles", "solid_" + std::to_string(open), 0, variant_of(cell)};
}

/// Its last column and row are drawn back, to end on its edges.
void draw_slab(Canvas& canvas, const Theme& theme, const Rect& box, bool one_way) {
  constexpr int first_one_way_tile = 52;
  const IVec2 last = IVec2(ceil(box.size() / tile_size)) - 1;
  each_tile(Rect::at({}, box.size()), [&](IVec2 cell, Vec2 corner) {
    if (one_way && cell.y > 0) return;
    const Vec2 drawn = max(min(corner, box.size() - tile_size), 0.f);
    const bool left = cell.x == 0, right = cell.x == last.x;
    const int tile = one_way ? first_one_way_tile + (left ? 1 : 0) + (right ? 2 : 0)
                             : open_sides(cell.y == 0, right, cell.y == last.y, left);
    draw_tile(canvas, theme, tile, box.min + drawn, {corner - drawn, min(box.size() - drawn, tile_size)});
  });
}

void draw_shuttle(Canvas& canvas, Assets& assets, const Rect& box, Color tint, float clock) {
  constexpr float end_width = 8, middle_width = 16, thickness = 8;
  const Cel cel{"devices", "platform", clock};
  const float top = box.size().y > thickness ? box.max.y - thickness : box.min.y;
  for (float x = box.min.x + end_width; x < box.max.x - end_width; x += middle_width) {
    const float width = std::min(middle_width, box.max.x - end_width - x);
    draw_cel(canvas, assets, cel, {x + 8, top}, {.tint = tint, .crop = Rect::at({-8, -8}, {width, 32})});
  }
  draw_cel(canvas, assets, cel, {box.min.x + 16, top}, {.tint = tint, .crop = {{-32, -8}, {-8, 24}}});
  draw_cel(canvas, assets, cel, {box.max.x - 16, top}, {.tint = tint, .crop = {{8, -8}, {32, 24}}});
  canvas.light({box.center().x, box.max.y + 4}, {.color = palette::cyan, .radius = 60, .intensity = 0.6f});
}

}  // namespace

void draw_terrain(Canvas& canvas, const World& world, Service<Assets> assets) {
  canvas.set_order({.layer = layer::terrain});
  world.each([&](Entity entity, const Terrain& terrain) {
    if (section_of(world) != nullptr) return;
    const TileGrid grid{world, entity, terrain.count};
    each_cell(canvas.visible(), [&](IVec2 cell) {
      if (!grid.open(cell)) draw_cel(canvas, *assets, terrain_cel(grid, cell), Vec2(cell) * tile_size);
    });
  });
  world.each([&](Entity entity, const Slab& slab) {
    const Placement pose = drawn_pose(world, entity);
    if (!canvas.visible().grown(length(slab.size) / 2 + 60).contains(pose.at)) return;
    const auto turned = canvas.scope({.at = pose.at, .angle = pose.angle});
    const Rect box = Rect::around({}, slab.size);
    const bool moves = world.has<Shuttle>(entity);
    if (!moves || slab.size.y > tile_size / 2) draw_slab(canvas, theme_of(world), box, slab.one_way);
    if (moves) draw_shuttle(canvas, *assets, box, theme_of(world).platform_tint, smooth_now(world.time()));
  });
}

}  // namespace metroidvania
