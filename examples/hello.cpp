// A ball that you steer with the keys or a gamepad. It has replays, screenshots and a headless mode already.

#include <reprise/app.hpp>

using namespace reprise;

struct Player {};

void walk(Query<Transform, Player> players, const Input& input, const Time& time) {
  players.each([&](Transform& transform) { transform.move(input.axis("move") * 6.f * time.dt); });
}

void hello(Game& game) {
  game.use(Render2D{}, Actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left"})}});
  game.system("walk", Stage::fixed, walk);
  game.scene([](World& world) { world.spawn(Player{}, Shape::circle(0.5f, "#4ee1ff")); });
}

int main(int argc, char** argv) { return run({.name = "hello", .define = hello}, argc, argv); }
