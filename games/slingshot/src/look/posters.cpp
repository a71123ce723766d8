#include "look/cast/figures.hpp"
#include "look/framing.hpp"
#include "look/look.hpp"
#include "look/menus/menus.hpp"
#include "rules/round/round.hpp"

namespace slingshot {
namespace {

void open_level(Studio& studio, int level) {
  studio.game().scene([level](World& world, const RuleAssets& assets) { begin_level(world, assets, level); });
  studio.game().scene(spawn_cameras);
}

void stage_cover(Studio& studio) {
  open_level(studio, 0);
  views_of(studio.game()).remove("title");
  studio.game().system("draw_poster", Stage::render, [](Overlay& overlay) {
    const Vec2 size = overlay.visible().size();
    draw_logo(overlay, Rect::around(size * Vec2(0.5f, 0.22f), size * Vec2(0.9f, 0.37f)), 0);
  });
  studio.settle(0.6);
}

void stage_icon(Studio& studio) {
  open_level(studio, 0);
  views_of(studio.game()).remove("title");
  studio.game().system("draw_poster", Stage::render, [](Overlay& overlay) {
    const Rect window = overlay.visible();
    overlay.rect(window.grown(4), blending("#3d9fe6", "#d4f5f2", {0, 1}));
    const auto placed = overlay.scope(in_menu(window.center(), std::min(window.size().x, window.size().y) * 0.53f));
    overlay.push({.at = {-0.04f, -0.05f}, .angle = 0.3f});
    draw_bird(overlay, BirdKind::puffin, {.mood = Mood::fierce, .airborne = true});
  });
}

/// The bot plays until a moment after its first crab falls, seen from far enough back to show the sling.
void stage_siege(Studio& studio) {
  open_level(studio, 5);
  studio.game().system("hold_the_field", Stage::update, hold_the_field).after("frame_the_action");
  const auto crabs = [&] { return studio.world().query<const Crab>().count(); };
  for (const int at_first = crabs(); crabs() == at_first && in_level(studio.world());) studio.let_bot_play(0.05);
  studio.let_bot_play(0.2);
}

}  // namespace

std::vector<Poster> posters() {
  return {{.name = "cover", .stage = stage_cover},
          {.name = "icon", .stage = stage_icon},
          {.name = "siege", .size = {1280, 720}, .stage = stage_siege}};
}

}  // namespace slingshot
