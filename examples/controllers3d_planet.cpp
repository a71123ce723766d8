// Gather the fallen stars, all the way round a small planet and over both of its poles. Click to look with the mouse,
// or use a pad. Try it with --bot.

#include <reprise/app.hpp>
#include <reprise/audio.hpp>
#include <reprise/camera3d.hpp>
#include <reprise/controllers3d.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/render3d.hpp>
#include <reprise/ui.hpp>

using namespace reprise;

constexpr Color snow = "#eef4ff", orange = "#ff7a3d", plum = "#3a2a5c", starlight = "#ffd24a";
constexpr float radius = 10;
constexpr int star_count = 12;

struct Star {
  int number = 0;
};

/// Upright on the surface, in the direction `up` from the planet's middle.
Transform standing(Vec3 up, float height) {
  return {direction(up) * (radius + height), rotation_between({0, 1, 0}, up)};
}

/// A winding path, from the north pole at 0 to the south pole at pi, and back.
Vec3 path_at(float angle) { return direction(Vec3(0.22f * sin(3 * angle), cos(angle), -sin(angle))); }
float from_path(Vec3 up) { return distance(up, path_at(atan2(-up.z, up.y))) * radius; }

Color ground_color(Vec3 up) {
  const float patch = sin(5 * up.x + 1) * sin(6 * up.y) * sin(5 * up.z + 2);
  if (abs(up.y) + 0.05f * patch > 0.965f) return "#a9c8ec";
  if (from_path(up) < 0.9f) return "#dba85e";
  return patch > 0.3f ? Color("#9ad65c") : patch < -0.3f ? Color("#1f9c86") : Color("#48bb6e");
}

void add_facets(Geometry& globe, Random& random, Vec3 a, Vec3 b, Vec3 c, int splits) {
  if (splits == 0) {
    globe.positions.insert(globe.positions.end(), {a * radius, b * radius, c * radius});
    globe.colors.insert(globe.colors.end(), 3,
                        lerp(ground_color(direction(a + b + c)), plum, random.between(0, 0.08f)));
    return;
  }
  const Vec3 ab = direction(a + b), bc = direction(b + c), ca = direction(c + a);
  for (const auto& part : {std::array{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}})
    add_facets(globe, random, part[0], part[1], part[2], splits - 1);
}

Geometry globe() {
  Geometry made;
  Random random(1);
  for (const Vec3 a : {Vec3(1, 0, 0), Vec3(0, 0, -1), Vec3(-1, 0, 0), Vec3(0, 0, 1)}) {
    const Vec3 b{a.z, 0, -a.x};
    add_facets(made, random, a, b, {0, 1, 0}, 5);
    add_facets(made, random, b, a, {0, -1, 0}, 5);
  }
  return made;
}

void part(World& world, Entity whole, Vec3 at, const Mesh& mesh, const Material& material, Quat turn = no_rotation) {
  world.spawn(Transform{at, turn}, mesh, material, ChildOf{whole});
}

void plant(World& world, Vec3 up, Random& random) {
  const float size = random.between(0.8f, 1.3f);
  const int kind = abs(up.y) > 0.75f ? 0 : random.below(4);
  const Entity thing = world.spawn(standing(up, 0), Collider3D::cylinder(0.25f, 3));
  if (kind == 0) {
    part(world, thing, {}, Mesh::cylinder(0.15f, 1.4f), Material::standard("#74492f"));
    part(world, thing, {0, 1.3f * size, 0}, Mesh::cone(0.85f * size, 1.5f * size), Material::standard("#1c7f6b"));
    part(world, thing, {0, 2.1f * size, 0}, Mesh::cone(0.58f * size, 1.2f * size),
         Material::standard(abs(up.y) > 0.75f ? snow : Color("#2aa074")));
  } else if (kind == 1) {
    for (const float lean : {-0.5f, 0.f, 0.6f}) {
      part(world, thing, {-lean * 0.6f, 0.5f, 0}, Mesh::cone(0.28f, (2.4f - 2 * abs(lean)) * size),
           Material::glowing("#52d8ff", 1.2f), rotation_z(lean));
    }
  } else {
    part(world, thing, {}, Mesh::cylinder(0.2f, 3 * size), Material::standard("#f3e3cc"));
    world.spawn(Transform{{0, 1.5f * size, 0}, no_rotation, {size, size / 2, size}}, Mesh::sphere(0.9f),
                Material::glowing(kind == 2 ? Color("#f0508a") : Color("#9a62f0"), 0.25f), ChildOf{thing});
  }
}

void build_sky(View& view) {
  view.spawn(Sky::space(), Light3D::sun({-0.55f, -0.75f, -0.3f}, 1.3f));
  view.spawn(Light3D::sun({0.55f, 0.75f, 0.3f}, 1.2f, "#b4b4ff").shadowed(false));
  view.spawn(Light3D::hemisphere("#8f86d8", "#8f86d8", 0.45f));
  const MeshOptions distant{.casts_shadow = false, .receives_shadow = false};
  const Entity giant = view.spawn(Transform{{48, -22, -110}, rotation_from_euler(0.35f, 0, 0.4f)},
                                  Mesh::sphere(20, distant), Material::standard("#f29a62"));
  for (const float ring : {29.f, 35.f}) {
    view.spawn(Transform{.scale = {1, 0.05f, 1}}, Mesh::torus(ring, 2.4f, distant), Material::glowing("#e8c9a0", 0.3f),
               ChildOf{giant});
  }
  view.spawn(Transform::at(-35, -70, 20), Mesh::sphere(7, distant), Material::standard("#b9c4e8"));
  view.spawn(Transform::at(20, 10, 80), Mesh::sphere(10, distant), Material::standard("#5fb3e8"));
}

void set_up(World& world, View& view) {
  world.spawn(Collider3D::sphere(radius), GravityField3D::point(12, 60), Mesh::of("globe"),
              Material::standard({}, 0.9f));
  const Entity hero = world.spawn(standing({0, 1, 0}, 0.92f), Character3D{.jump_height = 2.2f, .rise_seconds = 0.55f},
                                  Intent3DFromInput{}, Gaze{.pitch = -0.45f}, Interpolated3D{}, Label{"hero"});
  view.spawn(CameraRig3D::third_person(hero, 7), PostFx::polished());
  build_sky(view);

  Random& random = world.random("plants");
  for (int spot = 0; spot < 110; ++spot) {
    const float y = 1 - (static_cast<float>(spot) + 0.5f) / 55;
    const Vec2 round = from_angle(static_cast<float>(spot) * 2.4f) * std::sqrt(1 - y * y);
    if (const Vec3 up{round.x, y, round.y}; from_path(up) > 2.4f && y < 0.9f) plant(world, up, random);
  }
  for (int star = 0; star < star_count; ++star) {
    const Vec3 up = path_at(static_cast<float>(star + 1) * tau / star_count - 0.2f);
    const bool on_rock = star % 3 == 1;
    world.spawn(Star{star}, standing(up, on_rock ? 2.1f : 1));
    if (on_rock)
      world.spawn(standing(up, 0.3f), Collider3D::cylinder(1, 1.6f), Mesh::cylinder(1, 1.6f),
                  Material::standard("#8577b3"));
  }
  const Entity rocket = world.spawn(standing({-0.36f, 1, -0.12f}, 1.7f), Collider3D::capsule(0.75f, 3),
                                    Mesh::capsule(0.75f, 3), Material::standard(snow, 0.3f));
  part(world, rocket, {0, 1.7f, 0}, Mesh::cone(0.62f, 1.1f), Material::standard(orange));
  part(world, rocket, {0.25f, 0.5f, 0.5f}, Mesh::sphere(0.32f), Material::glowing("#52d8ff", 1));
  for (const float yaw : {0.f, tau / 3, -tau / 3}) {
    const Quat turn = rotation_from_euler(0, yaw, 0.3f);
    part(world, rocket, turn * Vec3(0.5f, -1.3f, 0), Mesh::box({0.5f, 1.3f, 0.12f}), Material::standard(orange), turn);
  }
}

void gather(World& world, Reader<Jumped3D> jumps) {
  const Vec3 at = world.get<Transform>(world.named("hero")).position;
  for (const Jumped3D jump : jumps) {
    stretch(world, jump.entity);
    play_sound(world, "jump");
  }
  world.each([&](Entity entity, const Star& star, const Transform& place) {
    if (distance(place.position, at) > 1) return;
    burst(world, {.count = 24, .colors = {starlight}, .drag = 2, .blend = Blend::add}, place.position);
    play_sound(world, "pickup", {.pitch = 0.8f + static_cast<float>(star.number) / 20});
    world.despawn(entity);
  });
}

void draw_stars(Canvas3D& canvas, const World& world, const Time& time) {
  world.each<With<Star>>([&](const Transform& place) {
    for (int point = 0; point < 5; ++point) {
      const Quat turn = place.rotation *
                        rotation_from_euler(0, 2 * static_cast<float>(time.now), static_cast<float>(point) * tau / 5);
      canvas.mesh({place.position + turn * Vec3(0, 0.25f, 0), turn, {1, 1, 0.5f}}, Mesh::cone(0.22f, 0.5f),
                  Material::glowing("#ffa800", 1.3f));
    }
  });
}

void draw_astronaut(Canvas3D& canvas, const World& world, const Time& time) {
  const auto& hero = world.get<Character3D>(world.named("hero"));
  const Transform body = drawn_transform(world, world.named("hero"));
  const float swing =
      hero.grounded() ? std::min(1.f, length(hero.velocity) / 5) * sin(11 * static_cast<float>(time.now)) : 0.7f;
  const auto piece = [&](Vec3 at, const Mesh& mesh, Color color, Quat turn = no_rotation) {
    canvas.mesh({body.position + body.rotation * (at * body.scale), body.rotation * turn, body.scale}, mesh,
                Material::standard(color, 0.35f));
  };
  piece({0, -0.08f, 0}, Mesh::capsule(0.3f, 0.8f), orange);
  piece({0, 0.52f, 0}, Mesh::sphere(0.38f), snow);
  piece({0, 0.53f, -0.13f}, Mesh::sphere(0.3f), plum);
  for (const float side : {-1.f, 1.f}) {
    const Quat leg = rotation_from_euler(side * swing * 0.8f, 0, 0),
               arm = rotation_from_euler(-side * swing, 0, side * (hero.grounded() ? 0.35f : 1.2f));
    piece({side * 0.13f, 0, 0.35f}, Mesh::capsule(0.13f, 0.55f), "#52b8e8");
    piece(Vec3(side * 0.15f, -0.35f, 0) + leg * Vec3(0, -0.22f, 0), Mesh::capsule(0.12f, 0.55f), orange, leg);
    piece(Vec3(side * 0.15f, -0.35f, 0) + leg * Vec3(0, -0.42f, -0.04f), Mesh::sphere(0.15f), plum);
    piece(Vec3(side * 0.3f, 0.15f, 0) + arm * Vec3(0, -0.22f, 0), Mesh::capsule(0.1f, 0.55f), snow, arm);
  }
}

void hud(Ui& ui) {
  const int found = star_count - static_cast<int>(ui.world().query<With<Star>>().count());
  const auto key = [&](const char* action) { return prompt_for(ui.service<const Devices>(), action).text; };
  ui.label(found == star_count ? "Every star is home!" : fmt::format("Stars {} / {}", found, star_count),
           {.size = 32, .color = starlight, .bold = true, .outline = true});
  if (found == 0) ui.label(fmt::format("{}: move   {}: jump", key("move"), key("jump")), {.outline = true});
}

void define(Game& game) {
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd", .pad = "left"}),
                    Action::pointer("look", {.mouse = "left", .lock = true}),
                    Action::axis2d("turn", {.keys = "arrows", .pad = "right"}),
                    Action::button("jump", {.keys = "Space", .pad = "A"}),
                    Action::button("sprint", {.keys = "Shift", .pad = "RT"})}});
  game.use(Physics3D{.gravity = {}}, Controllers3D{}, Render3D{}, Cameras3D{}, Feel3D{}, Audio{}, UI{});
  assets_of(game).provide("globe", globe());
  game.scene(set_up);
  game.system("gather", Stage::fixed, gather).after("controllers3d");
  game.system("stars", Stage::render, draw_stars);
  game.system("astronaut", Stage::render, draw_astronaut);
  views_of(game).add("hud", hud, {.anchor = Align::top_left});
}

// Heads for the next star, and jumps for one that is overhead.
void bot(const World& world, Controls& controls, Random&) {
  const Entity hero = world.named("hero");
  const Vec3 at = world.get<Transform>(hero).position;
  int next = star_count;
  Vec3 goal = at;
  world.each([&](const Star& star, const Transform& place) {
    if (star.number < next) std::tie(next, goal) = std::pair(star.number, place.position);
  });
  const Vec2 stick = move_toward(world.get<Gaze>(hero), goal - at);
  controls.set_axis("move", stick);
  controls.move_pointer("look", {stick.x * 12, 0});
  controls.hold("jump", distance(goal, at) < 3 && length(goal) > length(at) + 0.3f &&
                            (world.get<Character3D>(hero).grounded() || world.get<Character3D>(hero).jumping));
}

Outcome outcome(const World& world) { return world.query<With<Star>>().empty() ? Outcome::won : Outcome::none; }

Program program() {
  return {.name = "planet", .space = Space::world3d, .define = define, .bot = bot, .outcome = outcome};
}

int main(int argc, char** argv) { return run(program(), argc, argv); }
