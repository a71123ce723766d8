#include "look/posters.hpp"

#include <reprise/render2d.hpp>
#include <reprise/render3d.hpp>

#include "look/look.hpp"
#include "look/menus/heraldry.hpp"
#include "rules/army/army.hpp"
#include "rules/field/field.hpp"
#include "rules/hero/hero.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

/// On the village's bank, in front of his line.
constexpr Vec2 cover_stand{0, 1.2f};

void draw_cover_name(Overlay& overlay) {
  const Rect window = overlay.visible();
  const float width = std::min(window.size().y * 0.62f, window.size().x * 0.9f);
  const float margin = window.size().y * 0.05f;
  const Color dusk = heraldry::ink.faded(0.6f);
  overlay.rect({window.min, {window.max.x, window.min.y + width * 0.7f}},
               {.fill = dusk, .gradient = Gradient::along({0, 1}, dusk.faded(0))});
  heraldry::draw_logo(overlay, Rect::at(window.min + margin, {width, width * 0.38f}));
}

void bring_up_the_vanguard(World& world) {
  place(world, hero_of(world), cover_stand, 0);
  spawn_fighter(world, {.at = cover_stand + Vec2(-0.5f, -1.5f), .yaw = pi, .passive = true});
  for (const Vec2 at : {Vec2(-7, -3.5f), Vec2(-15, -3)}) {
    spawn_squad(world, {.team = Team::theirs,
                        .at = cover_stand + at,
                        .yaw = pi,
                        .count = 12,
                        .columns = 6,
                        .order = {.kind = Order::Kind::advance, .to = {at.x, 12}}});
  }
}

/// He meets the Host's first man, with his ranks and the village behind him.
void stage_cover(Studio& studio) {
  Game& game = studio.game();
  auto& controls = game.service<Controls>();
  game.scene(open_mission);
  game.scene(light_the_day);
  game.scene(spawn_main_camera);
  game.scene([](World& world) {
    for (const char* hud : {"ui.draw", "sights"}) world.enable_system(hud, false);
  });
  game.system("draw_poster", Stage::render, draw_cover_name);
  for (const char* button : {"onward", "mode"}) {
    controls.tap(button);
    studio.settle(0.1);
  }
  game.scene(bring_up_the_vanguard);
  studio.settle(0.6);
  controls.tap("attack");
  studio.settle(0.33);

  const Field& field = field_of(studio.world());
  const Transform view =
      looking_at(field.above_ground(cover_stand + Vec2(3.2f, -3.2f), 1.2f), field.above_ground(cover_stand, 1.5f));
  game.scene([view](View& seen) {
    seen.each<With<MainCamera>>([&](Transform& place, Camera3D& camera) {
      place = view;
      camera.fov = to_radians(45);
    });
  });
  game.scene([](World& world) { world.enable_system("camera.chase", false); });
  // The scenery is raised in the first frame that is drawn.
  game.frame(0);
}

void draw_icon_heron(Overlay& overlay) {
  const Rect window = overlay.visible();
  const float side = std::min(window.size().x, window.size().y);
  overlay.rect(window.grown(2), {.fill = heraldry::blue, .gradient = Gradient::along({0, 1}, heraldry::navy)});
  for (const float radius : {0.13f, 0.25f, 0.37f}) {
    overlay.ellipse(window.center() + Vec2(0, side * 0.36f), Vec2(1, 0.2f) * (side * radius),
                    {.stroke = heraldry::sky.faded(1 - 2 * radius), .stroke_width = side / 70});
  }
  heraldry::draw_emblem(overlay, heraldry::Emblem::heron, window.center(), side * 0.72f, heraldry::gold);
}

void stage_icon(Studio& studio) {
  studio.game().scene(open_mission);
  studio.settle(0.1);
  studio.game().scene([](World& world) { world.enable_system("ui.draw", false); });
  studio.game().system("draw_poster", Stage::render, draw_icon_heron);
}

}  // namespace

std::vector<Poster> posters() {
  return {{.name = "cover", .stage = stage_cover}, {.name = "icon", .stage = stage_icon}};
}

}  // namespace commander
