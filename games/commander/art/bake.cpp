#include "bake.hpp"

#include <algorithm>

#include "rules/figure/strides.hpp"

namespace commander::art {
namespace {

constexpr int intervals = 100;
constexpr float planted_tolerance = 0.006f;

/// Joints from `first` and before `end`, whose tracks have the same times.
struct JointRange {
  int first, end;
  bool feet;
  float tolerance;
};

float radians_apart(Quat a, Quat b) { return 2 * length(a - b); }

Placement ankle_in(const Frame& frame, int foot) {
  return frame[hips] * frame[foot - 2] * frame[foot - 1] * frame[foot];
}

/// Above 1, the blend is too far from the truth.
float blend_error(const Frame& from, const Frame& to, float t, const Frame& truth, const JointRange& range) {
  Frame blend(range.end);
  float error = 0;
  for (int joint = range.first; joint < range.end; ++joint) {
    blend[joint] = {lerp(from[joint].position, to[joint].position, t),
                    slerp(from[joint].rotation, to[joint].rotation, t)};
    error = std::max({error, radians_apart(blend[joint].rotation, truth[joint].rotation) / range.tolerance,
                      distance(blend[joint].position, truth[joint].position) / 0.015f});
  }
  if (!range.feet) return error;
  for (const int foot : {foot_l, foot_r}) {
    const Vec3 wanted = ankle_in(truth, foot).position, got = ankle_in(blend, foot).position;
    const float height = std::min(wanted.y, got.y) - ankle_height;
    error = std::max(error, distance(wanted, got) / lerp(planted_tolerance, 0.05f, smoothstep(0.045f, 0.12f, height)));
  }
  return error;
}

/// Each key is as far after the last as it can be.
std::vector<int> choose_keys(const std::vector<Frame>& frames, const JointRange& range) {
  const auto fits = [&](int from, int to) {
    const int gap = std::max((to - from) / 8, 1);
    for (int at = from + gap; at < to; at += gap) {
      const float t = static_cast<float>(at - from) / static_cast<float>(to - from);
      if (blend_error(frames[from], frames[to], t, frames[at], range) > 1) return false;
    }
    return true;
  };
  std::vector<int> keys{0};
  while (keys.back() < intervals) {
    int next = keys.back() + 1;
    while (next < intervals && fits(keys.back(), next + 1)) ++next;
    keys.push_back(next);
  }
  return keys;
}

void add_tracks(ModelClip& clip, const std::vector<Frame>& frames, const Frame& rest, const JointRange& range) {
  const std::vector<int> keys = choose_keys(frames, range);

  for (int joint = range.first; joint < range.end; ++joint) {
    ClipTrack moves{.node = joint}, turns{.node = joint, .property = ClipTrack::Property::rotation};
    bool moved = false, turned_at_all = false;
    for (const int key : keys) {
      const auto& [position, rotation] = frames[key][joint];
      moves.times.push_back(clip.seconds * (static_cast<float>(key) / intervals));
      moves.values.insert(moves.values.end(), {position.x, position.y, position.z});
      turns.values.insert(turns.values.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
      moved = moved || distance(position, rest[joint].position) > 1e-4f;
      turned_at_all = turned_at_all || radians_apart(rotation, rest[joint].rotation) > 2e-3f;
    }
    turns.times = moves.times;
    if (moved) clip.tracks.push_back(moves);
    if (turned_at_all) clip.tracks.push_back(turns);
  }
}

}  // namespace

ModelClip bake(const Baking& baking, std::string_view name, float seconds,
               const std::function<Frame(float)>& frame_at) {
  std::vector<Frame> frames;
  for (int at = 0; at <= intervals; ++at) {
    Frame frame = frame_at(static_cast<float>(at) / intervals);
    const Frame& before = frames.empty() ? baking.rest : frames.back();
    for (std::size_t joint = 0; joint < frame.size(); ++joint) {
      Quat& rotation = frame[joint].rotation;
      rotation = normalize(dot(rotation, before[joint].rotation) < 0 ? -rotation : rotation);
    }
    frames.push_back(std::move(frame));
  }
  ModelClip clip{std::string(name), seconds, {}};
  const int legs_end = baking.has_feet ? spine : 0;
  if (baking.has_feet) add_tracks(clip, frames, baking.rest, {0, legs_end, true, 2 * baking.tolerance});
  add_tracks(clip, frames, baking.rest, {legs_end, static_cast<int>(baking.rest.size()), false, baking.tolerance});
  return clip;
}

}  // namespace commander::art
