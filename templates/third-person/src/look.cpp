// What the player sees and hears. These systems read the world, and the engine won't let them change it.

#include <reprise/audio.hpp>
#include <reprise/camera3d.hpp>
#include <reprise/controllers3d.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/render3d.hpp>
#include <reprise/screens.hpp>

#include "game.hpp"

using namespace reprise;

constexpr Color ink = "#2b1b3d", stone = "#b99a9c", moss = "#5fae6a", cloak = "#e04a45", cream = "#fff3dc",
                flame = "#ffa233";

void set_stage(View& view) {
  view.spawn(Sky::sunset(), Fog::linear(25, 130), Light3D::sun({0.7f, -0.55f, -0.35f}, 1.5f, "#ffd2a1"));
  view.spawn(Light3D::hemisphere("#a99cff", "#ff9d8a", 0.3f));
  view.spawn(CameraRig3D::third_person({}, 6), PostFx::polished());
  view.spawn(Transform::at(0, -5), Mesh::plane(900, 900, {.casts_shadow = false}),
             Material::standard("#4a5aa8", 0.25f));
  Random random(2);
  for (int spire = 0; spire < 28; ++spire) {
    const Vec2 spot = from_angle(static_cast<float>(spire)) * random.between(34, 85);
    const Vec3 size{5, random.between(8, 34), 5};
    view.spawn(Transform::at(spot.x, -5, spot.y - 15), Mesh::box(size), Material::standard(stone));
    view.spawn(Transform::at(spot.x, size.y / 2 - 3, spot.y - 15), Mesh::cone(4.2f, 4), Material::standard("#7a4a78"));
  }
}

// Each attempt has a new hero, and new lamps. Lights are entities, so each lit lamp is given one in the View.
void keep_up(const World& world, View& view) {
  view.each([&](CameraRig3D& rig) { rig.target = world.named("hero"); });
  for (const Entity old : view.query<With<Lamp>>().entities()) view.despawn(old);
  world.each([&](const Lamp& lamp, const Transform& place) {
    if (lamp.lit) view.spawn(lamp, Transform{place.position + Vec3(0, 1.2f, 0)}, Light3D::point(flame, 9, 9));
  });
}

void draw_level(Canvas3D& canvas, const World& world) {
  world.each([&](const Block& block, const Transform& place) {
    const Vec3 top = place.position + Vec3(0, block.size.y / 2, 0), across = block.size * Vec3(1, 0, 1);
    canvas.mesh({top - Vec3(0, 0.1f, 0)}, Mesh::box(across + Vec3(0, 0.2f, 0)), Material::standard(moss));
    canvas.mesh({top - Vec3(0, 0.07f, 0)}, Mesh::cylinder(across.x * 0.3f, 0.16f), Material::standard(stone));
    for (int course = 0; course < 12; ++course) {
      const float inset = course % 2 == 0 ? 0.1f : 0.35f;
      canvas.mesh({top - Vec3(0, 0.7f + static_cast<float>(course), 0)}, Mesh::box(across + Vec3(-inset, 1, -inset)),
                  Material::standard(lerp(stone, ink, inset / 2)));
    }
    Random random(static_cast<u64>(top.y * 10));
    for (int tuft = 0; tuft < static_cast<int>(across.x) * 5; ++tuft) {
      const Vec2 spot = from_angle(static_cast<float>(tuft)) * across.x * random.between(0.33f, 0.48f);
      canvas.mesh({top + Vec3(spot.x, 0.1f, spot.y)}, Mesh::cone(0.08f, 0.3f, {.casts_shadow = false}),
                  Material::standard(tuft % 4 == 0 ? cream : moss));
    }
  });
  world.each([&](const Lamp& lamp, const Transform& place) {
    canvas.mesh(place, Mesh::cylinder(0.07f, 1.9f), Material::standard(ink));
    canvas.mesh({place.position + Vec3(0, 1.15f, 0)}, Mesh::sphere(0.26f),
                lamp.lit ? Material::glowing(flame, 5) : Material::standard("#9fb4e8", 0.2f));
    canvas.mesh({place.position + Vec3(0, 1.5f, 0)}, Mesh::cone(0.42f, 0.35f), Material::standard(ink));
  });
}

void draw_hero(Canvas3D& canvas, const World& world, const Time& time) {
  world.each([&](Entity entity, const Character3D& body) {
    const Transform pose = drawn_transform(world, entity);
    const float pace = std::min(1.f, length(body.velocity) / body.speed);
    const float stride = body.grounded() ? pace * sin(14 * static_cast<float>(time.now)) : 1;
    const Quat lean = pose.rotation * rotation_from_euler(-0.15f * pace, 0, 0.05f * stride);
    const auto part = [&](Vec3 at, const Mesh& mesh, const Material& material) {
      canvas.mesh({pose.position + lean * (at * pose.scale), lean, pose.scale}, mesh, material);
    };
    part({0, 0, 0}, Mesh::cone(0.45f, 1.1f), Material::standard(cloak));
    part({0, 0.2f, 0}, Mesh::torus(0.18f, 0.08f), Material::standard(flame));
    part({0, 0.48f, 0}, Mesh::sphere(0.27f), Material::standard(cream));
    part({0, 0.66f, 0}, Mesh::cylinder(0.46f, 0.04f), Material::standard("#3d3a8c"));
    part({0, 0.93f, 0}, Mesh::cone(0.27f, 0.55f), Material::standard("#3d3a8c"));
    part({0.48f, 0.1f, -0.15f - 0.1f * stride}, Mesh::cylinder(0.025f, 1.4f), Material::standard(ink));
    part({0.48f, 0.86f, -0.15f - 0.1f * stride}, Mesh::sphere(0.1f), Material::glowing(flame, 4));
    for (const float side : {-1.f, 1.f}) {
      part({side * 0.1f, 0.5f, -0.24f}, Mesh::sphere(0.04f), Material::standard(ink));
      part({side * 0.15f, -0.7f, side * stride * 0.25f}, Mesh::capsule(0.1f, 0.42f), Material::standard(ink));
      part({side * 0.4f, -0.05f, -0.12f - side * stride * 0.1f}, Mesh::sphere(0.09f), Material::standard(cream));
    }
  });
}

void react(const World& world, Reader<Jumped3D> jumps, Reader<Landed3D> landings, Sounds& sounds) {
  sounds.music("chill");
  for (const Jumped3D jump : jumps) {
    stretch(world, jump.entity);
    sounds.play("jump");
  }
  for (const Landed3D landing : landings) {
    const auto* place = world.find<Transform>(landing.entity);
    if (place == nullptr || landing.speed < 3) continue;
    squash(world, landing.entity);
    burst(world, "dust", place->position - Vec3(0, 0.9f, 0));
    sounds.play("land");
  }
}

void title(Ui& ui) {
  ui.panel({.w = 360}, [&] {
    ui.heading("New Game", Role::accent);
    ui.label("Light every lamp!", {.align = Across::center});
    if (ui.button("Play", {.kind = ButtonKind::primary})) ui.tap("start");
    if (ui.button("Settings")) open_settings(ui);
  });
}

void result(Ui& ui) {
  const auto& attempt = ui.world().resource<Attempt>();
  ui.panel({.w = 360}, [&] {
    ui.heading("All alight!", Role::accent);
    ui.label(fmt::format("Time: {:.1f} s\nFalls: {}", attempt.seconds, attempt.falls), {.align = Across::center});
    if (ui.button("Play again", {.kind = ButtonKind::primary})) ui.tap("start");
  });
}

void hud(Ui& ui) {
  ui.label(fmt::format("Lamps: {} of {}", ui.world().resource<Attempt>().lamps, ui.world().query<With<Lamp>>().count()),
           {.size = 32, .bold = true, .outline = true});
  if (ui.service<const Devices>().lock().hint() == LockHint::click) ui.label("Click to look around", {.outline = true});
}

auto during(Phase phase) {
  return [phase](const World& world) { return world.resource<Attempt>().phase == phase; };
}

void add_look(Game& game) {
  game.use(Render3D{}, Cameras3D{}, Feel3D{}, Audio{}, UI{{.colors = {.panel = ink, .raised = "#57365a"}}});
  game.use(Screens{.can_pause = during(Phase::playing), .items = {{"Restart", taps("start")}}});
  game.scene(set_stage);
  game.system("keep_up", Stage::update, keep_up);
  game.system("react", Stage::update, react);
  game.system("level", Stage::render, draw_level);
  game.system("hero", Stage::render, draw_hero);
  views_of(game).add("title", title, {.modal = true, .when = during(Phase::title)});
  views_of(game).add("hud", hud, {.anchor = Align::top_left, .offset = {20, 16}, .when = during(Phase::playing)});
  views_of(game).add("result", result, {.modal = true, .when = during(Phase::finished)});
}
