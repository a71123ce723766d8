// Collect the coins. Try it with --bot, --set coins=20, and --headless --bot --json.

#include <reprise/app.hpp>

using namespace reprise;

struct Options {
  int coins = 5;
};
void describe(Schema<Options>& schema) { schema.field(&Options::coins).range(1, 100); }

struct Coin {};

void scatter(World& world, const Options& options) {
  Random& random = world.random("coins");
  for (int coin = 0; coin < options.coins; ++coin) {
    const Vec2 place{random.between(-7, 7), random.between(-4, 4)};
    world.spawn(Coin{}, Transform::at(place), Shape::circle(0.25f, "#ffd24e"));
  }
  world.spawn(Label{"player"}, Shape::circle(0.5f, "#4ee1ff"));
}

void collect(World& world, const Input& input, const Time& time) {
  auto& player = world.get<Transform>(world.named("player"));
  player.move(input.axis("move") * 6.f * time.dt);
  world.each<With<Coin>>([&, reach = player.xy()](Entity coin, const Transform& transform) {
    if (distance(transform.xy(), reach) < 0.75f) world.despawn(coin);
  });
}

void define(Game& game) {
  game.settings<Options>();
  game.use(Render2D{}, Actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left"})}});
  game.scene(scatter);
  game.system("collect", Stage::fixed, collect);
}

void bot(const World& world, Controls& controls, Random&) {
  const Vec2 from = world.get<Transform>(world.named("player")).xy();
  world.each<With<Coin>>([&](const Transform& coin) { controls.set_axis("move", direction(coin.xy() - from)); });
}

Outcome outcome(const World& world) { return world.query<Coin>().empty() ? Outcome::won : Outcome::none; }

int main(int argc, char** argv) {
  return run({.name = "coins", .title = "Coins", .define = define, .bot = bot, .outcome = outcome}, argc, argv);
}
