#include "look/cast/figures.hpp"
#include "look/menus/menus.hpp"
#include "look/scenery/scenery.hpp"
#include "rules/round/round.hpp"

namespace slingshot {
namespace {

/// The right-hand end of a map, straight from its objects.
void draw_thumbnail(Canvas& canvas, const Rect& box, const TileMap& map, const Daylight& day) {
  constexpr float pixels_shown = 620, waterline = -sea_level * 32;
  canvas.rect(box, blending(day.zenith, day.horizon, {0, 1}));
  float right = 0;
  for (const MapLayer& layer : map.level().layers) {
    for (const MapObject& object : layer.objects) right = std::max(right, object.box().max.x + 90);
  }
  const auto clipped = canvas.scope();
  canvas.clip(box);
  const float scale = std::min(box.size().x / pixels_shown, box.size().y / 360);
  canvas.push({.at = box.max - Vec2(right, waterline + 10) * scale, .scale = scale});
  for (const MapLayer& layer : map.level().layers) {
    for (const MapObject& object : layer.objects) {
      if (object.form == MapObject::Form::polygon) {
        const auto placed = canvas.scope({.at = object.position});
        canvas.polygon(object.points,
                       {.fill = palette::rock, .stroke = shade(palette::grass, -0.15f), .stroke_width = 10});
      } else if (object.form == MapObject::Form::ellipse) {
        canvas.circle(object.box().center(), object.size.x / 2,
                      outlined(object.type == "Boulder" ? palette::stone : palette::coral, 4));
      } else {
        const Stuff stuff = object.type == "Wood"    ? Stuff::wood
                            : object.type == "Glass" ? Stuff::glass
                            : object.type == "Keg"   ? Stuff::powder
                                                     : Stuff::stone;
        canvas.rect(object.box(), outlined(color_of(stuff), 4));
      }
    }
  }
  canvas.tile({{-right, waterline - 20}, {right, waterline + 20}}, day.sea);
}

void draw_padlock(Canvas& canvas, Vec2 at) {
  canvas.ring(at - Vec2(0, 9), 10, 7, outlined(palette::stone, 2.5f));
  canvas.rounded_rect(Rect::around(at + Vec2(0, 6), {34, 26}), 6, outlined(palette::gold, 2.5f));
  canvas.line(at + Vec2(0, 3), at + Vec2(0, 10), 5, palette::ink);
}

void draw_card(Canvas& canvas, const Rect& box, const Game& game, int level) {
  const RuleAssets assets(game);
  const Progress& progress = game.world().resource<Progress>();
  const Rect picture{box.min + 10.f, box.max - Vec2(10, 36)};
  draw_thumbnail(canvas, picture, assets.get<TileMap>(map_name(level)), daylight_of(level));
  canvas.rounded_rect(picture, 3, outlined(palette::ink.faded(progress.is_open(level) ? 0 : 0.6f), 3));
  canvas.text(std::to_string(level), picture.min + Vec2(7, 2), lettering(26, palette::paper, Align::top_left));
  canvas.text(facts_of(assets, level).title, {box.center().x, box.max.y - 20}, lettering(17, palette::paper));
  if (!progress.is_open(level)) return draw_padlock(canvas, picture.center());
  for (int star = 0; star < 3; ++star) {
    draw_star(canvas, {picture.max.x - 66 + 25 * static_cast<float>(star), picture.min.y + 17}, 12,
              star < progress.stars[level - 1]);
  }
}

}  // namespace

void level_menu(Ui& ui) {
  const Progress& progress = ui.world().resource<Progress>();
  const int columns = ui.portrait() ? 2 : 3;
  const float width = std::min((ui.size().x - 100) / static_cast<float>(columns), 250.f);
  const Vec2 size{width, std::min(width * 0.76f, (ui.size().y - 210) / 2)};
  ui.backdrop();
  ui.panel([&] {
    ui.row({.justify = Justify::between}, [&] {
      ui.label("Choose a shore", centered(28, Role::accent));
      ui.label(fmt::format("{} / {} stars", progress.all_stars(), 3 * level_count), centered(18, Role::dim));
    });
    ui.grid(columns, [&] {
      for (int level = 1; level <= level_count; ++level) {
        const std::string key = map_name(level);
        const auto draw = [game = &ui.game(), level](Canvas& canvas, const Rect& box) {
          draw_card(canvas, box, *game, level);
        };
        if (picture_button(ui, size,
                           {.key = key, .disabled = !progress.is_open(level), .focus = level == progress.frontier()},
                           draw)) {
          ui.send(ChooseLevel{level});
        }
      }
    });
    if (ui.button("Back", {.hotkey = "Escape"})) ui.tap("leave");
  });
}

}  // namespace slingshot
