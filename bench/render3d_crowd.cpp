#include <algorithm>

#include <reprise/animation.hpp>
#include <reprise/content/assets.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

constexpr int soldier_count = 500;
constexpr int joint_count = 24;
constexpr int key_count = 31;

/// Hips, and five chains from them. Each clip turns every joint and moves the hips, as an exported one does.
ModelData soldier_model() {
  ModelData model;
  for (int joint = 0; joint < joint_count; ++joint) {
    const int parent = joint == 0 ? -1 : std::max(joint - 5, 0);
    model.nodes.push_back({.name = fmt::format("joint_{}", joint), .parent = parent, .position = {0, 0.2f, 0.05f}});
  }
  for (ModelClip clip : {ModelClip{"Walk", 1}, ModelClip{"Run", 0.6f}}) {
    ClipTrack hips;
    for (int joint = 0; joint < joint_count; ++joint) {
      ClipTrack track{.node = joint, .property = ClipTrack::Property::rotation};
      for (int key = 0; key < key_count; ++key) {
        const float phase = static_cast<float>(key) / (key_count - 1);
        const Quat turn = rotation_about({1, joint % 3, 0.3f}, sin(tau * phase + joint) * 0.5f / clip.seconds);
        track.times.push_back(phase * clip.seconds);
        track.values.insert(track.values.end(), {turn.x, turn.y, turn.z, turn.w});
        if (joint == 0) hips.values.insert(hips.values.end(), {0, 1 + turn.x / 10, 0});
      }
      clip.tracks.push_back(track);
    }
    hips.times = clip.tracks[0].times;
    clip.tracks.push_back(hips);
    model.clips.push_back(clip);
  }
  return model;
}

float pace_of_soldier(int soldier) { return 1.5f + static_cast<float>(soldier % 30) / 10; }

Game army(bool armed) {
  const auto moving = [](const AnimatorValues& values) { return values["speed"] > 0.2f; };
  const auto still = [](const AnimatorValues& values) { return values["speed"] <= 0.2f; };
  Game game({.space = Space::world3d});
  game.use(Animation{
      {{.name = "soldier",
        .model = "soldier",
        .parameters = {{"speed"}},
        .triggers = {"fall"},
        .states = {{.name = "march", .blend = {.x = "speed", .clips = {{"Walk", 1}, {"Run", 5}}}}, {.name = "stand"}},
        .transitions = {{.to = "stand", .trigger = "fall"},
                        {.from = "march", .to = "stand", .when = still},
                        {.from = "stand", .to = "march", .when = moving}},
        .events = {{"Walk", "step", 0.25f}, {"Run", "step", 0.3f}}}}});
  assets_of(game).provide_for_rules("soldier", soldier_model());
  World& world = game.start().world();
  for (int at = 0; at < soldier_count; ++at) {
    const Entity soldier =
        world.spawn(Transform{}, Animator::machine("soldier", static_cast<float>(at) / soldier_count));
    animator_of(world, soldier).set("speed", pace_of_soldier(at));
    if (armed) world.spawn(Socket{"joint_23"}, ChildOf{soldier});
  }
  game.step(60);
  return game;
}

/// Hand-written for this one model: it knows that the keys are evenly spaced, lerps them, and has no state machine.
void pose_by_hand(const ModelData& model, float phase, float running, std::vector<Mat4>& matrices) {
  const int key = static_cast<int>(phase * (key_count - 1));
  const float share = phase * (key_count - 1) - static_cast<float>(key);
  const auto turn = [&](int clip, int joint) {
    const float* values = &model.clips[clip].tracks[joint].values[4 * key];
    return Quat(values[3], values[0], values[1], values[2]) * (1 - share) +
           Quat(values[7], values[4], values[5], values[6]) * share;
  };
  const auto hips = [&](int clip) {
    const float* values = &model.clips[clip].tracks[joint_count].values[3 * key];
    return lerp(Vec3(values[0], values[1], values[2]), Vec3(values[3], values[4], values[5]), share);
  };
  for (int joint = 0; joint < joint_count; ++joint) {
    const ModelNode& node = model.nodes[joint];
    const Quat rotation = normalize(turn(0, joint) * (1 - running) + turn(1, joint) * running);
    const Mat4 own = compose(joint == 0 ? lerp(hips(0), hips(1), running) : node.position, rotation, node.scale);
    matrices[joint] = joint == 0 ? own : matrices[node.parent] * own;
  }
}

}  // namespace

void crowd_cases(Harness& harness) {
  if (!harness.wants("crowd_500") && !harness.wants("crowd_step") && !harness.wants("crowd_socket")) return;
  const ModelData model = soldier_model();
  Game game = army(false), armed = army(true);
  const std::vector<Entity> soldiers = game.world().query<With<Animator>>().entities();
  const Record record;
  Pose pose;
  std::vector<Mat4> matrices(joint_count);
  const auto ours = [&] {
    game.tick(record);
    for (const Entity soldier : soldiers) {
      sample_drawn_pose(game.world(), soldier, model, pose);
      place_nodes(model, pose, matrices);
      keep(matrices[0]);
    }
  };
  std::vector<float> phases(soldier_count);
  const auto arrays = [&] {
    for (int at = 0; at < soldier_count; ++at) {
      const float running = inverse_lerp(1, 5, pace_of_soldier(at));
      phases[at] += 1 / (60 * lerp(1, 0.6f, running));
      phases[at] -= phases[at] >= 0.999f ? phases[at] : 0;
      pose_by_hand(model, phases[at], running, matrices);
      keep(matrices[0]);
    }
  };
  const std::string unit = "ns/character";
  harness.compare("crowd_500", soldier_count,
                  {{"reprise", ours, [&] { return matrices.back()[3].y; }}, {"arrays", arrays}}, unit);
  harness.compare("crowd_step", soldier_count, {{"reprise", [&] { game.tick(record); }}}, unit);
  harness.compare("crowd_socket", soldier_count, {{"reprise", [&] { armed.tick(record); }}}, unit);
}

}  // namespace reprise::bench
