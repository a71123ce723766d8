// What the player sees and hears. These systems read the world, and the engine won't let them change it.

#include <reprise/audio.hpp>
#include <reprise/camera.hpp>
#include <reprise/controllers.hpp>
#include <reprise/feel.hpp>
#include <reprise/screens.hpp>

#include "game.hpp"

using namespace reprise;

constexpr Color ink = "#2b1b3d", soil = "#57365a", fur = "#ff8244", cream = "#fff3dc", gold = "#ffd23f";

Paint outlined(Color fill) { return {.fill = fill, .stroke = ink, .stroke_width = 0.06f}; }

void draw_distance(Canvas& canvas, const RuleAssets& assets) {
  canvas.set_order({.z = -1});
  canvas.rect(canvas.visible().grown(1), {.fill = "#ffe0a3", .gradient = Gradient::along({0, 1}, "#e87ea1")});
  canvas.set_parallax({0, 0.5f});
  canvas.circle({3, -1.2f}, 1.5f, {.fill = cream, .shadow = {cream, {}, 1}});
  for (const float depth : {0.15f, 0.3f, 0.5f}) {
    canvas.set_parallax({depth, 0.5f});
    const Color haze = lerp("#ffb0a0", "#9563a3", depth * 1.9f);
    for (int peak = -5; peak < 14; ++peak) {
      const Vec2 top{peak * 4.5f + depth * 20, -0.6f - depth * 7 + 0.9f * sin(peak * 2.3f + depth * 30)};
      canvas.triangle(top, top + Vec2(-12, -11), top + Vec2(12, -11), haze);
    }
  }
  canvas.set_parallax({1, 1});
  const Rect seen = canvas.visible().grown(1);  // A tall screen sees below the map, so the soil goes on.
  canvas.tile({seen.min, {seen.max.x, 0.5f - level_size(assets).y}}, soil);
}

void draw_things(Canvas& canvas, const World& world, const Time& time) {
  const auto now = static_cast<float>(time.now);
  world.each<With<Coin>>([&](const Transform& place) {
    const float spin = abs(cos(3 * now + place.position.x));
    canvas.ellipse(place.xy(), {0.07f + 0.22f * spin, 0.3f}, outlined(gold));
    canvas.ellipse(place.xy(), {0.09f * spin, 0.16f}, cream);
  });
  world.each([&](const Transform& place, const Spikes& spikes) {
    for (int spike = 0; spike < 2 * spikes.width; ++spike) {
      const Vec2 foot = place.xy() + Vec2(spike - spikes.width, -0.5f) / 2.f;
      canvas.triangle(foot, foot + Vec2(0.5f, 0), foot + Vec2(0.25f, 0.6f), outlined("#e9e4ff"));
    }
  });
  world.each<With<Flag>>([&](const Transform& place) {
    const auto planted = canvas.scope({.at = place.xy()});
    canvas.triangle({0, 2.9f}, {0, 1.9f}, {1.5f, 2.4f + 0.15f * sin(5 * now)}, outlined("#3fd0c0"));
    canvas.line({0, 0}, {0, 3}, 0.16f, outlined(cream));
  });
}

void draw_fox(Canvas& canvas, const World& world, const Time& time) {
  world.each([&](Entity entity, const Platformer2D& body) {
    const float stride = body.grounded ? sin(18 * static_cast<float>(time.now)) * body.velocity.x / 7 : 1;
    const auto posed = canvas.scope(drawn_pose(world, entity));
    const auto facing = canvas.scope({.stretch = {body.facing, 1}});
    const Vec2 tail{-0.7f, 0.05f + 0.06f * stride - 0.015f * body.velocity.y};
    canvas.line({-0.35f, -0.12f}, tail, 0.34f, outlined(fur));
    canvas.circle(tail, 0.14f, cream);
    for (const float side : {-1.f, 1.f}) {
      canvas.line({side * 0.14f, -0.2f}, {side * (0.14f + 0.16f * stride), -0.39f}, 0.16f, ink);
      canvas.triangle({side * 0.36f, 0.3f}, {side * 0.3f, 0.78f}, {0, 0.42f}, outlined(fur));
    }
    canvas.rounded_rect({{-0.37f, -0.3f}, {0.37f, 0.48f}}, 0.28f, outlined(fur));
    canvas.ellipse({0.2f, 0}, {0.29f, 0.15f}, cream);
    for (const Vec2 dot : {Vec2(0, 0.23f), Vec2(0.23f, 0.23f), Vec2(0.46f, 0.05f)}) canvas.circle(dot, 0.06f, ink);
  });
}

// Set each frame, so that it keeps up with a map that is resized in Tiled. With no height, it leaves y free.
void bound_camera(View& view, const RuleAssets& assets) {
  view.each([&](CameraRig& rig) { rig.bounds = {{0, 0}, {level_size(assets).x, 0}}; });
}

void react(const World& world, Reader<Jumped2D> jumps, Reader<Landed2D> landings, Sounds& sounds) {
  sounds.music("chill");
  for (const Jumped2D jump : jumps) {
    stretch(world, jump.entity);
    sounds.play("jump");
  }
  for (const Landed2D landing : landings) {
    squash(world, landing.entity);
    if (const auto* place = world.find<Transform>(landing.entity)) burst(world, "dust", place->xy() - Vec2(0, 0.45f));
    sounds.play("land");
  }
}

void title(Ui& ui) {
  ui.panel({.w = 360}, [&] {
    ui.heading("New Game", Role::accent);
    ui.label("Reach the flag!", {.align = Across::center});
    if (ui.button("Play", {.kind = ButtonKind::primary})) ui.tap("start");
    if (ui.button("Settings")) open_settings(ui);
  });
}

void result(Ui& ui) {
  const auto& attempt = ui.world().resource<Attempt>();
  ui.panel({.w = 360}, [&] {
    ui.heading("You made it!", Role::accent);
    ui.label(fmt::format("Coins: {} of {}\nTime: {:.1f} s\nFalls: {}", attempt.coins,
                         attempt.coins + ui.world().query<Coin>().count(), attempt.seconds, attempt.falls),
             {.align = Across::center});
    if (ui.button("Play again", {.kind = ButtonKind::primary})) ui.tap("start");
  });
}

void hud(Ui& ui) {
  ui.label(fmt::format("Coins: {}", ui.world().resource<Attempt>().coins), {.size = 32, .bold = true, .outline = true});
}

auto during(Phase phase) {
  return [phase](const World& world) { return world.resource<Attempt>().phase == phase; };
}

void add_look(Game& game) {
  game.use(Render2D{}, Cameras{}, Feel{}, Audio{}, UI{{.colors = {.panel = ink, .raised = soil}}});
  game.use(Screens{.can_pause = during(Phase::playing), .items = {{"Restart", taps("start")}}});
  game.scene([](View& view) {
    view.spawn(CameraRig::side_scroll().shifted({0, 1.5f}), Camera2D{.height = 11, .least_width = 11});
  });
  game.system("bounds", Stage::update, bound_camera);
  game.system("react", Stage::update, react);
  game.system("distance", Stage::render, draw_distance);
  game.system("things", Stage::render, draw_things);
  game.system("fox", Stage::render, draw_fox);
  views_of(game).add("title", title, {.modal = true, .when = during(Phase::title)});
  views_of(game).add("hud", hud, {.anchor = Align::top_left, .offset = {20, 16}, .when = during(Phase::playing)});
  views_of(game).add("result", result, {.modal = true, .when = during(Phase::finished)});
}
