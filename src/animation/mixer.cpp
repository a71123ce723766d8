#include "animation/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace reprise {
namespace detail {
namespace {

[[noreturn]] void refuse_track(const ModelData& model, const ModelClip& clip, const ClipTrack& track) {
  fail(
      "Track {} of clip '{}' has {} times and {} values, for node {} of {}. Give it a node of the model, a time or "
      "more, "
      "and for each time 3 values, 4 for a rotation, or one for each of the node's weights (three times that if "
      "cubic).",
      &track - clip.tracks.data(), clip.name, track.times.size(), track.values.size(), track.node, model.nodes.size());
}

int parent_in(const ModelData& model, std::size_t node) {
  const int parent = model.nodes[node].parent;
  if (parent >= static_cast<int>(node)) {
    fail("Node {} ('{}') has node {} as its parent. List each node after its parent.", node, model.nodes[node].name,
         parent);
  }
  return parent;
}

void put_at_rest(const ModelNode& node, Decomposed& posed) {
  posed.position = node.position;
  posed.rotation = node.rotation;
  posed.scale = node.scale;
}

void add_to(std::array<float, 4>& sum, FourFloats value) { store_four(sum.data(), load_four(sum.data()) + value); }

void settle_vector(std::array<float, 4>& sum, Vec3& value) {
  if (sum[3] == 0) return;
  value = Vec3(sum[0], sum[1], sum[2]) + value * (1 - sum[3]);
  sum = {};
}

void settle_rotation(NodeMix& mix, Quat& rotation) {
  if (mix.rotation_share == 0) return;
  FourFloats sum = load_four(mix.rotation.data());
  if (const float left = 1 - mix.rotation_share; left > 1e-6f) {
    const FourFloats beneath{rotation.x, rotation.y, rotation.z, rotation.w};
    sum += beneath * std::copysign(left, dot_four(sum, beneath));
  }
  if (const float size = std::sqrt(dot_four(sum, sum)); size > 1e-6f) {
    sum /= size;
    rotation = Quat(sum[3], sum[0], sum[1], sum[2]);
  }
  mix.rotation = {};
  mix.rotation_share = 0;
}

/// `parent * compose(...)`, without the products that are always 0 or 1.
inline void place_on(const Mat4& parent, const Decomposed& node, Mat4& placed) {
  const Quat& turn = node.rotation;
  const float x2 = turn.x + turn.x, y2 = turn.y + turn.y, z2 = turn.z + turn.z;
  const float xx = turn.x * x2, yy = turn.y * y2, zz = turn.z * z2, xy = turn.x * y2, xz = turn.x * z2;
  const float yz = turn.y * z2, wx = turn.w * x2, wy = turn.w * y2, wz = turn.w * z2;
  const FourFloats right = load_four(&parent[0].x), up = load_four(&parent[1].x), back = load_four(&parent[2].x);
  const FourFloats origin = load_four(&parent[3].x);
  const Vec3 position = node.position, scale = node.scale;
  store_four(&placed[0].x, (right * (1 - (yy + zz)) + up * (xy + wz) + back * (xz - wy)) * scale.x);
  store_four(&placed[1].x, (right * (xy - wz) + up * (1 - (xx + zz)) + back * (yz + wx)) * scale.y);
  store_four(&placed[2].x, (right * (xz + wy) + up * (yz - wx) + back * (1 - (xx + yy))) * scale.z);
  store_four(&placed[3].x, right * position.x + up * position.y + back * position.z + origin);
}

}  // namespace

PoseMixer::PoseMixer(const ModelData& model, Pose& pose) : model_(model), pose_(pose), count_(model.nodes.size()) {
  pose.nodes.resize(count_);
  pose.node_mixes.assign(count_, {});
  pose.weights.clear();
  for (std::size_t at = 0; at < count_; ++at) {
    const ModelNode& node = model.nodes[at];
    put_at_rest(node, pose.nodes[at]);
    if (node.weights.empty()) continue;
    pose.node_mixes[at].first_weight = static_cast<u32>(pose.weights.size());
    pose.weights.insert(pose.weights.end(), node.weights.begin(), node.weights.end());
  }
  has_morphs_ = !pose.weights.empty();
  if (has_morphs_) pose.weight_mixes.assign(pose.weights.size(), 0);
}

PoseMixer::PoseMixer(const ModelData& model, Pose& pose, int node)
    : model_(model), pose_(pose), count_(static_cast<std::size_t>(node) + 1) {
  if (node < 0 || count_ > model.nodes.size()) {
    fail("There is no node {} in a model of {}. Get its number from find_node.", node, model.nodes.size());
  }
  if (pose.nodes.size() < count_) pose.nodes.resize(count_);
  pose.node_mixes.assign(count_, {.skipped = 1});
  for (int at = node; at >= 0; at = parent_in(model, at)) {
    put_at_rest(model.nodes[at], pose.nodes[at]);
    pose.node_mixes[at].skipped = 0;
  }
}

void PoseMixer::mask(std::span<const std::string> within, std::span<const std::string> except) {
  const auto names = [](std::span<const std::string> list, const std::string& name) {
    return std::ranges::any_of(list, [&](const std::string& each) { return each == name; });
  };
  for (std::size_t at = 0; at < count_; ++at) {
    NodeMix& mix = pose_.node_mixes[at];
    if (mix.skipped != 0) continue;
    const std::string& name = model_.nodes[at].name;
    const int parent = parent_in(model_, at);
    const bool outside = parent < 0 ? !within.empty() : pose_.node_mixes[parent].masked != 0;
    mix.masked = static_cast<u16>(outside ? !names(within, name) : names(except, name));
  }
}

void PoseMixer::add(const ModelClip& clip, float seconds, float weight) {
  NodeMix* const mixes = pose_.node_mixes.data();
  const std::size_t count = count_;
  KeyCursor cursor(seconds);
  for (const ClipTrack& track : clip.tracks) {
    const auto node = static_cast<std::size_t>(track.node);
    if (node >= count) {
      if (node >= model_.nodes.size()) refuse_track(model_, clip, track);
      continue;
    }
    NodeMix& mix = mixes[node];
    if (mix.skipped != 0 || mix.masked != 0) continue;
    const std::size_t keys = track.times.size() * (track.interpolation == ClipTrack::Interpolation::cubic ? 3 : 1);
    const auto seek_keys_of = [&](std::size_t width) {
      if (keys == 0 || track.values.size() != keys * width) refuse_track(model_, clip, track);
      cursor.seek(track.times);
    };
    if (track.property == ClipTrack::Property::rotation) {
      seek_keys_of(4);
      const FourFloats turn = rotation_at(track, cursor);
      // A rotation and its negative are the same, but only those of one hemisphere add up to something between them.
      const float along = mix.rotation_share == 0 ? 1 : dot_four(load_four(mix.rotation.data()), turn);
      add_to(mix.rotation, turn * std::copysign(weight, along));
      mix.rotation_share += weight;
    } else if (track.property != ClipTrack::Property::weights) {
      seek_keys_of(3);
      const auto load = [values = track.values.data()](std::size_t at) {
        return FourFloats{values[3 * at], values[3 * at + 1], values[3 * at + 2], 0};
      };
      const FourFloats value = value_at(track.interpolation, cursor.span(), load);
      add_to(track.property == ClipTrack::Property::position ? mix.position : mix.scale,
             (value + FourFloats{0, 0, 0, 1}) * weight);
    } else if (const std::size_t numbers = model_.nodes[node].weights.size(); has_morphs_ && numbers > 0) {
      seek_keys_of(numbers);
      add_morphs(track, numbers, cursor.span(), weight);
    }
  }
}

void PoseMixer::add_morphs(const ClipTrack& track, std::size_t numbers, KeySpan span, float weight) {
  NodeMix& mix = pose_.node_mixes[track.node];
  for (std::size_t target = 0; target < numbers; ++target) {
    const auto load = [&](std::size_t at) { return track.values[at * numbers + target]; };
    pose_.weight_mixes[mix.first_weight + target] += value_at(track.interpolation, span, load) * weight;
  }
  mix.morph_share += weight;
}

void PoseMixer::settle() {
  for (std::size_t at = 0; at < count_; ++at) {
    NodeMix& mix = pose_.node_mixes[at];
    if (mix.skipped != 0) continue;
    Decomposed& node = pose_.nodes[at];
    settle_vector(mix.position, node.position);
    settle_vector(mix.scale, node.scale);
    settle_rotation(mix, node.rotation);
    mix.masked = 0;
    if (mix.morph_share == 0) continue;
    const std::size_t end = mix.first_weight + model_.nodes[at].weights.size();
    for (std::size_t target = mix.first_weight; target < end; ++target) {
      pose_.weights[target] = pose_.weight_mixes[target] + pose_.weights[target] * (1 - mix.morph_share);
      pose_.weight_mixes[target] = 0;
    }
    mix.morph_share = 0;
  }
}

Mat4 PoseMixer::matrix() const {
  Mat4 placed{1};
  for (std::size_t at = 0; at < count_; ++at) {
    if (pose_.node_mixes[at].skipped == 0) place_on(placed, pose_.nodes[at], placed);
  }
  return placed;
}

}  // namespace detail

void place_nodes(const ModelData& model, const Pose& pose, std::vector<Mat4>& matrices) {
  const std::size_t count = model.nodes.size();
  if (pose.nodes.size() != count) {
    fail("This pose has {} nodes, and the model has {}. Sample it from this model first.", pose.nodes.size(), count);
  }
  matrices.resize(count);
  const Mat4 origin{1};
  for (std::size_t at = 0; at < count; ++at) {
    const int parent = detail::parent_in(model, at);
    detail::place_on(parent < 0 ? origin : matrices[parent], pose.nodes[at], matrices[at]);
  }
}

}  // namespace reprise
