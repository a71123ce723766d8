#include <algorithm>

#include "look/cast/effects.hpp"
#include "look/cast/figures.hpp"
#include "look/menus/menus.hpp"

namespace dungeon {
namespace {

/// The hero's fall plays out before the card covers it.
constexpr float defeat_delay = 0.9f;

void draw_victors(Canvas& canvas, float clock, int heroes) {
  draw_rays(canvas, {0, -10}, 66, clock * 0.4f, palette::gold.faded(0.6f));
  for (int seat = heroes - 1; seat >= 0; --seat) {
    const auto placed = canvas.scope({.at = {44.f * seat - 22.f * (heroes - 1), 0}});
    draw_shadow(canvas, {0, hero_feet}, 15);
    const auto hopping = canvas.scope({.at = {0, -5 * std::abs(sin(clock * 5 + seat))}});
    draw_hero(canvas, {.clock = clock}, {.seat = seat, .weapon = Weapon::knife, .mood = Mood::cheering});
    const auto crowned = canvas.scope({.at = {0, -23}, .angle = -0.12f, .scale = 0.8f});
    draw_crown(canvas);
  }
}

void draw_grave(Canvas& canvas, float clock) {
  draw_glow(canvas, {0, -8}, 52, palette::blood.faded(0.3f));
  canvas.rounded_rect({{-15, -28}, {15, 22}}, 14, modeled("#8f8cb5"));
  canvas.line({0, -18}, {0, -2}, 2.6f, palette::iron);
  canvas.line({-5, -13}, {5, -13}, 2.6f, palette::iron);
  const float flutter = 2 * sin(clock * 4);
  canvas.polygon(
      {{13, 1}, {22, flutter}, {32, 2 - flutter}, {28, 5 - flutter}, {31, 9 - flutter}, {21, 6 + flutter}, {13, 6}},
      outlined(palette::blood, 1.5f));
  canvas.line({-14, 3.5f}, {14, 3.5f}, 5, outlined(palette::blood, 1.5f));
  canvas.rounded_rect({{-26, 12}, {26, 23}}, 5.5f, modeled(palette::moss));
  const auto planted = canvas.scope({.at = {-24, -3}, .angle = 1.35f, .scale = 0.8f});
  draw_knife(canvas, false);
}

void show_tally(Ui& ui, const Run& run) {
  const auto& rooms = ui.world().resource<Floor>().rooms;
  ui.grid(4, {.gap = 8}, [&] {
    show_figure(ui, "TIME", time_taken(ui.world(), run.steps), run.quickest);
    show_figure(ui, "ROOMS", fmt::format("{}/{}", std::ranges::count(rooms, true, &Room::visited), rooms.size()));
    show_figure(ui, "SLAIN", std::to_string(run.kills), run.deadliest);
    show_figure(ui, "RELICS",
                fmt::format("{}/{}", std::ranges::count(rooms, true, &Room::looted),
                            std::ranges::count(rooms, RoomKind::treasure, &Room::kind)));
  });
  if (!run.quickest && !run.deadliest) return;
  ui.label(fmt::format("New record: {}{}{}", run.quickest ? "best time" : "",
                       run.quickest && run.deadliest ? " and " : "", run.deadliest ? "most slain" : ""),
           {.key = "new_record", .size = 18, .color = Role::accent, .bold = true, .align = Across::center});
}

}  // namespace

bool is_ending_shown(const World& world) {
  const Phase phase = world.resource<Run>().phase;
  const float since = staging_of(world.view()).since_phase;
  return phase == Phase::won ? since > boss_death_seconds + 0.4f : phase == Phase::lost && since > defeat_delay;
}

void ending_menu(Ui& ui) {
  const Run& run = ui.world().resource<Run>();
  const bool won = run.phase == Phase::won;
  const float clock = staging_of(ui.world().view()).clock;
  const int heroes = ui.world().query<const Hero>().count();
  ui.backdrop();
  ui.panel({.gap = 10, .w = ui.size().y < 560 ? 600.f : 500.f}, [&] {
    ui.custom({.h = ui.size().y < 560 ? 64 : 132}, [won, clock, heroes](Canvas& canvas, const Rect& box) {
      const auto placed = canvas.scope({.at = box.center() + Vec2(0, box.size().y / 10), .scale = box.size().y / 56});
      won ? draw_victors(canvas, clock, heroes) : draw_grave(canvas, clock);
    });
    ui.label(won ? "VICTORY" : "YOU FELL", {.size = 46,
                                            .color = won ? palette::gold : palette::blood,
                                            .bold = true,
                                            .align = Across::center,
                                            .outline = true});
    ui.label(won ? "The Cinder King is ash, and his crown is yours." : "The keep shifts its halls for the next fool.",
             {.size = 16, .color = Role::dim, .align = Across::center});
    show_tally(ui, run);
    ui.grid(ui.portrait() ? 1 : 2, [&] {
      if (ui.button("Play again", {.kind = ButtonKind::primary, .hotkey = "R"})) ui.tap("restart");
      if (ui.button("Back to title")) ui.tap("to_title");
    });
  });
}

}  // namespace dungeon
