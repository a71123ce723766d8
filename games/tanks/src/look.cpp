#include "look.hpp"

#include <reprise/feel.hpp>
#include <reprise/flow_screens.hpp>

namespace tanks {
namespace {

void draw_maze(Canvas& canvas, const Maze& maze, Service<Traces> traces) {
  const Rect floor{{}, maze_size}, all = canvas.visible();
  canvas.rect(all, {.fill = "#2a3260", .gradient = Gradient::radial(ink)});
  canvas.rounded_rect(floor.grown(0.2f), 0.2f, {.fill = "#0b0e1ccc", .softness = 0.25f});
  for (int cell = 0; cell < cell_count; ++cell) {
    const Vec2 at = Maze::center_of(cell),
               pebble = at + 0.33f * from_angle(static_cast<float>(cell * cell + traces->seed % 97));
    canvas.tile(Rect::around(at, {1, 1}), cell % 2 == 0 ? Color("#efdcb2") : Color("#e8d2a3"));
    canvas.ellipse(pebble, {0.035f, 0.025f}, "#d6bb86");
    canvas.circle(2.f * at - pebble + Vec2(0.1f, 0), 0.015f, "#d6bb86");
  }
  for (float age = static_cast<float>(traces->tracks.size()); const Placement& track : traces->tracks) {
    const auto placed = canvas.scope({.at = track.at, .angle = track.angle, .opacity = 1 - age-- / 500});
    for (const float side : {-0.125f, 0.125f}) canvas.rect(Rect::around({0, side}, {0.04f, 0.07f}), "#8a6a3238");
  }
  for (const Rect& wall : maze.walls)
    canvas.rect({wall.min + Vec2(0.04f, -0.1f), wall.max + Vec2(0.06f, -0.02f)},
                {.fill = "#5a421f30", .softness = 0.03f});
  canvas.set_order({.z = 2});
  for (const Rect& wall : maze.walls) canvas.rounded_rect(wall.grown(0.012f), 0.03f, ink);
  for (const Rect& wall : maze.walls) canvas.rect(wall.grown(-0.008f), "#394476");
  for (const Rect& wall : maze.walls) canvas.rect({wall.min + Vec2(0.008f, 0.04f), wall.max - 0.008f}, "#6473b0");
}

void draw_beam(Canvas& canvas, const Maze& maze, Shell shell, float reach, float width, const Paint& paint) {
  fly(maze, shell, reach,
      [&](Vec2 from, float length) { return canvas.line(from, from + shell.heading * length, width, paint), true; });
}

void draw_tanks(Canvas& canvas, const World& world, const Maze& maze, Service<Traces> traces) {
  world.each<With<Transform>>([&](Entity entity, const Tank& tank, const Hull& hull) {
    const Placement pose = drawn_pose(world, entity);
    const Traces::Seen& seen = traces->seen[entity];
    const Weapon weapon = hull.armed_with(tank);
    const Color color = hull.alive ? seat_of(world, entity).color : lerp(seat_of(world, entity).color, "#3a3540", 0.8f);
    const auto part = [](Color fill) { return Paint{.fill = fill, .stroke = ink, .stroke_width = 0.018f}; };
    canvas.set_order({.z = hull.alive ? 1 : 0.5f});
    // A laser can't be dodged, so everyone sees where it points.
    if (hull.alive && weapon == Weapon::laser)
      draw_beam(canvas, maze, {weapon, pose.at, from_angle(pose.angle)}, 4, 0.02f,
                {.fill = beam, .dash = {0.05f, 0.06f}});
    canvas.circle(
        pose.at + Vec2(0.02f, -0.03f), hull.alive ? 0.22f : 0.36f,
        {.fill = hull.alive ? Color("#5a421f60") : Color("#2b1d1490"), .softness = hull.alive ? 0.05f : 0.14f});
    const auto posed = canvas.scope(pose);
    for (const float side : {-0.125f, 0.125f}) {
      canvas.rounded_rect(Rect::around({0, side}, {tank_size.x, 0.075f}), 0.025f, part("#3b4058"));
      for (const float link : {0.f, 1.f, 2.f, 3.f, 4.f})
        canvas.rect(Rect::around({repeat(link * 0.076f + seen.travelled / 2, 0.38f) - 0.19f, side}, {0.02f, 0.056f}),
                    "#79809f");
    }
    canvas.rounded_rect(Rect::around({}, {0.35f, 0.21f}), 0.04f, part(color));
    canvas.rect(Rect::around({-0.135f, 0}, {0.03f, 0.13f}), lerp(color, ink, 0.35f));
    if (!hull.alive) return canvas.circle({-0.02f, 0}, 0.07f, ink);
    const float recoil = 0.07f * clamp01(1 - 6 * static_cast<float>(world.time().now - seen.fired_at)),
                bore = weapon == Weapon::shotgun ? 0.055f : 0.03f;
    canvas.rounded_rect({{0, -bore}, {muzzle_length - recoil, bore}}, 0.012f, part(color_of(weapon)));
    canvas.circle({-0.02f, 0}, 0.09f, part(lerp(color, {}, 0.3f)));
    canvas.circle({-0.035f, 0}, 0.035f, lerp(color, ink, 0.25f));
  });
}

void draw_arms(Canvas& canvas, const World& world, const Maze& maze, const Time& time) {
  canvas.set_order({.z = 0.7f});
  world.each([&](const Crate& crate, const Transform& place) {
    const float beat = sin(4 * static_cast<float>(time.now));
    const auto placed = canvas.scope({.at = place.xy(), .angle = 0.12f * beat});
    canvas.circle({}, 0.26f + 0.03f * beat, {.fill = color_of(crate.weapon).faded(0.4f), .softness = 0.1f});
    canvas.rounded_rect(Rect::around({}, Vec2(0.32f)), 0.06f,
                        {.fill = color_of(crate.weapon), .stroke = ink, .stroke_width = 0.025f});
    if (crate.weapon == Weapon::laser)
      return canvas.polygon(
          {{0.04f, 0.12f}, {-0.08f, -0.02f}, {0, -0.02f}, {-0.04f, -0.12f}, {0.08f, 0.02f}, {0, 0.02f}}, Color{});
    for (const float spread : {-0.6f, 0.f, 0.6f})
      canvas.line({0, -0.09f}, Vec2(0, -0.09f) + 0.18f * from_angle(pi / 2 + spread), 0.035f, Color{});
  });
  canvas.set_order({.z = 1.5f});
  world.each<With<Transform>>([&](Entity entity, const Shell& shell) {
    const Vec2 at = drawn_pose(world, entity).at;
    const float left = clamp01(shell.seconds_left / laser_glow_seconds);
    if (shell.weapon == Weapon::laser) {
      draw_beam(canvas, maze, shell, laser_reach, 0.12f * left, {.fill = beam, .softness = 0.04f});
      return draw_beam(canvas, maze, shell, laser_reach, 0.04f * left, {.fill = {}});
    }
    const Color color = seat_of(world, entity).color;
    canvas.line(at - shell.heading * 0.2f, at, 0.06f, color.faded(0.45f * left));
    canvas.circle(at, shell_radius * (0.5f + left / 2),
                  {.fill = shell.weapon == Weapon::cannon ? color : hot, .stroke = ink, .stroke_width = 0.025f});
  });
}

}  // namespace

void present(Game& game) {
  game.use(Render2D{.background = ink}, Feel{}, FlowScreens{.name_tag_lift = 0.3f});
  game.provide<Traces>();
  game.scene([](View& view) { view.spawn(camera_fitting(Rect{{}, maze_size}.grown(0.2f), {.top = 72})); });
  add_feedback(game);
  game.system("maze", Stage::render, draw_maze);
  game.system("tank figures", Stage::render, draw_tanks);
  game.system("arms", Stage::render, draw_arms);
}

}  // namespace tanks
