#include "look/scenery/mechanism_brush.hpp"
#include "look/scenery/scenery.hpp"

namespace metroidvania {
namespace {

void draw_flicker(const MechanismBrush& brush, int steps_left) {
  constexpr int warning_steps = 36;
  const Rect deck{brush.area.min, {brush.area.max.x, brush.area.min.y + 7}};
  const bool on = brush.mechanism.on, soon = steps_left < warning_steps;
  const Color warning = steps_left / 6 % 2 == 0 ? Color("#ff5060") : Color("#ffb0b0a0");
  const Color ghost = palette::white.faded(soon ? lerp(0.4f, 0.1f, 1.f * steps_left / warning_steps) : 0.1f);
  brush.fill(brush.cel("flicker"), deck, {}, on ? Color() : ghost);
  if (on && soon) brush.canvas.tile(deck, warning.faded(0.75f));
  for (const float x : {deck.min.x, deck.max.x - 3}) {
    brush.canvas.tile(Rect::at({x, deck.min.y}, {3, 8}), palette::slate);
    brush.canvas.tile(Rect::at({x + 1, deck.min.y + 1}, {1, 3}), on ? palette::white : palette::mist);
  }
  if (on)
    brush.canvas.light(deck.center(),
                       {.color = soon ? palette::alarm : brush.theme.glow, .radius = 56, .intensity = 0.5f});
}

/// A gate or a shutter slides along its length, into the wall.
void draw_barrier(const MechanismBrush& brush) {
  const bool is_gate = brush.mechanism.def.kind == MechanismKind::gate, on = brush.mechanism.on;
  const float moved = brush.settled(on ? 0.15f : 0.6f), shut = on ? moved : 1 - moved;
  const bool upright = brush.area.size().y >= brush.area.size().x;
  const Vec2 size = upright ? brush.area.size() : Vec2(brush.area.size().y, brush.area.size().x);
  const auto turned = brush.canvas.scope({.at = brush.area.center(), .angle = upright ? 0 : -pi / 2});
  const Rect frame = Rect::around({}, size);
  const Vec2 lifted{0, std::round(size.y * (shut - 1))};
  if (shut > 0) brush.fill(brush.cel(is_gate ? AssetId("gate") : AssetId("shutter")), frame, lifted);
  if (is_gate && shut > 0.65f) {
    const auto level = brush.canvas.scope({.at = lifted, .angle = upright ? 0 : pi / 2});
    draw_cel(brush.canvas, brush.assets, brush.cel("lock"), {});
  }
  brush.fill(brush.cel("lintel"), Rect::at(frame.min, {size.x, 4}));
  if (on) brush.canvas.light({}, {.color = is_gate ? palette::amber : palette::alarm, .radius = 64, .intensity = 0.5f});
}

void draw_breakable(const MechanismBrush& brush) {
  if (!brush.mechanism.on) return;
  brush.canvas.set_order({.layer = layer::terrain, .z = 2});
  each_tile(brush.area, [&](IVec2 cell, Vec2 corner) {
    int open = 0, bit = 1;
    for (const Vec2 side : {Vec2(0, -1), Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0)}) {
      const Vec2 beside = corner + (side + 0.5f) * tile_size;
      open += brush.area.contains(beside) || brush.solid_at(beside) ? 0 : bit;
      bit *= 2;
    }
    const Rect part{{}, min(brush.area.max - corner, tile_size)};
    draw_tile(brush.canvas, brush.theme, open, corner, part);
    draw_cel(brush.canvas, brush.assets, {brush.theme.works, "cracks", 0, (cell.x + cell.y) % 2}, corner,
             {.crop = part});
  });
}

void draw_spring(const MechanismBrush& brush) {
  const float thrown = brush.settled(0.3f), left = brush.area.min.x, right = brush.area.max.x;
  const Vec2 top{brush.area.center().x, brush.area.max.y - 12};
  const Cel cel{brush.theme.works, "spring", 0, thrown < 1 ? 0.25f + 0.75f * thrown : 0};
  for (float x = left; x < right; x += tile_size)
    draw_cel(brush.canvas, brush.assets, cel, {x, brush.area.max.y - tile_size},
             {.crop = {Vec2(-16), {right - x, 16}}});
  const Vec2 way = direction(brush.mechanism.def.vector);
  for (const float lag : {0.f, 0.5f}) {
    const float share = repeat(brush.clock + lag, 1);
    const Vec2 tip = top + way * (8 + 18 * share);
    for (const float side : {-5.f, 5.f})
      brush.canvas.line(tip - way * 4.f + perpendicular(way) * side, tip, 1, palette::white.faded(0.7f * (1 - share)));
  }
  brush.canvas.light(top, {.color = brush.theme.glow, .radius = 48, .intensity = 0.5f});
}

void draw_lever(const MechanismBrush& brush) {
  const Vec2 feet{brush.area.center().x, brush.area.max.y};
  const bool on = brush.mechanism.on;
  draw_cel(brush.canvas, brush.assets, {brush.theme.works, "lever", 0, on ? brush.settled(0.25f) : 0}, feet);
  brush.canvas.light(feet - Vec2(0, 14),
                     {.color = on ? palette::lime : palette::alarm, .radius = 48, .intensity = 0.5f, .glow = 0.12f});
}

}  // namespace

void draw_mechanisms(Canvas& canvas, const World& world, Service<Assets> assets) {
  const SectionDef* section = section_of(world);
  if (section == nullptr) return;
  world.each([&](const Mechanism& mechanism) {
    if (!canvas.visible().grown(72).overlaps(mechanism.def.area)) return;
    const MechanismBrush brush{canvas, *assets, *section, theme_of(world), mechanism, smooth_now(world.time())};
    canvas.set_order({.layer = layer::fixtures, .z = -1});
    switch (mechanism.def.kind) {
      case MechanismKind::flicker:
        return draw_flicker(brush, steps_to_flicker(world, mechanism.def));
      case MechanismKind::gate:
      case MechanismKind::shutter:
        return draw_barrier(brush);
      case MechanismKind::lever:
        return draw_lever(brush);
      case MechanismKind::breakable:
        return draw_breakable(brush);
      case MechanismKind::hazard:
        return draw_hazard(brush);
      case MechanismKind::current:
        return draw_current(brush);
      case MechanismKind::spring:
        return draw_spring(brush);
      case MechanismKind::platform:
        return;
    }
  });
}

}  // namespace metroidvania
