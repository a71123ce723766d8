#include "look/scenery/mechanism_brush.hpp"

namespace metroidvania {
namespace {

/// Rails and spikes stand on whichever side of them is solid.
float hazard_angle(const MechanismBrush& brush) {
  const Vec2 middle = brush.area.center(), reach = brush.area.size() / 2.f + 1.f;
  if (brush.section.area == Area::floodworks) return 0;
  if (reach.x >= reach.y)
    return brush.solid_at(middle - Vec2(0, reach.y)) && !brush.solid_at(middle + Vec2(0, reach.y)) ? pi : 0;
  return brush.solid_at(middle - Vec2(reach.x, 0)) ? pi / 2 : -pi / 2;
}

}  // namespace

void draw_hazard(const MechanismBrush& brush) {
  constexpr float lamp_spacing = 64;
  const float angle = hazard_angle(brush);
  const Vec2 size = abs(angle) == pi / 2 ? Vec2(brush.area.size().y, brush.area.size().x) : brush.area.size();
  const bool water = brush.section.area == Area::floodworks;
  const Rect box = Rect::around({}, size), seen = brush.canvas.visible().grown(lamp_spacing);
  const auto shows = [&](Vec2 at) { return seen.contains(brush.area.center() + rotated(at, angle)); };
  const auto turned = brush.canvas.scope({.at = brush.area.center(), .angle = angle});
  // What is less than a tile deep is drawn whole, standing on its base.
  const float proud = water ? 0 : std::max(tile_size - size.y, 0.f);
  each_tile(box, [&](IVec2 cell, Vec2 corner) {
    const Vec2 middle = (corner + min(corner + tile_size, box.max)) / 2.f;
    if (!shows(corner) || brush.solid_at(brush.area.center() + rotated(middle, angle))) return;
    const Cel cel{brush.theme.works, cell.y == 0 ? AssetId("hazard") : AssetId("depths"),
                  brush.clock + (water ? 0 : white_noise(cell.x, cell.y))};
    const Vec2 at = corner - Vec2(0, proud);
    draw_cel(brush.canvas, brush.assets, cel, at, {.crop = {Vec2(-8), box.max - at + Vec2(water ? 0 : 2, 0)}});
  });
  brush.canvas.set_order({.layer = layer::props, .z = -1});
  for (float x = box.min.x; x < box.max.x; x += lamp_spacing) {
    const Vec2 at{x + lamp_spacing / 2, box.min.y}, lamp{std::min(at.x, (x + box.max.x) / 2), at.y};
    if (!shows(at)) continue;
    brush.canvas.light(
        lamp,
        {.color = brush.theme.hazard_glow, .radius = 72, .intensity = 0.55f * shimmer(brush.clock, at), .glow = 0.1f});
    if (water)
      draw_cel(brush.canvas, brush.assets, {"water", "caustics", brush.clock}, at,
               {.blend = Blend::add, .crop = {Vec2(-64), box.max - at}});
  }
}

void draw_current(const MechanismBrush& brush) {
  const Vec2 flow = brush.mechanism.def.vector, way = direction(flow), size = brush.area.size();
  const Color color =
      brush.section.area == Area::floodworks ? Color("#7fd8ff") : lerp(brush.theme.glow, palette::white, 0.5f);
  const int streaks = std::min(static_cast<int>(size.x * size.y / 260) + 3, 240);
  brush.canvas.tile(brush.area, color.faded(brush.section.area == Area::floodworks ? 0.16f : 0.05f));
  for (int streak = 0; streak < streaks; ++streak) {
    const float roll = white_noise(streak, 4);
    const Vec2 gone =
        Vec2(white_noise(streak, 5), white_noise(streak, 6)) * size + flow * (brush.clock * (0.8f + 0.7f * roll));
    const Vec2 head = brush.area.min + Vec2(repeat(gone.x, size.x), repeat(gone.y, size.y));
    if (!brush.canvas.visible().contains(head) || brush.solid_at(head)) continue;
    const Vec2 tail = clamp(head - way * (5 + 10 * roll), brush.area.min, brush.area.max);
    brush.canvas.line(tail, head, 1, color.faded(0.15f + 0.35f * roll));
    for (const float side : {-2.f, 2.f}) {
      if (roll > 0.8f) brush.canvas.line(head - way * 3.f + perpendicular(way) * side, head, 1, color.faded(0.7f));
    }
  }
}

}  // namespace metroidvania
