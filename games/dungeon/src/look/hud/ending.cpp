#include <algorithm>

#include "look/cast/effects.hpp"
#include "look/cast/figures.hpp"
#include "look/hud/hud.hpp"

namespace dungeon {
namespace {

/// The hero's fall plays out before the card covers it.
constexpr float defeat_delay = 0.9f;

void draw_victor(Canvas& canvas, float clock) {
  draw_rays(canvas, {0, -10}, 66, clock * 0.4f, palette::gold.faded(0.6f));
  draw_shadow(canvas, {0, hero_feet}, 15);
  const auto hopping = canvas.scope({.at = {0, -5 * std::abs(sin(clock * 5))}});
  draw_hero(canvas, {.clock = clock}, {.weapon = Weapon::knife, .mood = Mood::cheering});
  const auto crowned = canvas.scope({.at = {0, -23}, .angle = -0.12f, .scale = 0.8f});
  draw_crown(canvas);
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

void draw_tally(Canvas& canvas, const World& world) {
  const Run& run = world.resource<Run>();
  const auto& rooms = world.resource<Floor>().rooms;
  const int seconds = static_cast<int>(run.steps * world.time().dt);
  const std::array<std::pair<std::string_view, std::string>, 4> figures{{
      {"TIME", fmt::format("{}:{:02}", seconds / 60, seconds % 60)},
      {"ROOMS", fmt::format("{}/{}", std::ranges::count(rooms, true, &Room::visited), rooms.size())},
      {"SLAIN", fmt::format("{}", run.kills)},
      {"RELICS", fmt::format("{}/{}", std::ranges::count(rooms, true, &Room::looted),
                             std::ranges::count(rooms, RoomKind::treasure, &Room::kind))},
  }};
  float x = -153;
  for (const auto& [label, value] : figures) {
    canvas.rounded_rect(Rect::around({x, 0}, {94, 62}), 7, palette::night);
    canvas.text(value, {x, -8}, {.size = 23, .color = palette::paper, .weight = Weight::bold});
    canvas.text(label, {x, 17}, label_style(10, palette::muted));
    x += 102;
  }
}

}  // namespace

void draw_ending(Overlay& overlay, const World& world, const View& view, const Prompts& prompts) {
  const Phase phase = world.resource<Run>().phase;
  if (phase != Phase::won && phase != Phase::lost) return;
  const bool won = phase == Phase::won;
  const Staging& staging = staging_of(view);
  const float shown = staging.since_phase - (won ? boss_death_seconds + 0.4f : defeat_delay);
  if (shown < 0) return;

  overlay.tile(overlay.visible(), palette::night.faded(0.66f * ease_out(shown * 2)));
  const auto card = overlay.scope({.at = overlay.visible().center() + Vec2(0, 30),
                                   .scale = lerp(0.7f, 1, ease_pop(shown * 3.5f)),
                                   .opacity = shown * 7});
  const Color accent = won ? palette::gold : palette::blood;
  draw_panel(overlay, {{-228, -130}, {228, 170}}, accent);
  {
    const auto portrait = overlay.scope({.at = {0, won ? -144 : -160}, .scale = 2.5f});
    won ? draw_victor(overlay, staging.clock) : draw_grave(overlay, staging.clock);
  }
  TextStyle heading{.size = 52,
                    .color = shade(accent, -0.5f),
                    .weight = Weight::bold,
                    .outline = palette::ink,
                    .outline_width = 5,
                    .spacing = 0.04f};
  const std::string_view verdict = won ? "VICTORY" : "YOU FELL";
  overlay.text(verdict, {0, -52}, heading);
  heading.color = accent;
  heading.outline_width = 0;
  overlay.text(verdict, {0, -56}, heading);
  overlay.text(
      won ? "The Cinder King is ash, and his crown is yours." : "The keep has rearranged itself for the next fool.",
      {0, -8}, {.size = 15, .color = palette::muted});
  {
    const auto row = overlay.scope({.at = {0, 52}});
    draw_tally(overlay, world);
  }
  draw_prompt(overlay, {0, 126}, prompts.of("restart"), won ? "Raid a new floor" : "Try a new floor");
}

}  // namespace dungeon
