// A robot whose model and clips are made in code. WASD walks, Shift runs, Space slashes and E waves.

#include <reprise/animation.hpp>
#include <reprise/app.hpp>
#include <reprise/draw3d/shapes.hpp>
#include <reprise/render3d.hpp>

using namespace reprise;

// ---- The model, which a game would usually load from a glTF file

constexpr int paint = 0, steel = 1, lamp = 2;

ModelPrimitive part(Geometry shape, Vec3 place, int material) {
  for (Vec3& position : shape.positions) position += place;
  return {std::move(shape), material};
}

void add_joint(ModelData& model, const std::string& name, const std::string& parent, Vec3 place,
               const std::vector<ModelPrimitive>& parts) {
  const int mesh = static_cast<int>(model.meshes.size());
  model.meshes.push_back({name, parts});
  model.nodes.push_back({.name = name, .parent = model.find_node(parent), .position = place, .mesh = mesh});
}

void add_body(ModelData& model) {
  add_joint(model, "hips", "", {0, 0.9f, 0}, {part(box_geometry({0.36f, 0.16f, 0.24f}), {}, steel)});
  add_joint(model, "chest", "hips", {0, 0.08f, 0},
            {part(cylinder_geometry(0.11f, 0.66f), {0, 0.3f, 0}, steel),
             part(box_geometry({0.54f, 0.42f, 0.34f}), {0, 0.31f, 0}, paint),
             part(sphere_geometry(0.06f), {0, 0.36f, -0.16f}, lamp)});
  add_joint(model, "head", "chest", {0, 0.57f, 0},
            {part(box_geometry({0.4f, 0.3f, 0.34f}), {0, 0.15f, 0}, paint),
             part(box_geometry({0.32f, 0.14f, 0.04f}), {0, 0.16f, -0.16f}, steel),
             part(sphere_geometry(0.04f), {-0.08f, 0.16f, -0.17f}, lamp),
             part(sphere_geometry(0.04f), {0.08f, 0.16f, -0.17f}, lamp)});
  const ModelPrimitive ball = part(sphere_geometry(0.085f), {}, steel);
  const ModelPrimitive bone = part(capsule_geometry(0.06f, 0.4f), {0, -0.17f, 0}, steel);
  for (const float x : {-1.f, 1.f}) {
    const std::string side = x < 0 ? "left_" : "right_";
    add_joint(model, side + "arm", "chest", {0.35f * x, 0.44f, 0}, {part(sphere_geometry(0.12f), {}, paint), bone});
    add_joint(model, side + "forearm", side + "arm", {0, -0.3f, 0},
              {ball, part(box_geometry({0.15f, 0.22f, 0.15f}), {0, -0.16f, 0}, paint)});
    add_joint(model, side + "hand", side + "forearm", {0, -0.33f, 0}, {ball});
    add_joint(model, side + "thigh", "hips", {0.13f * x, -0.08f, 0}, {ball, bone});
    add_joint(model, side + "shin", side + "thigh", {0, -0.38f, 0},
              {ball, part(box_geometry({0.17f, 0.3f, 0.18f}), {0, -0.21f, 0}, paint),
               part(box_geometry({0.19f, 0.09f, 0.32f}), {0, -0.395f, -0.05f}, steel)});
  }
}

/// Keys are evenly spaced, and each is a pitch, a yaw and a roll.
using Turns = std::vector<std::pair<const char*, std::vector<Vec3>>>;

void add_clip(ModelData& model, const char* name, float seconds, const Turns& turns) {
  ModelClip& clip = model.clips.emplace_back(ModelClip{name, seconds});
  for (const auto& [node, keys] : turns) {
    ClipTrack track{.node = model.find_node(node), .property = ClipTrack::Property::rotation};
    for (const Vec3 key : keys) {
      const Quat turn = rotation_from_euler(key.x, key.y, key.z);
      track.times.push_back(seconds * track.times.size() / std::max<std::size_t>(keys.size() - 1, 1));
      track.values.insert(track.values.end(), {turn.x, turn.y, turn.z, turn.w});
    }
    clip.tracks.push_back(track);
  }
}

/// One cycle of a sine wave about `middle`.
std::vector<Vec3> swing(Vec3 middle, Vec3 reach, float lead = 0) {
  std::vector<Vec3> keys;
  for (int key = 0; key <= 16; ++key) keys.push_back(middle + reach * sin(tau * key / 16 + lead));
  return keys;
}

Turns gait(float stride, float bend) {
  return {{"chest", swing({-bend / 3, 0, 0}, {0, stride / 4, 0})},
          {"left_thigh", swing({bend / 3, 0, 0}, {stride, 0, 0})},
          {"right_thigh", swing({bend / 3, 0, 0}, {-stride, 0, 0})},
          {"left_shin", swing({-bend, 0, 0}, {-bend, 0, 0}, pi / 2)},
          {"right_shin", swing({-bend, 0, 0}, {bend, 0, 0}, pi / 2)},
          {"left_arm", swing({0, 0, -0.15f}, {-stride, 0, 0})},
          {"right_arm", swing({0, 0, 0.15f}, {stride / 2, 0, 0})},
          {"left_forearm", {{0.3f + bend, 0, 0}}},
          {"right_forearm", {{0.8f, 0, 0}}}};
}

ModelData robot_model() {
  ModelData model;
  model.materials = {{.name = "paint", .metalness = 0, .roughness = 0.45f},
                     {.color = {0.06f, 0.07f, 0.1f, 1}, .metalness = 0.3f, .roughness = 0.4f},
                     {.color = {0, 0, 0, 1}, .metalness = 0, .emissive = {0.4f, 2.5f, 3}}};
  add_body(model);
  Turns idle = gait(0.04f, 0.08f);
  idle.emplace_back("head", swing({}, {0, 0.4f, 0}));
  add_clip(model, "Idle", 4, idle);
  add_clip(model, "Walk", 0.9f, gait(0.5f, 0.35f));
  add_clip(model, "Run", 0.6f, gait(0.9f, 0.8f));
  add_clip(model, "Slash", 0.55f,
           {{"chest",
             {{0, 0, 0}, {0.15f, -0.6f, 0}, {0.2f, -0.7f, 0}, {-0.35f, 0.45f, 0}, {-0.3f, 0.5f, 0}, {-0.2f, 0.4f, 0}}},
            {"right_arm", {{0.4f, 0, 0}, {2.3f, 0, 0}, {2.5f, 0, 0}, {0.7f, 0, 0}, {0.4f, 0, 0}, {0.3f, 0, 0}}},
            {"right_forearm", {{0.8f, 0, 0}, {0.6f, 0, 0}, {0.1f, 0, 0}, {0.1f, 0, 0}}},
            {"right_hand", {{}, {}, {-0.3f, 0, 0}, {-0.7f, 0, 0}, {-0.8f, 0, 0}, {-0.6f, 0, 0}}},
            {"left_thigh", {{0.45f, 0, 0}}},
            {"left_shin", {{-0.4f, 0, 0}}},
            {"right_thigh", {{-0.25f, 0, 0}}}});
  add_clip(model, "Wave", 1.2f,
           {{"left_arm", {{0, 0, -2.1f}}},
            {"left_forearm", {{0, 0, -1.2f}, {}, {0, 0, -1.2f}, {}, {0, 0, -1.2f}, {}, {0, 0, -1.2f}}}});
  return model;
}

// ---- The game

AnimatorMachine robot_machine() {
  const auto moving = [](const AnimatorValues& values) { return values["speed"] > 0.2f; };
  const auto still = [](const AnimatorValues& values) { return values["speed"] <= 0.2f; };
  return {.name = "robot",
          .model = "robot",
          .parameters = {{"speed"}},
          .triggers = {"slash", "wave"},
          .states = {{.name = "idle", .clip = "Idle"},
                     {.name = "move", .blend = {.x = "speed", .clips = {{"Walk", 2}, {"Run", 5}}}},
                     {.name = "slash", .clip = "Slash", .next = "idle", .locked = true}},
          .transitions = {{.to = "slash", .trigger = "slash", .fade = 0.08f},
                          {.from = "idle", .to = "move", .when = moving},
                          {.from = "move", .to = "idle", .when = still}},
          .layers = {{.name = "greeting",
                      .mask = {"left_arm"},
                      .states = {{.name = "free"}, {.name = "wave", .clip = "Wave", .next = "free", .next_fade = 0.3f}},
                      .transitions = {{.to = "wave", .trigger = "wave", .fade = 0.25f}}}},
          .events = {{.clip = "Slash", .name = "hit", .at = 0.6f}}};
}

struct Robot {
  float heading = 2.6f;
};

struct Post {
  float wobble = 0;
};

void drive(World& world, const Input& input, const Time& time) {
  world.each([&](Entity entity, Robot& robot, Transform& transform) {
    AnimatorControl animator = animator_of(world, entity);
    const Vec2 move = input.axis("move");
    const float speed = animator.in("slash") ? 0 : length(move) * (input.held("run") ? 5 : 2);
    animator.set("speed", speed);
    if (input.pressed("slash")) animator.trigger("slash");
    if (input.pressed("wave")) animator.trigger("wave");

    if (speed > 0) robot.heading = lerp_angle(robot.heading, atan2(-move.x, move.y), 12 * time.dt);
    transform.rotation = rotation_about({0, 1, 0}, robot.heading);
    transform.position = clamp_length(transform.position + transform.rotation * Vec3(0, 0, -speed * time.dt), 3.5f);
  });
}

void strike(World& world, Reader<ClipEvent> events) {
  for (const ClipEvent event : events) {
    if (event.name != "hit") continue;
    const Vec3 tip = transform_point(node_in_world(world, event.entity, "right_hand").matrix(), {0, 0, -0.7f});
    world.each([&](Post& post, const Transform& transform) {
      if (distance(tip, transform.position + Vec3(0, 1, 0)) < 1) post.wobble = 1;
    });
  }
}

void wobble(Query<Post, Transform> posts, const Time& time) {
  posts.each([&](Post& post, Transform& transform) {
    post.wobble = approach(post.wobble, 0, time.dt);
    transform.rotation = rotation_z(post.wobble * sin(post.wobble * 22) / 2);
  });
}

Model painted(Color color) { return {.asset = "robot", .tint = color, .tinted = "paint"}; }

void set_up(World& world) {
  const Entity robot = world.spawn(Robot{}, Transform{}, painted("#ea7a28"), Animator::machine("robot"));
  world.spawn(Socket{"right_hand", Transform::at(0, 0, -0.45f)}, ChildOf{robot}, Mesh::box({0.03f, 0.08f, 1}),
              Material::glowing("#4ee1ff"));
  world.spawn(looking_at({-1.8f, 0, -2.4f}, {0, 0, 3}), painted("#3f86d8"), Animator::clip("Walk"));

  for (const Vec3 place : {Vec3(2.2f, 0, 0.4f), Vec3(1.4f, 0, -2.4f), Vec3(-2.4f, 0, 0.8f)}) {
    const Entity post = world.spawn(Post{}, Transform{place});
    world.spawn(Transform::at(0, 0.4f), ChildOf{post}, Mesh::cylinder(0.05f, 0.8f), Material::standard("#6b4a32"));
    world.spawn(Transform::at(0, 1.1f), ChildOf{post}, Mesh::capsule(0.22f, 0.8f), Material::standard("#e2c477"));
  }
  world.spawn(Transform::at(0, -0.1f), Mesh::cylinder(4.2f, 0.2f), Material::standard("#8d95a5"));
  world.spawn(Transform::at(0, -0.2f), Mesh::plane(300, 300), Material::standard("#55884f"));
  world.spawn(Transform{}, Light3D::sun({-0.5f, -1, -0.6f}), Sky::day(), Fog::linear(12, 70));
  world.spawn(looking_at({0, 2.7f, 5.6f}, {0, 0.8f, 0}), Camera3D{.fov = to_radians(45)}, PostFx::polished());
}

void show_state(Overlay& overlay, const World& world) {
  const AnimatorReader animator = animator_of(world, world.query<With<Robot>>().first());
  const std::string text = fmt::format("WASD walks, Shift runs, Space slashes, E waves\nState: {}", animator.state());
  overlay.text(text, {24, 24}, {.size = 20, .color = "#1d2740", .align = Align::top_left});
}

void define(Game& game) {
  game.use(Render3D{}, Animation{.machines = {robot_machine()}});
  assets_of(game).provide_for_rules("robot", robot_model());
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left"}),
                    Action::button("run", {.keys = "Shift", .pad = "B"}),
                    Action::button("slash", {.keys = "Space", .pad = "X"}),
                    Action::button("wave", {.keys = "E", .pad = "Y"})}});
  game.system("drive", Stage::fixed, drive).before("animation");
  game.system("strike", Stage::fixed, strike);
  game.system("wobble", Stage::fixed, wobble);
  game.system("show_state", Stage::render, show_state);
  game.scene(set_up);
}

int main(int argc, char** argv) {
  return run({.name = "animation_robot", .space = Space::world3d, .define = define}, argc, argv);
}
