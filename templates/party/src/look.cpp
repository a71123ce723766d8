// Drawing and sound. They only read the world, so no change here can break a rule.

#include <reprise/audio.hpp>
#include <reprise/feel.hpp>
#include <reprise/flow_screens.hpp>

#include "game.hpp"

using namespace reprise;

constexpr Color night = "#171a31";

struct ShownFloor {
  Floor floor;
};

void splash(const World& world, View& view, const Floor& floor, const MatchRecord& record, Sounds& sounds) {
  sounds.music(record.match == 0 ? "menu" : "action", {.intensity = 0.5f});
  auto& shown = view.resource<ShownFloor>().floor.tiles;
  for (int at = 0; const u8 tile : floor.tiles) {
    const Vec2 center = Floor::center_of(at);
    if (std::exchange(shown[at++], tile) == tile || tile == 0) continue;
    burst(world, "dust", center, {.count = 5, .color = lerp(record.seat(tile - 1).color, {}, 0.4f)});
    if (tile - 1 == my_seat(world).index) sounds.play("pop", {.volume = 0.4f});
  }
}

void draw_floor(Canvas& canvas, const Floor& floor, const MatchRecord& record) {
  canvas.rounded_rect(Rect{{}, {floor_width, floor_height}}.grown(0.2f), 0.4f, "#262b4d");
  for (int at = 0; const u8 tile : floor.tiles) {
    const Color color = tile == 0 ? Color("#343b66") : lerp(record.seat(tile - 1).color, night, 0.25f);
    canvas.rounded_rect(Rect::around(Floor::center_of(at++), Vec2(0.92f)), 0.18f, color);
  }
}

void draw_rollers(Canvas& canvas, const World& world, const Time& time) {
  world.each<With<Transform>>([&](Entity entity, const Roller& roller) {
    const float bob = 0.015f * length(roller.velocity) * sin(18 * static_cast<float>(time.now));
    const auto posed = canvas.scope({.at = drawn_pose(world, entity).at, .stretch = {1 - bob, 1 + bob}});
    canvas.ellipse({0, -0.35f}, {0.45f, 0.16f}, night.faded(0.4f));
    canvas.circle({}, 0.42f,
                  {.fill = lerp(seat_of(world, entity).color, {}, 0.25f), .stroke = night, .stroke_width = 0.08f});
    for (const float x : {-0.14f, 0.14f})
      canvas.ellipse(Vec2(x, 0.06f) + roller.velocity * 0.025f, {0.06f, 0.1f}, night);
  });
}

void present(Game& game) {
  game.use(Render2D{.background = night}, Feel{}, FlowScreens{.name_tag_lift = 0.55f});
  game.scene(
      [](View& view) { view.spawn(camera_fitting(Rect{{}, {floor_width, floor_height}}.grown(0.5f), {.top = 50})); });
  game.system("splash", Stage::update, splash);
  game.system("floor", Stage::render, draw_floor);
  game.system("rollers", Stage::render, draw_rollers);
}
