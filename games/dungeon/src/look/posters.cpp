#include "look/posters.hpp"

#include <reprise/ui.hpp>

#include "look/cast/figures.hpp"
#include "look/hud/hud.hpp"

namespace dungeon {
namespace {

/// The moment of the title's animation at which the monsters roar.
constexpr float roar_clock = 3;
/// Of the title's layout: from above the logo to below the cast's feet.
constexpr Rect cover_area{{0, 32}, {880, 532}};

/// Draws over the empty keep, in the title's place.
template <class Draw>
void paint(Studio& studio, Draw draw) {
  studio.game().scene(lay_floor);
  studio.world().enable_system("draw_title", false);
  views_of(studio.game()).remove("title");
  studio.game().system("draw_poster", Stage::render, draw);
}

void draw_cover(Overlay& overlay) {
  const Rect window = overlay.visible();
  const Vec2 fit = window.size() / cover_area.size();
  const float zoom = std::min(fit.x, fit.y);
  const auto closer = overlay.scope({.at = window.center() - cover_area.center() * zoom, .scale = zoom});
  draw_title_art(overlay, Rect::around(cover_area.center(), window.size() / zoom), roar_clock);
}

void draw_icon(Overlay& overlay) {
  const Rect window = overlay.visible();
  overlay.tile(window, palette::panel);
  const float side = std::min(window.size().x, window.size().y);
  const auto placed = overlay.scope({.at = window.center(), .scale = side / 124});
  draw_rays(overlay, {}, 110, 0.31f, palette::flame.faded(0.55f));
  draw_glow(overlay, {}, 76, palette::flame.faded(0.55f));
  const auto lowered = overlay.scope({.at = {0, 19}});
  draw_shadow(overlay, {0, feet_of(EnemyKind::boss)}, 38);
  draw_king(overlay, {.gaze = {0, 0.3f}, .clock = 1}, {});
}

/// The bot plays as far as the boss, who winds up a charge through his own embers.
void stage_lair(Studio& studio) {
  studio.game().scene(lay_floor);
  studio.game().scene(spawn_camera);
  while (studio.world().time().step < 2980) studio.let_bot_play(1. / 60);
}

}  // namespace

std::vector<Poster> posters() {
  return {{.name = "cover", .stage = [](Studio& studio) { paint(studio, draw_cover); }},
          {.name = "icon", .stage = [](Studio& studio) { paint(studio, draw_icon); }},
          {.name = "lair", .size = {1320, 990}, .seed = 10, .stage = stage_lair}};
}

}  // namespace dungeon
