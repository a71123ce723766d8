#include "look/hud/icons.hpp"
#include "look/scenery/scenery.hpp"

namespace dungeon {
namespace {

/// An empty chest crumbles away, so that nobody has to walk through it.
constexpr float chest_lingers = 1.9f;

void draw_bands(Canvas& canvas, float top, float bottom) {
  for (const float x : {-17.f, 17.f}) {
    canvas.rounded_rect({{x - 3.5f, top}, {x + 3.5f, bottom}}, 2, modeled(palette::gold, 1.6f));
  }
}

void draw_chest_body(Canvas& canvas, float open) {
  if (open > 0.4f) {
    const float top = -10 - 30 * (open - 0.4f) / 0.6f;
    canvas.rounded_rect({{-25, top}, {25, -8}}, 6, modeled(palette::wood, 2.4f));
    canvas.rounded_rect({{-20, top + 4}, {20, -10}}, 4, "#7a1f3d");
  }
  canvas.rounded_rect({{-26, -15}, {26, 0}}, 3, outlined(shade(palette::gold, 0.45f), 2.4f));
  canvas.rounded_rect({{-26, -7}, {26, 16}}, 3, modeled(shade(palette::wood, -0.1f), 2.4f));
  for (const float y : {1.f, 8.f}) canvas.line({-24, y}, {24, y}, 1.2f, shade(palette::wood, -0.5f));
  draw_bands(canvas, -7, 16);
  if (open <= 0.4f) {
    const float lip = -4 - open * 40;
    canvas.rounded_rect({{-27, -26}, {27, lip}}, 8, modeled(shade(palette::wood, 0.08f), 2.4f));
    draw_bands(canvas, -26, lip);
  }
  canvas.rounded_rect(Rect::around({0, -2}, {12, 14}), 3, modeled(palette::gold, 1.8f));
  canvas.line({0, -4}, {0, 0}, 2.6f, palette::ink);
}

}  // namespace

void draw_chest(Canvas& canvas, const Staging& staging, bool looted) {
  const float since = looted ? staging.since_treasure : 0;
  // The last find may have been in another room.
  const bool found_here = since <= staging.since_entry;
  if (looted && (!found_here || since > chest_lingers)) return;

  const Vec2 at = room_inside.center();
  const float left = looted ? clamp01((chest_lingers - since) * 4) : 1;
  const auto placed = canvas.scope({.at = at, .scale = left});
  draw_glow(canvas, {}, 100, palette::gold.faded(0.26f + 0.06f * sin(staging.clock * 3)));
  draw_shadow(canvas, {0, 15}, 33);

  canvas.set_order({.layer = layer::cast, .sort_y = at.y});
  {
    const float eager =
        looted && !staging.calm ? -0.22f * hump(since * 4) : 0.06f * hump(repeat(staging.clock, 1.6f) * 4);
    const auto standing = canvas.scope({.at = {0, 16}, .stretch = squashed(eager)});
    const auto centered = canvas.scope({.at = {0, -16}});
    draw_chest_body(canvas, looted ? eased(Ease::back_out, since * 3.5f) : 0);
  }
  canvas.set_order({.layer = layer::air});
  for (int glint = 0; glint < 4; ++glint) {
    const Vec2 place = from_angle(glint * 1.9f + 0.4f) * Vec2(38, 28) - Vec2(0, 8);
    draw_sparkle(canvas, place, 7 * hump(repeat(staging.clock + glint * 0.4f, 1.6f) * 1.6f), palette::paper);
  }
  if (!looted) return;
  const Vec2 prize{0, -14 - 58 * eased(Ease::cubic_out, since * 1.8f)};
  draw_rays(canvas, prize, 74 * eased(Ease::cubic_out, since * 2), staging.clock, palette::gold.faded(0.75f));
  draw_relic(canvas, staging.treasure, prize, 1.7f * eased(Ease::back_out, since * 2.5f));
}

}  // namespace dungeon
