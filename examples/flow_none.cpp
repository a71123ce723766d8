// Pump your balloon until one bursts, at a size that only the host knows. The game itself says when the match ends.

#include <algorithm>

#include <reprise/app.hpp>
#include <reprise/flow_screens.hpp>
#include <reprise/input.hpp>
#include <reprise/render2d.hpp>

using namespace reprise;

struct Secret {
  int bursts_at = 0;
};

void pump(World& world, const Input& input) {
  if (input.pressed("pump")) add_stat(world, my_seat(world), "pumps");
}

void judge(World& world, const MatchRecord& record, Secret& secret) {
  if (secret.bursts_at == 0) secret.bursts_at = secret_random(world).whole(40, 60);
  const auto bursts = [&](const Seat& seat) { return seat.stat("pumps") >= static_cast<float>(secret.bursts_at); };
  if (std::ranges::none_of(record.seats, bursts)) return;
  secret = {};
  end_match(world);
}

void draw(Canvas& canvas, const MatchRecord& record) {
  for (const Seat& seat : record.seats) {
    const float radius = 0.3f + seat.stat("pumps") / 50,
                x = static_cast<float>(2 * seat.index + 1 - record.seats.size());
    canvas.line({x, -4}, {x, -2}, 0.04f, "#a9afd4");
    canvas.ellipse({x, 1.2f * radius - 2}, {radius, 1.2f * radius}, seat.color);
  }
}

void define(Game& game) {
  game.use(Actions{
      {Action::button("pump", {.keys = "Space", .pad = "A", .touch = OnTouch::big_button}), Flow::proceed_action()}});
  game.use(Flow{.shape = FlowShape::none,
                .round = {.score = [](const World&, const Seat& seat) { return seat.stat("pumps"); }}},
           FlowScreens{});
  replicate_resource<Secret>(game, {.host_only = true});
  game.system("pump", Stage::fixed, while_live(pump));
  game.system("judge", Stage::fixed, while_live(on_host(judge)));
  game.system("draw", Stage::render, draw);
  game.scene([](View& view) { view.spawn(camera_fitting({{-9, -5}, {9, 5}})); });
}

void bot(const World& world, Controls& controls, Random& random) {
  if (random.chance(0.08f)) controls.tap(is_live(world) ? "pump" : "proceed");
}

Program program() { return {.name = "balloons", .define = define, .bot = bot}; }

int main(int argc, char** argv) { return run(program(), argc, argv); }
