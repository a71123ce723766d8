#include "look/menus/hud/bulletins.hpp"
#include "look/menus/menus.hpp"
#include "look/menus/slots.hpp"

namespace metroidvania {
namespace {

/// A carrier wave that dies to a flat line behind the name.
void draw_dying_wave(Canvas& canvas, float half_width, float clock) {
  constexpr int steps = 150;
  std::array<Vec2, steps + 1> points{};
  for (int step = 0; step <= steps; ++step) {
    const float along = static_cast<float>(step) / steps;
    const float life = smoothstep(0, 0.08f, along) * (1 - smoothstep(0.1f, 0.42f, along));
    const float wave = sin(along * 130 - clock * 5) * (0.55f + 0.45f * sin(along * 37 + clock * 1.7f));
    points[step] = {lerp(-half_width, half_width, along), 15 * life * wave};
  }
  canvas.polyline(points, 2.2f, {.fill = palette::cyan});
  canvas.circle(points.back(), 9, {.fill = palette::crimson.faded(0.6f), .softness = 7, .blend = Blend::add});
  canvas.circle(points.back(), 4, palette::crimson.faded(0.65f + 0.35f * sin(clock * 3)));
}

/// Drawn 620 wide and 170 high, about its middle. Now and then the jamming tears it into bands.
void draw_logo(Canvas& canvas, float clock) {
  constexpr int bands = 7;
  constexpr Vec2 middle{0, -26};
  const int beat = static_cast<int>(clock * 12);
  const bool jammed = beat % 41 > 37;
  TextStyle style{
      .size = 104, .color = palette::pink.faded(0.5f), .weight = Weight::bold, .softness = 18, .spacing = 0.07f};
  canvas.text("DEAD AIR", middle, style);
  style.softness = 0;
  for (int band = 0; band < bands; ++band) {
    const float top = middle.y - 45 + 13 * static_cast<float>(band);
    const float torn = jammed ? 26 * (white_noise(beat, band) - 0.5f) : band == 4 ? 5 : 0;
    const auto cut = canvas.scope();
    canvas.clip({{-400, top}, {400, top + (band > 2 ? 11 : 13)}});
    const Color face = lerp(palette::white, palette::cyan, std::max(static_cast<float>(band) - 2, 0.f) / 6);
    for (const auto& [aside, color] :
         {std::pair(-4.f, palette::pink), std::pair(4.f, palette::blue), std::pair(0.f, face)}) {
      style.color = color;
      canvas.text("DEAD AIR", middle + Vec2(torn + aside, 0), style);
    }
  }
  const auto under = canvas.scope({.at = {0, 44}});
  draw_dying_wave(canvas, 290, clock);
  canvas.text("THE CITY HAS GONE QUIET", {280, 22},
              {.size = 15, .color = palette::mist, .align = Align::right, .weight = Weight::bold, .spacing = 0.3f});
}

void show_title_commands(Ui& ui) {
  const std::vector<SlotInfo>& slots = ui.service<SlotDesk>().listed;
  const auto newest = std::ranges::find(slots, true, &SlotInfo::loadable);
  if (newest != slots.end() && show_command(ui, "Continue", {.accent = palette::pink})) {
    ui.service<SlotDesk>().to_load = newest->name;
  }
  if (show_command(ui, "New game", {.accent = palette::pink})) {
    const auto begin = taps("onward");
    if (slot_named(ui, auto_slot) == nullptr) {
      begin(ui);
    } else {
      confirm(ui, "A new game replaces the autosave.", "Begin", begin);
    }
  }
  if (show_command(ui, "Settings", {.accent = palette::pink})) open_settings(ui);
  if (can_quit(ui) && show_command(ui, "Quit", {.accent = palette::pink})) quit_game(ui);
}

}  // namespace

void show_title(Ui& ui) {
  const bool cramped = is_cramped(ui);
  const float clock = ui.service<Preferences>().reduced_motion ? 0 : ui.time();

  ui.column({.gap = cramped ? 2.f : 18.f, .align = Across::center, .justify = Justify::center, .h = Length::fill}, [&] {
    ui.custom({.w = Length::fill, .h = cramped ? 84.f : 200.f}, [clock](Canvas& canvas, const Rect& box) {
      const auto placed = canvas.scope({.at = box.center(), .scale = std::min(box.size().y / 170, box.size().x / 620)});
      draw_logo(canvas, clock);
    });
    ui.row({.gap = 22, .align = Across::start, .w = 700}, [&] {
      ui.column({.gap = cramped ? 6.f : 9.f, .w = 220}, [&] { show_title_commands(ui); });
      ui.column({.gap = cramped ? 6.f : 9.f, .w = Length::fill}, [&] { show_slots_to_load(ui, false); });
    });
    ui.row({.gap = 20, .min_h = 26}, [&] {
      if (!show_status(ui)) show_menu_hint(ui, "Enter", "A", "Choose");
    });
  });
}

}  // namespace metroidvania
