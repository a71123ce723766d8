// Run with the arrows, jump with Space, and drop through planks with Down. Jump between the walls to climb the shaft.

#include <reprise/app.hpp>
#include <reprise/camera.hpp>
#include <reprise/controllers.hpp>
#include <reprise/feel.hpp>

using namespace reprise;

const std::vector<std::string_view> level{
    R"(#                                          #)", R"(#                                          #)",
    R"(#                                          #)", R"(#                               --#   ######)",
    R"(#                                 #   ######)", R"(#                            ---  #   ######)",
    R"(#            ---                  #   ######)", R"(#                                 #   ######)",
    R"(#       ---    /###                   ######)", R"(#             /####         ##\       ######)",
    R"(#    /##\    /#####         ###\      ######)", R"(###################\       /################)",
    R"(############################################)", R"(############################################)"};
const Color ink = "#1f1a33", grass = "#7ed957", wood = "#e0a458";

struct Ferry {};

void set_up(World& world, View& view) {
  world.spawn(Transform::at(0, 14), Collider2D::tiles(world, level, 1));
  const Entity hero = world.spawn(Transform::at(3, 4), Collider2D::rounded_box({0.7f, 0.9f}, 0.1f),
                                  Platformer2D{.speed = 8, .jump_height = 2.6f}, Intent2DFromInput{}, Interpolated{});
  view.spawn(CameraRig::side_scroll(hero).within({{0, 0}, {44, 20}}), Camera2D{.height = 11});
  world.spawn(Ferry{}, Transform::at(20.5f, 5.8f), Body2D{.motion = Motion::kinematic},
              Collider2D::box({2.4f, 0.4f}, {.one_way = true}),
              Shape::rounded_rect({2.4f, 0.4f}, 0.15f, wood).stroked(ink, 0.06f));
}

void sail(Query<Transform, Ferry> ferries, const Time& time) {
  ferries.each([&](Transform& transform) { transform.position.x = 23.5f - 3 * cos(static_cast<float>(time.now)); });
}

void react(World& world, Reader<Jumped2D> jumps, Reader<Landed2D> landings) {
  for (const Jumped2D jump : jumps) stretch(world, jump.entity);
  for (const Landed2D landing : landings) {
    squash(world, landing.entity);
    burst(world, "dust", world.get<Transform>(landing.entity).xy() - Vec2(0, 0.45f));
  }
}

void draw_hills(Canvas& canvas) {
  canvas.set_order({.z = -2});
  canvas.rect(canvas.visible(), {.fill = "#ffd9a8", .gradient = Gradient::along({0, 1}, "#62a8e8")});
  for (const auto& [share, color] : {std::pair(0.2f, Color("#a9b4de")), std::pair(0.5f, Color("#7d9ac0"))}) {
    canvas.set_parallax(Vec2(share));
    for (int hill = -3; hill < 9; ++hill) {
      const auto at = static_cast<float>(hill);
      canvas.ellipse({at * 5 + share * 9, -5}, {4.5f, 6.5f + share + 1.2f * sin(at * 2.4f + share * 7)}, color);
    }
  }
}

void draw_level(Canvas& canvas) {
  canvas.set_order({.z = -1});
  for (int row = static_cast<int>(level.size()); row-- > 0;) {
    for (int column = 0; column < static_cast<int>(level[row].size()); ++column) {
      const char tile = level[row][column];
      const Vec2 foot(column, 13 - row), left = foot + Vec2(0, tile != '/'), right = foot + Vec2(1, tile != '\\');
      const Color soil = (row + column) % 2 == 0 ? Color("#5b4160") : Color("#553c5b");
      if (tile == '-') canvas.line(left - Vec2(-0.1f, 0.1f), right - 0.1f, 0.2f, wood);
      if (tile == '-' || tile == ' ') continue;
      tile == '#' ? canvas.tile({foot, right}, soil)
                  : canvas.triangle(foot, foot + Vec2(1, 0), left.y > right.y ? left : right, soil);
      if (row > 0 && level[row - 1][column] != ' ') continue;
      const auto over = canvas.scope({.at = {0, -0.1f}});
      canvas.set_order({.z = -0.5f});
      canvas.line(left, right, 0.24f, grass);
    }
  }
}

void draw_hero(Canvas& canvas, const World& world) {
  world.each([&](Entity entity, const Platformer2D& hero) {
    const auto pose = canvas.scope(drawn_pose(world, entity));
    canvas.rounded_rect(Rect::around({}, {0.7f, 0.9f}), 0.25f,
                        {.fill = "#ff5d73", .stroke = ink, .stroke_width = 0.06f});
    for (const float side : {-0.12f, 0.12f}) {
      const Vec2 eye{side + 0.1f * static_cast<float>(hero.facing), 0.14f};
      canvas.ellipse(eye, {0.1f, 0.13f}, "#ffffff");
      canvas.circle(eye + 0.004f * hero.velocity, 0.055f, ink);
    }
  });
}

void define(Game& game) {
  game.use(Physics2D{}, Controllers{}, Render2D{}, Cameras{}, Timing{}, Feel{});
  game.use(Actions{{Action::axis("move", {.keys = "Left Right A D", .pad = "left_x"}),
                    Action::button("jump", {.keys = "Space Up W", .pad = "A"}),
                    Action::button("drop", {.keys = "Down S", .pad = "DOWN"})}});
  game.scene(set_up);
  game.system("sail", Stage::fixed, sail);
  game.system("react", Stage::fixed, react).after("controllers");
  game.system("hills", Stage::render, draw_hills);
  game.system("level", Stage::render, draw_level);
  game.system("hero", Stage::render, draw_hero);
}

int main(int argc, char** argv) { return run({.name = "platformer", .define = define}, argc, argv); }
