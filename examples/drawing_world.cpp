// Draws a world with look components, immediate-mode systems and a HUD, and writes drawing_world.png.

#include <reprise/core.hpp>
#include <reprise/desktop.hpp>
#include <reprise/render2d.hpp>

using namespace reprise;

struct Ship {
  float speed = 3;
};

void fly(Query<Transform, const Ship> ships, const Time& time) {
  ships.each([&](Transform& transform, const Ship& ship) { transform.move({ship.speed * time.dt, 0}); });
}

void draw_ships(Canvas& canvas, const World& world) {
  canvas.set_order({.layer = 2});
  world.each([&](Entity entity, const Ship&) {
    const auto placed = canvas.scope(drawn_pose(world, entity));
    canvas.line({-1.4f, 0}, {-0.4f, 0}, 0.3f, {.fill = "#ff9f43", .softness = 0.2f, .blend = Blend::add});
    canvas.polygon({{0.8f, 0}, {-0.6f, 0.5f}, {-0.3f, 0}, {-0.6f, -0.5f}}, "#f4f7ff");
  });
}

void draw_hud(Overlay& overlay, const Time& time) {
  const Vec2 corner{overlay.visible().max.x - 24, 24};
  overlay.text(fmt::format("{:.1f} s", time.now), corner, {.size = 40, .align = Align::top_right});
}

int main() {
  Game game;
  game.use(Render2D{});
  game.scene([](World& world) {
    world.spawn(Camera2D{.height = 9, .least_width = 12, .clear = "#141a2e"});
    world.spawn(Transform::at(3, -1), Shape::circle(2, "#4ee1ff").stroked("#0b0f1a", 0.15f));
    world.spawn(Transform::at(3, -1), Text{.text = "Home", .size = 0.8f, .outline_width = 0.1f, .layer = 1});
    world.spawn(Transform::at(-6, 1), Ship{}, Interpolated{});
  });
  game.system("fly", Stage::fixed, fly);
  game.system("draw ships", Stage::render, draw_ships);
  game.system("draw hud", Stage::render, draw_hud);

  auto& renderer = game.service<Renderer2D>();
  renderer.set_size({640, 360});
  game.run(1);
  write_png(Offscreen().render(renderer.frame()), "drawing_world.png");
}
