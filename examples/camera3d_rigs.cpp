// A robot patrols a ring of standing stones, seen through each camera rig in turn. Left and Right choose the
// rig, and `--set rig=3` starts at one.

#include <reprise/app.hpp>
#include <reprise/camera3d.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/render3d.hpp>
#include <reprise/ui.hpp>

using namespace reprise;

struct Tour {
  int rig = 0;
};
struct Runner {};
struct Dummy {
  int hits = 0;
  float rest_seconds = 0;
};
/// Upright, and in the camera's way.
struct Stone {
  float radius = 0.55f;
  float top = 3.2f;
};

struct NamedRig {
  const char* name;
  CameraRig3D rig;
};

constexpr int rig_count = 11;
constexpr float track_radius = 5.5f;

NamedRig rig_number(int number, Entity hero) {
  const RigPoints3D corners{{{12, 5, 7}}, {{-10, 4, 9}}, {{0, 7, -13}}};
  const std::array<NamedRig, rig_count> rigs{{
      {"Third person", CameraRig3D::third_person(hero, 5.5f).shifted({0.6f, 0.9f, 0})},
      {"First person", CameraRig3D::first_person(hero, {0, 0.6f, -0.45f})},
      {"Chase", CameraRig3D::chase(hero)},
      {"Orbit", CameraRig3D::orbit(hero, 7)},
      {"Follow", CameraRig3D::follow(hero, {0, 7, 10})},
      {"Top down", CameraRig3D::top_down(hero)},
      {"Side scroll", CameraRig3D::side_scroll(hero, 16)},
      {"Isometric", CameraRig3D::isometric(hero)},
      {"Fit all", CameraRig3D::fit_all(0.3f, -0.55f)},
      {"Fixed", CameraRig3D::fixed(corners, hero)},
      {"Path", CameraRig3D::path(corners, 4, hero).with(&CameraRig3D::loops, true)},
  }};
  return rigs.at((number % rig_count + rig_count) % rig_count);
}

Vec3 around(float angle, float radius, float height) { return {radius * cos(angle), height, -radius * sin(angle)}; }

/// Steps along the way by the distance to the nearest thing, which can't overshoot.
float clear_distance(const World& world, const Surroundings::Sweep& sweep) {
  for (float gone = 0; gone < sweep.reach;) {
    const Vec3 at = sweep.from + sweep.direction * gone;
    float room = at.y;
    world.each([&](const Stone& stone, const Transform& place) {
      const float beside = length(Vec2(at.x - place.position.x, at.z - place.position.z)) - stone.radius;
      room = std::min(room, std::max(beside, at.y - stone.top));
    });
    if (room < sweep.radius + 0.005f) return gone;
    gone += room - sweep.radius;
  }
  return sweep.reach;
}

void build_garden(World& world) {
  world.spawn(Sky::sunset());
  world.spawn(Fog::linear(25, 110));
  world.spawn(Transform{}, Light3D::sun({-0.7f, -0.6f, -0.45f}, 2, "#ffe2bd"));
  world.spawn(Transform{}, Mesh::plane(400, 400), Material::standard("#477f48", 1));
  world.spawn(Transform{}, Mesh::cylinder(7, 0.08f), Material::standard("#a8916c", 1));
  world.spawn(Transform{}, Mesh::cylinder(4, 0.14f), Material::standard("#559350", 1));
  for (int stone = 0; stone < 10; ++stone) {
    const float angle = tau * static_cast<float>(stone) / 10;
    world.spawn(Transform{around(angle, 9.2f, 1.5f)}, Stone{}, Mesh::cylinder(0.45f, 3), Material::standard("#cfc8bb"));
    world.spawn(Transform{around(angle, 9.2f, 3.08f)}, Mesh::cylinder(0.55f, 0.22f), Material::standard("#a79f92"));
  }
  Random& random = world.random("trees");
  for (int tree = 0; tree < 60; ++tree) {
    const float far = random.between(21, 48), tall = random.between(4, 8);
    const Vec3 foot = around(static_cast<float>(tree) * 2.4f, far, 0);
    const Material needles = Material::standard(lerp(Color("#24604a"), Color("#4f8a45"), random.next()), 1);
    world.spawn(Transform{foot}, Mesh::cylinder(0.3f, 2.4f), Material::standard("#6b4a34"));
    world.spawn(Transform{foot + Vec3(0, 1 + tall / 2, 0)}, Mesh::cone(tall / 3.5f, tall), needles);
  }
  world.spawn(Transform::at(0, 0.4f, 0), Mesh::cylinder(0.7f, 0.8f), Material::standard("#4b4650"));
  world.spawn(Transform::at(0, 0.8f, 0), Mesh::sphere(0.45f), Material::glowing("#ff8a2e"),
              Particles{.preset = "smoke", .rate = 9}, Marker{.label = "Beacon", .lift = 1});
  for (const float angle : {0.9f, 3.f, 5.1f}) {
    world.spawn(Transform{around(angle, track_radius - 1.1f, 0.75f)}, Dummy{}, Mesh::capsule(0.35f, 1.4f),
                Material::standard("#e8c15a"), HealthBar{.value = 3, .max = 3, .lift = 0.9f}, CameraTarget{1});
  }
}

void build(World& world, View& view, const Tour& tour) {
  build_garden(world);
  const Entity hero = world.spawn(Label{"hero"}, Transform{}, Runner{}, Gaze{.pitch = -0.22f}, CameraTarget{1.5f},
                                  Mesh::capsule(0.36f, 1.5f), Material::standard("#e2552f", 0.4f),
                                  NameTag{.text = "Pip", .you = true, .lift = 1});
  world.spawn(Transform::at(0, 0.4f, -0.24f), ChildOf{hero}, Mesh::box({0.46f, 0.16f, 0.26f}),
              Material::glowing("#7fe9ff"));
  world.spawn(Transform::at(0, 0.05f, 0.36f), ChildOf{hero}, Mesh::box({0.44f, 0.5f, 0.24f}),
              Material::standard("#39404f"));
  world.spawn(Transform::at(0.7f, 0.5f, 0.1f), ChildOf{hero}, Mesh::sphere(0.12f), Material::glowing("#7fe9ff"),
              Trail{.width = 0.2f, .color = "#4ee1ffd0", .seconds = 0.6f, .blend = Blend::add});
  view.spawn(rig_number(tour.rig, hero).rig, PostFx::polished());
}

void patrol(World& world, const Time& time) {
  const float angle = 0.7f * static_cast<float>(time.now);
  const Entity hero = world.named("hero");
  const Vec3 at = around(angle, track_radius, 0.85f + 0.05f * sin(angle * 8));
  world.get<Transform>(hero) = {at, rotation_about({0, 1, 0}, angle)};
  world.get<Gaze>(hero).yaw = wrap_angle(angle + 0.15f + 0.35f * sin(angle * 2));
  if (time.step % 20 == 0) burst(world, "dust", Vec3(at.x, 0.1f, at.z), {.count = 5, .scale = 0.6f});
}

void strike(World& world, const Time& time) {
  const Vec3 hero = world.get<Transform>(world.named("hero")).position;
  world.each([&](Entity entity, Dummy& dummy, HealthBar& bar, const Transform& place) {
    dummy.rest_seconds -= time.dt;
    if (dummy.rest_seconds > 0 || distance(hero, place.position) > 1.7f) return;
    dummy = {.hits = dummy.hits % 3 + 1, .rest_seconds = 2};
    bar.value = static_cast<float>(3 - dummy.hits % 3);
    shake(world, 0.35f);
    flash(world, entity);
    squash(world, entity);
    burst(world, "sparks", entity, {.direction = place.position - hero + Vec3(0, 1, 0), .spread = 2});
    float_text(world, "-12", place.position + Vec3(0, 1, 0), {.color = "#ffd23f"});
    if (dummy.hits == 3) burst(world, "confetti", entity);
  });
}

void choose_rig(const Input& input, Tour& tour) { tour.rig += input.pressed("next") - input.pressed("previous"); }

void direct(View& view, const World& world, const Tour& tour, const Time& time) {
  const bool chosen = std::exchange(view.resource<Tour>().rig, tour.rig) != tour.rig;
  view.each([&](CameraRig3D& rig) {
    if (chosen) rig = rig_number(tour.rig, world.named("hero")).rig;
    if (rig.kind == CameraRig3D::Kind::follow && rig.collides) rig.yaw -= 0.4f * time.frame_dt;
  });
}

void caption(Overlay& overlay, const Tour& tour) {
  TextStyle style{.size = 44, .align = Align::top_left, .outline = "#10131c", .outline_width = 4};
  overlay.text(rig_number(tour.rig, {}).name, {28, 22}, style);
  style.size = 24;
  overlay.text("Left and Right change the rig", {28, 76}, style);
}

void define(Game& game) {
  game.use(Actions{.map = {Action::button("next", {.keys = "Right Space", .pad = "RB"}),
                           Action::button("previous", {.keys = "Left", .pad = "LB"})}});
  game.use(Render3D{}, Cameras3D{}, Feel3D{}, UI{});
  game.provide<const Surroundings>(Surroundings{.clear_distance = clear_distance});
  game.settings<Tour>();
  game.scene(build);
  game.system("patrol", Stage::fixed, patrol);
  game.system("strike", Stage::fixed, strike).after("patrol");
  game.system("choose", Stage::fixed, choose_rig);
  game.system("direct", Stage::update, direct);
  game.system("caption", Stage::render, caption);
}

void stage_cover(Studio& studio) {
  studio.game().scene(build);
  studio.world().enable_system("caption", false);
  studio.camera({.fov = 0.8f}, looking_at({0, 4, 13}, {0, 1.5f, 0}));
  burst(studio.world(), "confetti", {0, 1, 0});
  studio.settle(0.5);
}

int main(int argc, char** argv) {
  return run(
      {.name = "rigs", .space = Space::world3d, .define = define, .posters = {{.name = "cover", .stage = stage_cover}}},
      argc, argv);
}
