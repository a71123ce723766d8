// Up to four players on one screen: press any key or pad button to join, then steer, and grow with a press.
// Hold Shift or B to charge a dash, and let go to make it.

#include <reprise/app.hpp>

using namespace reprise;

struct Player {
  int seat = 0;
  float charge = 0;
};

void join_and_leave(World& world, const Input& input) {
  constexpr std::array<Color, 4> colors{"#4ee1ff", "#ff9f43", "#9cf27a", "#ff6b9d"};
  world.each([&](Entity entity, const Player& player) {
    if (input.just_left(player.seat)) world.despawn(entity);
  });
  for (int seat = 0; seat < input.seats(); ++seat) {
    if (input.just_joined(seat) && input.joined(seat)) world.spawn(Player{seat}, Shape::circle(0.5f, colors[seat]));
  }
}

void steer(Query<Transform, const Player> players, const Input& input, const Time& time) {
  players.each([&](Transform& transform, const Player& player) {
    transform.move(input.axis("move", player.seat) * 6.f * time.dt);
    if (input.pressed("grow", player.seat)) transform.scale += 0.1f;
  });
}

void dash(Query<Transform, Player> players, const Input& input, const Time& time) {
  players.each([&](Transform& transform, Player& player) {
    if (input.released("dash", player.seat)) transform.move(input.axis("move", player.seat) * 4.f * player.charge);
    if (input.released("dash", player.seat) || input.cancelled("dash", player.seat)) player.charge = 0;
    if (input.held("dash", player.seat)) player.charge = approach(player.charge, 1, time.dt);
  });
}

void draw_hint(Overlay& overlay, const Input& input, Service<const Devices> devices) {
  const char* hint = devices->last_used() == DeviceKind::pad ? "A grows" : "Space grows";
  overlay.text(input.joined(0) ? hint : "Press a button to join", {24, 24}, {.size = 32, .align = Align::top_left});
}

void define(Game& game) {
  game.use(Actions{.map = {Action::axis2d("move", {.keys = "wasd arrows", .pad = "left dpad"}),
                           Action::button("grow", {.keys = "Space", .mouse = "left", .pad = "A RT"}),
                           Action::button("dash", {.keys = "Shift", .pad = "B"})},
                   .seats = 4});
  game.use(Render2D{});
  game.system("join and leave", Stage::fixed, join_and_leave);
  game.system("steer", Stage::fixed, steer);
  game.system("dash", Stage::fixed, dash);
  game.system("draw hint", Stage::render, draw_hint);
}

int main(int argc, char** argv) { return run({.name = "input_seats", .define = define}, argc, argv); }
