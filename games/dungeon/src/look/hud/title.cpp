#include "look/cast/figures.hpp"
#include "look/hud/hud.hpp"
#include "look/scenery/scenery.hpp"
#include "rules/party/party.hpp"

namespace dungeon {
namespace {

/// The title is the door of the boss's lair, seen close up.
constexpr float title_zoom = 2.2f;
constexpr float title_floor_line = 352;

void draw_title_scenery(Canvas& canvas, float clock) {
  const Vec2 door{room_inside.center().x, room_inside.min.y};
  const auto zoomed =
      canvas.scope({.at = Vec2(screen_size.x / 2, title_floor_line) - door * title_zoom, .scale = title_zoom});
  draw_room(canvas,
            {.theme = theme_of(RoomKind::normal, 0), .doors = {RoomKind::boss}, .random = Random(4), .clock = clock});
}

void draw_title_cast(Canvas& canvas, float clock, bool party) {
  const auto stand = [&](Vec2 at, float feet, float shadow, const auto& draw) {
    const auto placed = canvas.scope({.at = at, .scale = title_zoom});
    draw_shadow(canvas, {0, feet}, shadow);
    draw();
  };
  const MonsterPose roaring{.wind_up = hump(repeat(clock, 4.5f) - 2.5f)};
  stand({624, 418}, 25, 36, [&] { draw_king(canvas, {.gaze = {-1, 0.2f}, .clock = clock + 1}, roaring); });
  stand({786, 462}, 16, 18, [&] { draw_golem(canvas, {.gaze = {-1, 0}, .clock = clock + 2}, roaring); });
  stand({440, 424}, 28, 12, [&] { draw_bat(canvas, {.gaze = {-1, 0.3f}, .clock = clock + 0.4f}, {}); });
  if (party) {
    stand({104, 462}, hero_feet * 1.25f, 17, [&] {
      const auto larger = canvas.scope({.scale = 1.25f});
      draw_hero(canvas, {.gaze = {1, 0}, .clock = clock + 1.7f, .aim = Side::right},
                {.seat = 1, .weapon = Weapon::knife});
    });
  }
  stand({216, 446}, hero_feet * 1.25f, 17, [&] {
    const auto larger = canvas.scope({.scale = 1.25f});
    draw_hero(canvas, {.gaze = {1, 0}, .clock = clock + 0.5f, .aim = Side::right}, {});
  });
}

void draw_logo(Canvas& canvas, float clock) {
  const auto placed = canvas.scope({.at = {screen_size.x / 2, 104 + 3 * sin(clock * 1.5f)}});
  canvas.ellipse({}, {290, 44}, {.fill = palette::flame.faded(0.2f), .softness = 44, .blend = Blend::add});
  const auto letters = [&](float drop, Color color, float outline) {
    canvas.text("CINDER KEEP", {0, drop},
                {.size = 88,
                 .color = color,
                 .weight = Weight::bold,
                 .outline = palette::ink,
                 .outline_width = outline,
                 .spacing = 0.02f});
  };
  letters(9, "#8f1f3c", 7);
  letters(0, palette::ink, 7);
  letters(6, "#c9332f", 0);
  letters(3, palette::flame, 0);
  letters(-1.5f, palette::paper, 0);
  letters(0, palette::gold, 0);
  canvas.text("FIND THE RELICS.  BREAK THE CROWN.", {0, 70}, label_style(15, palette::muted));
}

void draw_rising_cinders(Canvas& canvas, float clock) {
  Random random(1);
  for (int cinder = 0; cinder < 36; ++cinder) {
    const float x = random.between(0, screen_size.x);
    const float size = random.between(1.2f, 2.8f);
    const float rise = repeat(clock * size * 0.045f + random.next(), 1);
    canvas.circle({x + 16 * sin(clock + cinder), lerp(540, 0, rise)}, size, palette::flame.faded(hump(rise) * 0.9f));
  }
}

}  // namespace

void draw_title_art(Overlay& overlay, const Rect& window, float clock, bool party) {
  draw_title_scenery(overlay, clock);
  overlay.rect({{window.min.x, 440}, {window.max.x, 561}}, fading(palette::night, {0, -1}));
  overlay.tile({{window.min.x, 560}, window.max}, palette::night);
  draw_title_cast(overlay, clock, party);
  draw_rising_cinders(overlay, clock);
  draw_logo(overlay, clock);
}

void draw_title(Overlay& overlay, const Run& run, const View& view, const Input& input) {
  if (run.phase != Phase::title) return;
  const Vec2 window = overlay.visible().size();
  // On an upright phone it rises, to leave room for a column of buttons.
  const Vec2 corner = (window - screen_size) * Vec2(0.5f, is_upright(window) ? 0.27f : 0.5f);
  const auto layout = overlay.scope({.at = corner});
  draw_title_art(overlay, Rect::at(-corner, window), staging_of(view).clock, input.joined(partner_seat));
}

void draw_curtain(Overlay& overlay, const Run& run, const View& view) {
  if (run.phase != Phase::playing) return;
  overlay.tile(overlay.visible(), palette::night.faded(afterglow(staging_of(view).since_phase, 0.35f)));
}

}  // namespace dungeon
