#include "look/menus/map/chart.hpp"

#include "look/menus/figures.hpp"

namespace metroidvania {
namespace {

/// One that is out of sight waits at the edge, on the line from the middle toward it.
Vec2 kept_in_sight(const Lens& lens, Vec2 at) {
  const Vec2 away = at - lens.box.center(), room = max(lens.box.size() / 2.f - (lens.mark_radius + 4), Vec2(1));
  return lens.box.center() + away / std::max({abs(away.x) / room.x, abs(away.y) / room.y, 1.f});
}

void draw_mark(Canvas& canvas, const MapMark& mark, const Lens& lens, float clock) {
  const Color color = color_of(mark.kind);
  Vec2 at = lens.to_screen(mark.at);
  if (mark.far_end) {
    // Each end draws its half.
    canvas.line(at, lerp(at, lens.to_screen(*mark.far_end), 0.5f), 1.5f, {.fill = color.faded(0.45f), .dash = {4, 5}});
    return canvas.circle(at, 0.28f * lens.mark_radius, color);
  }
  const bool calls = mark.kind >= MarkKind::objective;
  if (calls) at = kept_in_sight(lens, at);
  if (!lens.box.grown(lens.mark_radius).contains(at)) return;
  const float radius = lens.mark_radius * (mark.kind == MarkKind::hero ? 0.7f : calls ? 1.15f : 0.85f);
  if (calls) {
    const float ripple = repeat(clock * 0.8f, 1);
    canvas.ring(at, radius * (1 + 1.4f * ripple), 1.6f, color.faded(1 - ripple));
  }
  canvas.circle(at, 1.25f * radius, {.fill = palette::ink.faded(0.8f), .softness = 2});
  const auto turned = canvas.scope({.at = at, .angle = atan2(mark.heading.y, mark.heading.x)});
  draw_icon(canvas, icon_of(mark.kind), {}, radius, color);
}

}  // namespace

void Chart::draw_cells(Canvas& canvas, const World& world, const Lens& lens) {
  const Blob<Content>& content = world.resource<SharedContent>().one;
  if (content.size() == 0) return;
  if (outlined_.size() == 0 || &std::as_const(outlined_)[0] != &content[0]) {
    outlined_ = content;
    outlines_.clear();
  }
  std::vector<std::pair<const CellOutline*, const SectionDef*>> seen;
  for (const InMap& known : world.resource<Run>().core.discovered_map_cells) {
    const SectionDef* section = find_id(content[0].sections, known.section);
    const SurveyCellDef* cell = section != nullptr ? find_id(section->survey, known.id) : nullptr;
    if (cell == nullptr) continue;
    if (!outlines_.contains(cell)) outlines_[cell] = outline_of(*section, *cell);
    if (lens.to_screen(outlines_[cell].area).overlaps(lens.box)) seen.emplace_back(&outlines_[cell], section);
  }
  const SectionDef* present = section_of(world);
  for (const auto& [outline, section] : seen) {
    const Color color = name_of(section->area).color;
    canvas.tile(lens.to_screen(outline->area), lerp(palette::ink, color, 0.07f));
    const Color air = lerp(palette::night, color, section == present ? 0.3f : 0.18f);
    for (const Rect& open : outline->open) canvas.tile(lens.to_screen(open), air);
  }
  const float width = clamp(0.45f * lens.zoom, 1, 2.2f);
  for (const auto& [outline, section] : seen) {
    const Color color = name_of(section->area).color;
    const Color pale = lerp(palette::night, color, 0.65f);
    for (const auto& [from, to] : outline->ledges) canvas.line(lens.to_screen(from), lens.to_screen(to), width, pale);
    for (const auto& [from, to] : outline->walls) canvas.line(lens.to_screen(from), lens.to_screen(to), width, color);
  }
}

void Chart::draw(Canvas& canvas, const World& world, const Lens& lens, float clock) {
  const auto clipped = canvas.scope();
  canvas.clip(lens.box);
  draw_cells(canvas, world, lens);
  for (const MapMark& mark : marks_of(world)) draw_mark(canvas, mark, lens, clock);
  if (!pin) return;
  const Vec2 tip = lens.to_screen(*pin) - Vec2(0, 1.7f * lens.mark_radius);
  draw_icon(canvas, Icon::pin, kept_in_sight(lens, tip), lens.mark_radius, palette::gold);
}

void draw_brackets(Canvas& canvas, Vec2 middle, float clock) {
  const float reach = 16 + 1.5f * sin(clock * 5);
  for (const Vec2 way : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
    const Vec2 corner = middle + way * reach;
    const std::array<Vec2, 3> points{corner - Vec2(8 * way.x, 0), corner, corner - Vec2(0, 8 * way.y)};
    canvas.polyline(points, 2.4f, {.fill = palette::gold});
  }
}

}  // namespace metroidvania
