// Every particle preset, a trail, and a slime that takes a hit every second and a half.

#include <reprise/app.hpp>
#include <reprise/feel.hpp>

using namespace reprise;

struct Comet {};

constexpr std::array presets{"dust", "sparks", "smoke", "confetti", "explosion", "magic"};

Vec2 stand_of(std::size_t preset) { return {-7.5f + 3 * static_cast<float>(preset), -2.6f}; }

void hit(World& world, Entity slime) {
  hit_stop(world, 0.06f);
  shake(world, 0.4f);
  flash(world, slime);
  squash(world, slime);
  burst(world, "sparks", slime, {.direction = {1, 1}, .spread = 1.5f});
  float_text(world, "-12", slime, {.color = "#ffd23f"});
}

void play(World& world, const Time& time) {
  world.each<With<Comet>>([&](Transform& transform) {
    const float turn = 4 * static_cast<float>(time.now);
    transform.set_xy({4.5f + 2.4f * cos(turn), 3 + 1.1f * sin(2 * turn)});
  });
  if (time.step % 90 != 1) return;
  hit(world, world.named("slime"));
  for (std::size_t at = 0; at < presets.size(); ++at) burst(world, presets[at], stand_of(at));
}

void build(World& world) {
  world.spawn(Camera2D{.height = 10.5f, .least_width = 19, .clear = "#171a2e"});
  for (std::size_t at = 0; at < presets.size(); ++at) {
    world.spawn(Transform::at(stand_of(at).x, -4.6f), Text{.text = presets[at], .size = 0.45f, .color = "#8d93b5"});
  }
  world.spawn(Label{"slime"}, Transform::at(-3, 2), Shape::ellipse({0.8f, 0.6f}, "#7ddc6a").stroked("#0b0f1a", 0.1f));
  world.spawn(Transform::at(-7, 1), Particles{.preset = "smoke", .rate = 20});
  world.spawn(Comet{}, Shape::circle(0.2f), Trail{.width = 0.36f, .color = "#4ee1ffb0"});
  const Entity coin = world.spawn(Transform::at(0, 3), Shape::circle(0.3f, "#ffd23f"));
  tween_pose(world, coin, {}, {.position = {0, 0.3f}},
             {.seconds = 0.6f, .ease = Ease::sine_in_out, .repeat = TweenOptions::forever, .yoyo = true});
}

void define(Game& game) {
  const ParticleSpec motes{.count = 30,
                           .seconds = {0.6f, 1.2f},
                           .colors = {"#b28dff", "#4ee1ff"},
                           .gravity = -2,
                           .drag = 3,
                           .spin = 6,
                           .shape = ParticleShape::square,
                           .blend = Blend::add};
  game.use(Render2D{}, Timing{}, Feel{.presets = {{"magic", {motes}}}});
  game.scene(build);
  game.system("play", Stage::fixed, play);
}

int main(int argc, char** argv) { return run({.name = "effects", .define = define}, argc, argv); }
