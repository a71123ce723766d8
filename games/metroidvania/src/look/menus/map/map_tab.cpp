#include "look/menus/figures.hpp"
#include "look/menus/map/chart.hpp"
#include "look/menus/map/steering.hpp"

namespace metroidvania {
namespace {

void draw_graticule(Canvas& canvas, const Lens& lens) {
  const float pitch = lens.zoom * (lens.zoom < 1.5f ? 40.f : 20.f);
  const Vec2 origin = lens.to_screen(Vec2(0)) - lens.box.min;
  const Color color = palette::slate.faded(0.22f);
  canvas.tile(lens.box, "#0a0820");
  for (int line = 0; static_cast<float>(line) * pitch < std::max(lens.box.size().x, lens.box.size().y); ++line) {
    const Vec2 at =
        lens.box.min + Vec2(repeat(origin.x, pitch), repeat(origin.y, pitch)) + static_cast<float>(line) * pitch;
    if (at.x < lens.box.max.x) canvas.line({at.x, lens.box.min.y}, {at.x, lens.box.max.y}, 1, color);
    if (at.y < lens.box.max.y) canvas.line({lens.box.min.x, at.y}, {lens.box.max.x, at.y}, 1, color);
  }
  canvas.rect(lens.box, {.stroke = palette::slate, .stroke_width = 1.5f});
}

void draw_section_names(Canvas& canvas, const World& world, const Lens& lens) {
  const auto clipped = canvas.scope({.opacity = smoothstep(1.5f, 2.2f, lens.zoom)});
  canvas.clip(lens.box);
  for (const SectionDef& section : content_of(world).sections) {
    std::optional<Vec2> corner;
    for (const SurveyCellDef& cell : section.survey) {
      if (!has(world.resource<Run>().core.discovered_map_cells, {section.id, cell.id})) continue;
      const Vec2 at = on_atlas(section, cell.area.min);
      if (!corner || std::pair(at.y, at.x) < std::pair(corner->y, corner->x)) corner = at;
    }
    if (corner)
      canvas.text(section.name, lens.to_screen(*corner) + Vec2(6, 4),
                  lettering(12, palette::white.faded(0.85f), Align::top_left));
  }
}

void show_chart(Ui& ui, MapSteering& map, std::optional<Vec2> selected) {
  const float clock = ui.service<Preferences>().reduced_motion ? 0 : ui.time();
  ui.custom(underlay, [world = &ui.world(), chart = &ui.service<Chart>(), map = &map, selected, clock](
                          Canvas& canvas, const Rect& box) {
    const Lens lens{
        .box = box, .centre = map->centre, .zoom = map->zoom, .mark_radius = clamp(4 + 2 * map->zoom, 6, 10)};

    draw_graticule(canvas, lens);
    chart->draw(canvas, *world, lens, clock);
    draw_section_names(canvas, *world, lens);
    if (selected && box.contains(lens.to_screen(*selected))) draw_brackets(canvas, lens.to_screen(*selected), clock);
  });
}

void show_legend(Ui& ui) {
  constexpr std::array<std::pair<MarkKind, std::string_view>, 7> legend{{{MarkKind::hero, "You"},
                                                                         {MarkKind::objective, "Objective"},
                                                                         {MarkKind::errand, "Side quest"},
                                                                         {MarkKind::terminal, "Terminal"},
                                                                         {MarkKind::checkpoint, "Checkpoint"},
                                                                         {MarkKind::way_on, "Unexplored"},
                                                                         {MarkKind::blocked, "Blocked"}}};
  ui.row({.gap = 7, .justify = Justify::center}, [&] {
    for (const auto& [kind, name] : legend) {
      show_icon(ui, icon_of(kind), color_of(kind), 14);
      show_words(ui, name, {.size = 13, .color = palette::mist});
      ui.spacer(8);
    }
  });
}

void show_selection(Ui& ui, const MapMark& mark) {
  const Layout corner{
      .gap = 3, .pad = Padding(16, 12), .max_w = 360, .absolute = Absolute{Align::bottom_left, {12, -12}}};
  show_plate(ui, corner, color_of(mark.kind), [&] {
    ui.row({.gap = 8}, [&] {
      show_icon(ui, icon_of(mark.kind), color_of(mark.kind), 18);
      show_words(ui, mark.title, {.key = "mark", .size = 18, .bold = true});
    });
    show_words(ui, mark.note, {.key = "mark.note", .size = 14, .color = palette::mist});
  });
}

/// Letters run together, as they do in the engine's prompts.
std::string pan_label(const MapPanning& panning) {
  const bool letters = std::ranges::all_of(panning.keys, [](Key key) { return key_label(key).size() == 1; });
  std::string label;
  for (const Key key : panning.keys) label.append(label.empty() || letters ? "" : "/").append(key_label(key));
  return label;
}

}  // namespace

void show_map_tab(Ui& ui) {
  auto& map = ui.service<MapSteering>();
  const std::vector<MapMark> marks = marks_of(ui.world());
  ui.column({.h = Length::fill, .min_h = 120}, [&] {
    if (ui.button("", {.key = chart_key, .kind = ButtonKind::ghost, .box = underlay})) map.click(ui, marks);
    map.steer(ui, marks);
    show_chart(ui, map, map.selected >= 0 ? std::optional(marks[map.selected].at) : std::nullopt);
    if (map.selected >= 0) show_selection(ui, marks[map.selected]);
  });
  if (!is_cramped(ui)) show_legend(ui);
}

void show_map_hints(Ui& ui) {
  const int selected = ui.service<MapSteering>().selected;
  const bool travels = selected >= 0 && journey_to(ui.world(), marks_of(ui.world())[selected]) >= 0;
  const MapPanning panning(ui.service<Devices>().bindings());
  show_menu_hint(ui, pan_label(panning), panning.right_stick ? "R stick" : "L stick", "Pan");
  if (selected < 0) show_menu_hint(ui, "Arrows", "D-pad", "Select");
  if (selected >= 0) show_menu_hint(ui, "Enter", "A", travels ? "Travel" : "Pin");
  show_menu_hint(ui, panning.takes("Z") || panning.takes("X") ? "Wheel" : "Z X", "LT RT", "Zoom");
  show_menu_hint(ui, panning.takes("C") ? "" : "C", "X", "You");
  show_menu_hint(ui, panning.takes("V") ? "" : "V", "Y", "Goal");
  if (!is_cramped(ui))
    show_menu_hint(ui, panning.takes("Q") || panning.takes("E") ? "PgUp PgDn" : "Q E", "LB RB", "Tabs");
  show_menu_hint(ui, "Esc", "B", selected >= 0 ? "Clear" : "Back");
}

}  // namespace metroidvania
