#include "game.hpp"

#include <reprise/audio.hpp>
#include <reprise/feel.hpp>
#include <reprise/ui.hpp>

using namespace reprise;

constexpr Color ink = "#173042", pink = "#ff9ec4", yellow = "#ffd84d";

void set_up(World& world) {
  world.spawn(Camera2D{.height = 12, .least_width = 12, .clear = "#1f5c4d"});
  world.spawn(Label{"duck"}, Duck{}, Transform{}, Interpolated{});
  for (int lily = 0; lily < lily_count; ++lily) {
    const float reach = world.random("lilies").between(2, pond_radius - 0.7f);
    world.spawn(Lily{}, Transform::at(from_angle(tau * lily / lily_count) * reach));
  }
}

// A system's parameters say what it reads and writes.
void swim(Query<Transform, Duck> ducks, const Input& input, const Time& time) {
  ducks.each([&](Transform& place, Duck& duck) {
    duck.velocity = damp(duck.velocity, input.axis("move") * 5.f, 6, time.dt);
    place.set_xy(clamp_length(place.xy() + duck.velocity * time.dt, pond_radius - 0.5f));
  });
}

void collect(World& world, Score& score) {
  const Entity duck = world.named("duck");
  world.each<With<Lily>>([&](Entity lily, const Transform& place) {
    if (distance(place.xy(), world.get<Transform>(duck).xy()) > 0.9f) return;
    world.despawn(lily);
    pop(world, duck);
    burst(world, "confetti", place.xy(), {.count = 14, .scale = 0.6f, .color = pink});
    play_sound(world, ++score.lilies == lily_count ? "fanfare" : "pickup");
  });
}

void draw(Canvas& canvas, const World& world, const Time& time) {
  const auto now = static_cast<float>(time.now);
  const auto inked = [](Color fill) { return Paint{.fill = fill, .stroke = ink, .stroke_width = 0.06f}; };
  canvas.circle({}, 9, "#74b85c");
  for (int bush = 170; bush > 0; --bush) {  // The golden angle spreads them evenly.
    canvas.circle(from_angle(bush * 2.4f) * (6.3f + bush * 0.04f), 1.1f + 0.04f * sin(now + bush),
                  {.fill = lerp("#58a855", "#1f5c4d", bush / 150.f), .shadow = {ink.faded(0.3f), {0, 0.2f}}});
  }
  canvas.circle({}, pond_radius + 0.4f, "#f3e2ab");
  canvas.circle({}, pond_radius, {.fill = "#2b8fc4", .gradient = Gradient::radial("#6fdbd6")});
  world.each<With<Lily>>([&](const Transform& place) {
    const auto afloat = canvas.scope({.at = place.xy(), .angle = place.position.x + 0.2f * sin(2 * now)});
    canvas.pie({}, 0.55f, 0.5f, tau, inked("#58c061"));
    for (int petal = 0; petal < 5; ++petal) canvas.circle(from_angle(petal * tau / 5) * 0.19f, 0.15f, pink);
    canvas.circle({}, 0.11f, yellow);
  });
  world.each([&](Entity entity, const Duck& duck) {
    const auto posed = canvas.scope(drawn_pose(world, entity));  // Smooth on a screen of any rate.
    canvas.ring({0, -0.1f}, 0.5f + repeat(now, 1) / 2, 0.06f, Color("#fff").faded(1 - repeat(now, 1)));
    const auto turned = canvas.scope({.angle = 0.1f * sin(6 * now), .stretch = {duck.velocity.x < 0 ? -1 : 1, 1}});
    canvas.triangle({-0.75f, 0.3f}, {-0.45f, -0.25f}, {0, 0}, inked(yellow));
    canvas.ellipse({0, -0.1f}, {0.55f, 0.38f}, inked(yellow));
    canvas.ellipse({-0.1f, -0.1f}, {0.28f, 0.17f}, "#f5ae2e");
    canvas.ellipse({0.62f, 0.33f}, {0.2f, 0.1f}, inked("#ff8a3d"));
    canvas.circle({0.25f, 0.4f}, 0.32f, inked(yellow));
    canvas.circle({0.36f, 0.47f}, 0.06f, ink);
  });
}

void hud(Ui& ui) {
  const int lilies = ui.world().resource<Score>().lilies;
  ui.label(fmt::format("Lilies: {} of {}", lilies, lily_count), {.size = 32, .bold = true, .outline = true});
  if (lilies == lily_count) ui.label("You win!", {.size = 64, .color = yellow, .bold = true, .outline = true});
}

void define(Game& game) {
  const Binding stick{.keys = "wasd arrows", .pad = "left dpad", .touch = OnTouch::analog_stick};
  game.use(Actions{{Action::axis2d("move", stick)}}, Render2D{}, Feel{}, Audio{}, UI{});
  game.scene(set_up);
  game.system("swim", Stage::fixed, swim);
  game.system("collect", Stage::fixed, collect);
  game.system("draw", Stage::render, draw);
  views_of(game).add("hud", hud, {.anchor = Align::top_left, .offset = {20, 16}});
}

// Plays for `--bot`, with the same controls as a person.
void bot(const World& world, Controls& controls, Random&) {
  const Vec2 from = world.get<Transform>(world.named("duck")).xy();
  world.each<With<Lily>>([&](const Transform& lily) { controls.set_axis("move", direction(lily.xy() - from)); });
}

Program program() {
  const auto outcome = [](const World& world) { return world.query<Lily>().empty() ? Outcome::won : Outcome::none; };
  return {.name = "new_game", .title = "New Game", .define = define, .bot = bot, .outcome = outcome};
}
