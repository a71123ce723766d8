// Lights, parallax, and a reflection made with a render target and a shader, on a street at night.

#include <reprise/app.hpp>

using namespace reprise;

const std::string ripple = R"(
vec4 shade(vec2 uv) {
  return picture(vec2(uv.x + parameters.x * sin(40.0 * uv.y + 3.0 * time), uv.y));
})";

void build_street(World& world) {
  for (int house = -6; house <= 6; ++house) {
    const float height = 4.f + static_cast<float>(house * house % 5);
    world.spawn(Transform::at(2.2f * house, height / 2 - 1), Shape::rect({2, height}, "#3d4a78"), Parallax{{0.5f, 1}});
  }
  world.spawn(Transform::at(0, 0.5f), Shape::rect({40, 3}, "#7d6258").on_layer(1));
  world.spawn(Transform::at(0, -1), Shape::line({-20, 0}, {20, 0}, 0.12f, "#f2e6c9").dashed(0.7f, 0.4f).on_layer(1));
  for (const float x : {-5.f, 0.f, 5.f}) {
    world.spawn(Transform::at(x, 0), Shape::line({0, -1}, {0, 1.6f}, 0.14f, "#1a1d2e").on_layer(1));
    world.spawn(Transform::at(x, 1.7f),
                Light2D{.color = "#ffc878", .radius = 3.5f, .intensity = 0.9f, .glow = 0.35f, .layer = 1});
  }
  world.spawn(Transform::at(0, 1),
              Camera2D{.height = 10, .clear = "#25305c", .ambient = "#5a639c", .first_unlit_layer = 8});
}

void add_reflection(World& world) {
  world.spawn(RenderTarget{.name = "mirror", .size = {1024, 128}});
  world.spawn(Transform::at(0, 0.5f), Camera2D{.height = 3, .layers = 0xff, .target = "mirror", .ambient = "#3a4478"});
  world.spawn(Transform::at(0, -2.6f),
              Sprite{.image = "mirror", .size = {24, 3}, .flip_y = true, .layer = 8, .opacity = 0.6f},
              Treatment{.shader = "ripple", .parameters = {0.002f, 0, 0, 0}});
}

void define(Game& game) {
  game.use(Render2D{});
  assets_of(game).provide("ripple", ripple);
  game.scene(build_street);
  game.scene(add_reflection);
  game.service<Renderer2D>().add_pass(
      {.name = "frame", .draw = [](Canvas& canvas, const World&, const Camera2D& camera) {
         if (!camera.target)
           canvas.rect(canvas.visible(), {.stroke = "#0b0f1a", .stroke_width = 0.6f, .softness = 0.5f});
       }});
}

int main(int argc, char** argv) { return run({.name = "night", .define = define}, argc, argv); }
