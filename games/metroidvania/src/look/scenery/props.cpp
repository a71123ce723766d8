#include <span>

#include "look/scenery/scenery.hpp"
#include "look/scenery/tile_grid.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/gyms/gyms.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

struct Prop {
  AssetId clip;
  /// The tiles of level ground that it needs to each side, and of air above.
  IVec2 room;
  Color light = transparent;
  Vec2 bulb{};
};

const std::array<Prop, 7> landmarks{{{"stall", {3, 5}, palette::amber, {0, -38}},
                                     {"lamp", {1, 5}, palette::gold, {16, -66}},
                                     {"script_sign", {1, 7}, palette::pink, {0, -76}},
                                     {"shop", {3, 6}, palette::cyan, {-8, -60}},
                                     {"noodle_sign", {1, 6}, palette::amber, {0, -74}},
                                     {"lamp", {1, 5}, palette::gold, {16, -66}},
                                     {"signal_sign", {2, 6}, palette::cyan, {0, -72}}}};

const std::array<Prop, 7> clutter{{{"railing", {2, 2}},
                                   {"vending_machine", {1, 3}, palette::blue, {0, -22}},
                                   {"bins", {1, 3}},
                                   {"cooler", {1, 2}},
                                   {"railing", {2, 2}},
                                   {"dish", {1, 3}},
                                   {"crates", {1, 3}}}};

bool has_room(const TileGrid& grid, IVec2 ground, IVec2 room) {
  for (int x = -room.x; x <= room.x; ++x) {
    for (int y = -room.y; y <= 0; ++y) {
      if (grid.at(ground + IVec2(x, y)) != (y == 0 ? TileShape::solid : TileShape::empty)) return false;
    }
  }
  return true;
}

bool crowds_a_fixture(const World& world, const Rect& box) {
  bool crowds = false;
  const auto keep_clear = [&](Vec2 middle, Vec2 size) { crowds = crowds || box.overlaps(Rect::around(middle, size)); };
  world.each<With<Sign>>([&](const Transform& transform) { keep_clear(transform.xy(), {110, 24}); });
  world.each<With<Terminal>>([&](const Transform& transform) { keep_clear(transform.xy(), Vec2(8)); });
  world.each<With<Door>>([&](const Transform& transform) { keep_clear(transform.xy(), Vec2(24)); });
  world.each([&](const Transform& transform, const Spawner& spawner) {
    if (spawner.kind == EnemyKind::coil || spawner.kind == EnemyKind::turret) keep_clear(transform.xy(), Vec2(16));
  });
  world.each([&](Entity entity, const Terrain& terrain) {
    if (!terrain.one_way) return;
    each_cell(box.grown(-1), [&](IVec2 cell) { crowds = crowds || tile_at(world, entity, cell) != TileShape::empty; });
  });
  return crowds;
}

/// The first, from that place in the list, for which there is room.
const Prop* prop_for(const TileGrid& grid, IVec2 ground, std::span<const Prop> choices, int first) {
  const Vec2 feet = (Vec2(ground) + Vec2(0.5f, 0)) * tile_size;
  for (std::size_t tried = 0; tried < 3; ++tried) {
    const Prop& prop = choices[(first + tried) % choices.size()];
    const Rect box = box_on(feet, Vec2(2 * prop.room.x + 1, prop.room.y) * tile_size);
    if (has_room(grid, ground, prop.room) && !crowds_a_fixture(grid.world, box)) return &prop;
  }
  return nullptr;
}

}  // namespace

void draw_props(Canvas& canvas, const World& world, Service<Assets> assets) {
  constexpr int plot_width = 10, landmark_column = 3, clutter_column = 8;
  if (!world.resource<Section>().id.empty()) return;
  canvas.set_order({.layer = layer::props});
  world.each([&](Entity entity, const Terrain& terrain) {
    const TileGrid grid{world, entity, terrain.count};
    each_cell(canvas.visible().grown(8 * tile_size), [&](IVec2 cell) {
      const int column = cell.x % plot_width, plot = cell.x / plot_width + std::abs(cell.y + terrain.count.x);
      if ((column != landmark_column && column != clutter_column) || !has_room(grid, cell, {0, 1})) return;
      const Prop* prop = prop_for(grid, cell, column == landmark_column ? landmarks : clutter, plot);
      if (prop == nullptr) return;
      const Vec2 feet = (Vec2(cell) + Vec2(0.5f, 0)) * tile_size;
      draw_cel(canvas, *assets, {"props", prop->clip, smooth_now(world.time()) + 3 * white_noise(plot, 0)}, feet,
               {.tint = "#d0cce8"});
      if (prop->light.a > 0)
        canvas.light(feet + prop->bulb, {.color = prop->light, .radius = 100, .intensity = 0.42f, .glow = 0.1f});
    });
  });
}

}  // namespace metroidvania
