// Follow the gems: up the stairs and the ladder, over the ferry and the turntable, into the pool, and through the
// crates. Click to look with the mouse, or use a pad. Try it with --bot.

#include <reprise/app.hpp>
#include <reprise/audio.hpp>
#include <reprise/camera3d.hpp>
#include <reprise/controllers3d.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/render3d.hpp>
#include <reprise/ui.hpp>

using namespace reprise;

constexpr Color grass = "#4a9a34", sand = "#d19c55", stone = "#dfc39a", coral = "#dc4535", teal = "#0b8c8c",
                wood = "#b9793f", navy = "#262a4f", gold = "#f2a71b";
constexpr Vec3 start{0, 0.95f, 11}, upward{0, 1, 0};
constexpr auto trail = std::to_array<Vec3>({{-3.5f, 0.9f, 8},
                                            {-8, 0.9f, 5.5f},
                                            {-8, 2.9f, -3.5f},
                                            {-10.5f, 2.9f, -7},
                                            {-10.5f, 6.9f, -11.5f},
                                            {5.5f, 6.9f, -11.5f},
                                            {10.8f, 5.9f, -10},
                                            {11, 4.9f, -6},
                                            {10, 3.9f, -2.2f},
                                            {9.5f, -1.7f, 4.5f},
                                            {4.5f, 0.9f, 4},
                                            {0, 0.9f, 4},
                                            {0, 0.9f, -2},
                                            {3.5f, 0.9f, -6},
                                            {-4.6f, 2.9f, -6}});

struct Gem {
  int number = 0;
};
struct Ferry {};

Entity solid(World& world, const Transform& place, Vec3 size, Color color) {
  return world.spawn(place, Collider3D::box(size), Mesh::box(size), Material::standard(color));
}

/// A block with a lid that overhangs it a little.
void block(World& world, Vec3 low, Vec3 high, Color side, Color lid) {
  const Vec3 middle = (low + high) / 2.f, size = high - low;
  world.spawn(Transform{middle}, Collider3D::box(size));
  world.spawn(Transform{middle - upward * 0.08f}, Mesh::box(size - upward * 0.16f), Material::standard(side));
  world.spawn(Transform::at(middle.x, high.y - 0.08f, middle.z), Mesh::box({size.x + 0.12f, 0.16f, size.z + 0.12f}),
              Material::standard(lid));
}

void slope(World& world, Vec3 top, float yaw, float degrees, Color color) {
  const float length = top.y / sin(to_radians(degrees));
  const Quat tilt = rotation_from_euler(to_radians(degrees), yaw, 0);
  solid(world, {top + tilt * Vec3(0, -0.15f, length / 2), tilt}, {2.6f, 0.3f, length}, color);
}

void build_course(World& world) {
  block(world, {-16, -6, -16}, {6, 0, 14}, sand, grass);
  block(world, {13, -6, -16}, {17, 0, 14}, sand, grass);
  block(world, {6, -6, -16}, {13, 0, 0}, sand, grass);
  block(world, {6, -6, 8}, {13, 0, 14}, sand, grass);
  block(world, {6, -6, 0}, {13, -2.8f, 8}, sand, "#9fe3e0");
  for (int step = 1; step <= 7; ++step) {
    const auto count = static_cast<float>(step);
    block(world, {-9.5f, 0, 3.25f - count * 0.75f}, {-6.5f, count / 4, 4 - count * 0.75f}, stone,
          step % 2 == 0 ? stone : coral);
  }
  block(world, {-13, 0, -9}, {-4, 2, -2}, stone, teal);
  block(world, {-13, 0, -14}, {-8, 6, -9}, stone, coral);
  slope(world, {-4, 2, -6}, pi / 2, 18, gold);
  slope(world, {-11.5f, 2, -2}, 0, 58, "#8fd3f4");
  for (int gem = 6; gem <= 8; ++gem) {
    block(world, Vec3(trail[gem].x - 1.2f, 0, trail[gem].z - 1.2f), trail[gem] + Vec3(1.2f, -0.9f, 1.2f), stone, coral);
  }

  const Entity ladder =
      world.spawn(Transform::at(-10.5f, 4, -8.9f), Ladder{}, Collider3D::box({1, 4, 0.4f}, {.sensor = true}));
  for (int rung = -5; rung <= 5; ++rung) {
    world.spawn(Transform::at(0, static_cast<float>(rung) * 0.35f), Mesh::box({0.9f, 0.07f, 0.07f}),
                Material::standard(wood), ChildOf{ladder});
  }
  for (const float x : {-0.5f, 0.5f}) {
    world.spawn(Transform::at(x, 0.25f), Mesh::box({0.1f, 4.5f, 0.12f}), Material::standard(navy), ChildOf{ladder});
  }
  const Entity pool =
      world.spawn(Transform::at(9.5f, -1.6f, 4), Water{}, Collider3D::box({7, 2.5f, 8}, {.sensor = true}));
  world.spawn(Transform::at(0, 1.25f), Mesh::plane(7, 8, {.casts_shadow = false}),
              Material{.double_sided = true, .color = "#0890d8a8", .roughness = 0.15f}, ChildOf{pool});

  world.add(solid(world, Transform::at(-6.4f, 5.8f, -11.5f), {3, 0.4f, 3}, gold), Ferry{},
            Body3D{.motion = Motion::kinematic});
  const Entity table =
      world.spawn(Transform::at(5.5f, 5.8f, -11.5f), Collider3D::cylinder(2.5f, 0.4f), Mesh::cylinder(2.5f, 0.4f),
                  Material::standard(teal), Body3D{.motion = Motion::kinematic, .spin = {0, 0.8f, 0}});
  for (const Vec3 stripe : {Vec3(4.8f, 0.42f, 0.5f), Vec3(0.5f, 0.43f, 4.8f)})
    world.spawn(Mesh::box(stripe), Material::standard(stone), ChildOf{table});
  world.spawn(Transform::at(5.5f, 2.8f, -11.5f), Collider3D::cylinder(0.5f, 5.6f), Mesh::cylinder(0.5f, 5.6f),
              Material::standard(stone));
}

void build_toys(World& world) {
  for (const Vec2 spot :
       {Vec2(3.4f, 0.4f), Vec2(4.3f, 0.4f), Vec2(5.2f, 0.4f), Vec2(3.85f, 1.2f), Vec2(4.75f, 1.2f), Vec2(4.3f, 2)}) {
    const Entity crate = solid(world, Transform::at(2, spot.y, spot.x), Vec3(0.8f), wood);
    world.add(crate, Body3D{});
    for (const Vec3 band : {Vec3(0.82f, 0.14f, 0.82f), Vec3(0.14f, 0.82f, 0.83f)})
      world.spawn(Mesh::box(band), Material::standard("#7d4a26"), ChildOf{crate});
  }
  // An arch, with two doors on hinges and a ball on a rope.
  solid(world, Transform::at(0.9f, 3.7f, 0), {6.4f, 0.4f, 0.6f}, coral);
  for (const float side : {-1.f, 1.f}) {
    solid(world, Transform::at(side * 1.6f, 1.75f, 0), {0.4f, 3.5f, 0.4f}, stone);
    const Entity door = solid(world, Transform::at(side * 0.67f, 1, 0), {1.25f, 1.3f, 0.12f}, teal);
    world.add(door, Body3D{.spin_damping = 2});
    world.spawn(Joint3D::hinge(door, {}, {.anchor_a = {side * 0.62f, 0, 0}, .axis = upward}));
    world.spawn(Joint3D::spring(door, {}, {.anchor_b = {0, 1, 0}, .hertz = 1}));
  }
  const Entity ball = world.spawn(Transform::at(3.6f, 1.9f, 1.9f), Body3D{}, Collider3D::sphere(0.5f),
                                  Mesh::sphere(0.5f), Material::standard(gold, 0.3f));
  world.spawn(Joint3D::rope(ball, {}, {.anchor_b = {3.6f, 3.5f, 0}}));
}

void build_scenery(View& view) {
  view.spawn(Sky::day(), Fog::linear(70, 400), Light3D::sun({0.55f, -1, -0.5f}, 1.35f));
  view.spawn(Transform::at(0, -3.2f), Mesh::plane(900, 900, {.casts_shadow = false}),
             Material::standard("#0a6cb4", 0.3f));
  for (int square = 0; square < 11 * 15; square += 2) {
    const IVec2 cell{square % 11, square / 11};
    view.spawn(Transform{Vec3(2 * cell.x - 15, 0.005f, 2 * cell.y - 15)}, Mesh::plane(2, 2, {.casts_shadow = false}),
               Material::standard("#55a63a"));
  }
  Random random(3);
  for (int isle = 0; isle < 16; ++isle) {
    const Vec2 spot = from_angle(static_cast<float>(isle) * 0.4f) * random.between(70, 150);
    const float size = random.between(7, 18);
    view.spawn(Transform{{spot.x, -3.2f, spot.y}, no_rotation, {1.5f, 0.12f, 1.5f}}, Mesh::sphere(size),
               Material::standard(sand));
    view.spawn(Transform{{spot.x, -3.2f, spot.y}, no_rotation, {1.2f, 0.7f, 1.2f}}, Mesh::sphere(size),
               Material::standard(grass));
  }
  for (int flower = 0; flower < 160; ++flower) {
    const Vec3 spot{random.between(-15.5f, 5.5f), 0.05f, random.between(-15.5f, 13.5f)};
    view.spawn(Transform{spot}, Mesh::cone(0.09f, 0.3f, {.casts_shadow = false}),
               Material::standard(random.pick(std::array<Color, 4>{"#2f7d2c", "#2f7d2c", stone, gold})));
  }
}

void set_up(World& world, View& view) {
  build_course(world);
  build_toys(world);
  build_scenery(view);
  for (const Vec2 spot :
       {Vec2(-14, 11), Vec2(-13.5f, 4), Vec2(-2, -14), Vec2(15, -13), Vec2(15, -4), Vec2(15, 11), Vec2(1.5f, -15)}) {
    world.spawn(Transform::at(spot.x, 1, spot.y), Collider3D::cylinder(0.25f, 2), Mesh::cylinder(0.25f, 2),
                Material::standard(wood));
    for (const Vec3 bough : {Vec3(0, 3.2f, 0), Vec3(0.8f, 2.5f, 0.3f), Vec3(-0.7f, 2.6f, -0.2f)}) {
      view.spawn(Transform{Vec3(spot.x, 0, spot.y) + bough}, Mesh::sphere(bough.y * 0.36f),
                 Material::standard(bough.x == 0 ? Color("#58b548") : Color("#3d9a4c")));
    }
  }
  for (int gem = 0; gem < std::ssize(trail); ++gem) world.spawn(Gem{gem}, Transform{trail[gem]});

  const Entity hero = world.spawn(Transform{start}, Character3D{}, Intent3DFromInput{}, Label{"hero"});
  view.spawn(CameraRig3D::third_person(hero, 6), PostFx::polished());
  world.add(hero, Gaze{.pitch = -0.3f}, Interpolated3D{});
}

void sail(Query<Transform, Ferry> ferries, const Time& time) {
  const float along = smoothstep(-0.8f, 0.8f, sin(0.9f * static_cast<float>(time.now)));
  ferries.each([&](Transform& place) { place.position.x = lerp(-6.4f, 1.45f, along); });
}

void collect(World& world) {
  const Entity hero = world.named("hero");
  const Vec3 at = world.get<Transform>(hero).position;
  if (at.y < -5) teleport(world, hero, start);
  world.each([&](Entity entity, const Gem& gem, const Transform& place) {
    if (distance(place.position, at) > 0.9f) return;
    burst(world, world.query<With<Gem>>().count() == 1 ? "confetti" : "sparks", place.position);
    play_sound(world, "coin", {.pitch = 0.8f + static_cast<float>(gem.number) / 30});
    world.despawn(entity);
  });
}

void react(World& world, Reader<Jumped3D> jumps, Reader<Landed3D> landings, Reader<Splashed3D> splashes) {
  for (const Jumped3D jump : jumps) {
    stretch(world, jump.entity);
    play_sound(world, "jump");
  }
  for (const Landed3D landing : landings) {
    if (landing.speed < 4) continue;
    squash(world, landing.entity);
    burst(world, "dust", world.get<Transform>(landing.entity).position - upward * 0.9f);
  }
  for (const Splashed3D splash : splashes) {
    burst(world, {.count = 40, .speed = {2, 6}, .colors = {"#d8f6ff"}, .gravity = 14, .spread = 1.6f}, splash.point);
    play_sound(world, "whoosh");
  }
}

void draw_robot(Canvas3D& canvas, const World& world, const Time& time) {
  const Entity entity = world.named("hero");
  const auto& hero = world.get<Character3D>(entity);
  const Transform body = drawn_transform(world, entity);
  const bool climbing = hero.mode == Character3D::Mode::climbing, swimming = hero.mode == Character3D::Mode::swimming;
  const bool flying = hero.mode == Character3D::Mode::airborne;
  const float pace = std::min(1.f, length(hero.velocity) / 4),
              swing = flying ? 0.8f : pace * sin(13 * static_cast<float>(time.now));
  const Quat lean = body.rotation * rotation_about({1, 0, 0}, (swimming ? -0.9f : -0.12f) * pace);
  const auto part = [&](Vec3 at, const Mesh& mesh, const Material& material, Quat turn = no_rotation) {
    canvas.mesh({body.position + lean * (at * body.scale + upward * abs(swing) * 0.05f), lean * turn, body.scale}, mesh,
                material);
  };
  const auto limb = [&](Vec3 joint, Quat turn, Color tip) {
    part(joint + turn * Vec3(0, -0.22f, 0), Mesh::capsule(0.08f, 0.5f), Material::standard(navy), turn);
    part(joint + turn * Vec3(0, -0.45f, -0.03f), Mesh::sphere(0.14f), Material::standard(tip, 0.4f));
  };
  part({0, -0.08f, 0}, Mesh::capsule(0.29f, 0.76f), Material::standard(coral, 0.4f));
  part({0, 0, 0.3f}, Mesh::box({0.38f, 0.4f, 0.2f}), Material::standard(gold, 0.4f));
  part({0, 0.55f, 0}, Mesh::sphere(0.35f), Material::standard("#f7f3ea", 0.3f));
  part({0, 0.55f, -0.2f}, Mesh::capsule(0.17f, 0.56f), Material::standard(navy, 0.2f), rotation_z(pi / 2));
  part({0, 0.98f, 0}, Mesh::cylinder(0.02f, 0.25f), Material::standard(navy));
  part({0, 1.13f, 0}, Mesh::sphere(0.06f), Material::glowing(coral));
  for (const float side : {-1.f, 1.f}) {
    part({side * 0.11f, 0.56f, -0.35f}, Mesh::sphere(0.05f), Material::glowing("#6ff5ff"));
    part({side * 0.34f, 0.55f, 0}, Mesh::sphere(0.1f), Material::standard(teal));
    limb({side * 0.15f, -0.32f, 0}, rotation_from_euler(side * swing * 0.9f, 0, 0), teal);
    limb(
        {side * 0.33f, 0.15f, 0},
        rotation_from_euler((climbing || swimming ? 2.2f : 0) - side * swing * 0.8f, 0, side * (flying ? 1.1f : 0.25f)),
        stone);
  }
}

void draw_things(Canvas3D& canvas, const World& world, const Time& time) {
  world.each<With<Gem>>([&](const Transform& place) {
    const float phase = 2.5f * static_cast<float>(time.now) + place.position.x;
    canvas.mesh({place.position + upward * 0.1f * sin(phase), rotation_from_euler(0.615f, phase, pi / 4)},
                Mesh::box(Vec3(0.34f)), Material::glowing("#f01880", 0.6f));
  });
  world.each([&](const Joint3D& joint) {
    if (joint.kind != Joint3D::Kind::rope) return;
    canvas.line(drawn_transform(world, joint.a).position, joint.options.anchor_b, 0.05f, navy);
  });
}

void hud(Ui& ui) {
  const auto left = ui.world().query<With<Gem>>().count();
  const auto key = [&](const char* action) { return prompt_for(ui.service<const Devices>(), action).text; };
  ui.label(left == 0 ? "All found!" : fmt::format("Gems {} / {}", std::ssize(trail) - left, trail.size()),
           {.size = 32, .bold = true, .outline = true});
  if (left < std::ssize(trail)) return;
  ui.label(
      fmt::format("{}: move   {}: jump   {}: sprint   {}: dive", key("move"), key("jump"), key("sprint"), key("dive")),
      {.outline = true});
}

void define(Game& game) {
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd", .pad = "left"}),
                    Action::pointer("look", {.mouse = "left", .lock = true}),
                    Action::axis2d("turn", {.keys = "arrows", .pad = "right"}),
                    Action::button("jump", {.keys = "Space", .pad = "A"}),
                    Action::button("sprint", {.keys = "Shift", .pad = "RT"}),
                    Action::button("dive", {.keys = "C", .pad = "B"})}});
  game.use(Physics3D{}, Controllers3D{}, Render3D{}, Cameras3D{}, Feel3D{}, Audio{}, UI{});
  game.scene(set_up);
  game.system("sail", Stage::fixed, sail);
  game.system("collect", Stage::fixed, collect);
  game.system("react", Stage::fixed, react).after("controllers3d");
  game.system("robot", Stage::render, draw_robot);
  game.system("things", Stage::render, draw_things);
  views_of(game).add("hud", hud, {.anchor = Align::top_left});
}

// Heads for the next gem. At an edge it jumps if the gem is lower, and otherwise waits for the ferry.
void bot(const World& world, Controls& controls, Random&) {
  int next = static_cast<int>(trail.size()) - 1;
  world.each([&](const Gem& gem) { next = std::min(next, gem.number); });
  const Entity entity = world.named("hero");
  const auto& hero = world.get<Character3D>(entity);
  const Vec3 at = world.get<Transform>(entity).position, way = trail[next] - at, level{way.x, 0, way.z};
  const bool edge =
      hero.grounded() && !raycast(world, at + direction(level) * 0.45f, -upward, 1.6f, {.exclude = entity});
  const Vec2 stick = move_toward(world.get<Gaze>(entity), way);
  controls.set_axis("move", edge && way.y > -0.5f ? Vec2(0) : stick * std::min(1.f, length(level)));
  controls.move_pointer("look", {stick.x * 16, 0});
  controls.hold("jump", hero.jumping || (edge && way.y <= -0.5f));
  controls.hold("dive", way.y < -0.3f);
}

Outcome outcome(const World& world) { return world.query<With<Gem>>().empty() ? Outcome::won : Outcome::none; }

Program program() {
  return {.name = "playground", .space = Space::world3d, .define = define, .bot = bot, .outcome = outcome};
}

int main(int argc, char** argv) { return run(program(), argc, argv); }
