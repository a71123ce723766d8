#include "look/scenery/scenery.hpp"
#include "look/scenery/theme.hpp"

namespace metroidvania {
namespace {

struct ShownSection {
  Id id;
};

/// Into the section from the edge that an exit lies on, or zero for one that lies on none.
Vec2 way_in(const Rect& bounds, const Rect& exit) {
  const Vec2 before = exit.min - bounds.min, after = bounds.max - exit.max;
  const float across = std::min(before.x, after.x), down = std::min(before.y, after.y);
  if (std::min(across, down) > 2 * tile_size) return {};
  return across <= down ? Vec2(before.x < after.x ? 1 : -1, 0) : Vec2(0, before.y < after.y ? 1 : -1);
}

}  // namespace

void show_section(View& view, const World& world) {
  const SectionDef* section = section_of(world);
  const Theme& theme = theme_of(world);
  view.each([&](Camera2D& camera) { camera.ambient = theme.ambient; });
  const Id id = section != nullptr ? section->id : Id();
  if (std::exchange(view.resource<ShownSection>().id, id) == id) return;
  view.each<With<Tilemap>>([&](Entity layer) { view.despawn(layer); });
  if (section == nullptr) return;
  const AssetId map(id.view());
  view.spawn(Transform{},
             Tilemap{.map = map, .only = "facade", .tint = theme.facade_tint, .layer = layer::props, .z = -2});
  view.spawn(Transform{}, Tilemap{.map = map, .only = "structure", .layer = layer::terrain});
  view.spawn(Transform{}, Tilemap{.map = map, .only = "decor", .layer = layer::terrain, .z = 1});
}

void draw_exits(Canvas& canvas, const World& world, Service<Assets> assets) {
  constexpr float reach = 44;
  const SectionDef* section = section_of(world);
  if (section == nullptr) return;
  const Color glow = lerp(theme_of(world).glow, palette::white, 0.35f);
  canvas.set_order({.layer = layer::props, .z = 1});
  for (const ExitDef& exit : section->exits) {
    if (exit.secret || !canvas.visible().grown(2 * reach).overlaps(exit.area)) continue;
    const Vec2 way = way_in(section->bounds(), exit.area);
    canvas.light(exit.area.center(), {.color = glow, .radius = 2 * reach, .intensity = 0.4f});
    if (way == Vec2(0)) {
      draw_cel(canvas, *assets, {"devices", "door", smooth_now(world.time())}, {exit.area.center().x, exit.area.max.y});
      continue;
    }
    const Rect spill{exit.area.min + min(way * reach, 0.f), exit.area.max + max(way * reach, 0.f)};
    canvas.rect(spill, {.fill = glow.faded(0.26f * shimmer(smooth_now(world.time()), {})),
                        .gradient = Gradient::along(way, glow.faded(0)),
                        .blend = Blend::add});
  }
}

void draw_beyond(Canvas& canvas, const World& world) {
  const SectionDef* section = section_of(world);
  if (section == nullptr) return;
  const Rect seen = canvas.visible(), inside = section->bounds();
  canvas.set_order({.layer = layer::effects, .z = 1});
  for (const Rect& side : {Rect{seen.min, {inside.min.x, seen.max.y}}, Rect{{inside.max.x, seen.min.y}, seen.max},
                           Rect{seen.min, {seen.max.x, inside.min.y}}, Rect{{seen.min.x, inside.max.y}, seen.max}}) {
    if (side.size().x > 0 && side.size().y > 0) canvas.tile(side, palette::ink);
  }
}

}  // namespace metroidvania
