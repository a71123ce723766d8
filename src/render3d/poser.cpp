#include "render3d/poser.hpp"

#include <cstring>

#include <reprise/animation/animator.hpp>
#include <reprise/animation/given_pose.hpp>
#include <reprise/animation/limbs.hpp>

namespace reprise::render3d {
namespace {

/// `Rows::of(node) * bind`, spelt out in lanes, since a crowd does it for every joint.
void put_joint(const Mat4& node, const Rows& bind, Vec4* rows) {
  using Lanes [[gnu::vector_size(16)]] = float;
  const auto x = std::bit_cast<Lanes>(bind.x), y = std::bit_cast<Lanes>(bind.y), z = std::bit_cast<Lanes>(bind.z);
  for (int row = 0; row < 3; ++row) {
    const Lanes sum = x * node[0][row] + y * node[1][row] + z * node[2][row] + Lanes{0, 0, 0, 1} * node[3][row];
    std::memcpy(static_cast<void*>(rows + row), &sum, sizeof sum);
  }
}

}  // namespace

void Poser::clear() {
  numbers.clear();
  pieces_.clear();
  mixes_.clear();
  samples_.clear();
  problem.clear();
}

const Piece* Poser::pieces_of(const Troop& troop, Chunk& chunk, u32 row, const ModelShape& shape) {
  if (!has_row(chunk.posed, row)) {
    try {
      chunk.first_pieces[row] = pose(troop, (&chunk - troop.chunks.data()) * Chunk::capacity + row, shape);
    } catch (const Error& error) {
      if (problem.empty()) problem = error.what();
      chunk.first_pieces[row] = pose_mixed(shape, {});
    }
    chunk.posed |= 1U << row;
  }
  return pieces_.data() + chunk.first_pieces[row];
}

u32 Poser::pose(const Troop& troop, std::size_t place, const ModelShape& shape) {
  if (troop.canvas != nullptr) {
    const detail::CanvasList3D::PlacedModel& placed = troop.canvas->models[place];
    return pose_mixed(shape, std::span(troop.canvas->samples).subspan(placed.first_sample, placed.sample_count));
  }
  const World& holder = *troop.holder;
  const Entity entity = troop.entities[place];
  const bool is_own = holder.has<Animator>(entity) || holder.has<GivenPose>(entity) || holder.has<LimbPins>(entity);
  if (is_own && sample_drawn_pose(holder, entity, *shape.data, pose_)) return add_pieces(shape);
  const auto* mix = holder.find<ClipMix>(entity);
  return mix != nullptr ? pose_mixed(shape, mix->samples) : pose_mixed(shape, {});
}

u32 Poser::pose_mixed(const ModelShape& shape, std::span<const ClipSample> samples) {
  u64 hash = std::hash<const ModelShape*>()(&shape);
  for (const ClipSample& sample : samples) {
    for (const u32 part : std::bit_cast<std::array<u32, 3>>(sample))
      hash = (std::rotl(hash, 29) ^ part) * 0x9e3779b97f4a7c15;
  }
  Mix& mix = mixes_[hash];
  const auto same = [](const ClipSample& a, const ClipSample& b) {
    return a.clip == b.clip && a.seconds == b.seconds && a.weight == b.weight;
  };
  if (mix.shape != &shape ||
      !std::ranges::equal(samples, std::span(samples_).subspan(mix.first_sample, mix.sample_count), same)) {
    sample_pose(*shape.data, samples, pose_);
    mix = {&shape, samples_.size(), samples.size(), add_pieces(shape)};
    samples_.insert(samples_.end(), samples.begin(), samples.end());
  }
  return mix.first_piece;
}

u32 Poser::add_joints(const ModelShape& shape, int skin) {
  const std::size_t first = numbers.size();
  const std::vector<int>& joints = shape.data->skins[skin].joints;
  const std::vector<Rows>& binds = shape.inverse_binds[skin];
  numbers.resize(first + 3 * joints.size());
  for (std::size_t joint = 0; joint < joints.size(); ++joint) {
    put_joint(nodes_[joints[joint]], binds[joint], &numbers[first + 3 * joint]);
  }
  return static_cast<u32>(first);
}

u32 Poser::add_pieces(const ModelShape& shape) {
  const auto first = static_cast<u32>(pieces_.size());
  place_nodes(*shape.data, pose_, nodes_);
  first_joints_.assign(shape.data->skins.size(), none);
  for (const ModelShape::Part& part : shape.parts) {
    Piece& piece = pieces_.emplace_back();
    if (part.skin >= 0) {
      u32& joints = first_joints_[part.skin];
      if (joints == none) joints = add_joints(shape, part.skin);
      piece.first_joint = joints;
      piece.mirrored = Rows{numbers[joints], numbers[joints + 1], numbers[joints + 2]}.mirrors();
    } else {
      piece.rows = Rows::of(nodes_[part.node]);
      if (part.instance != nullptr) piece.rows = piece.rows * Rows::of(*part.instance);
      piece.mirrored = piece.rows.mirrors();
    }
    const std::size_t morphs = part.primitive->geometry.morphs.size();
    if (morphs == 0) continue;
    piece.first_value = static_cast<u32>(numbers.size());
    numbers.resize(numbers.size() + (morphs + 3) / 4, Vec4(0));
    for (std::size_t morph = 0; morph < std::min(morphs, shape.data->nodes[part.node].weights.size()); ++morph) {
      numbers[piece.first_value + morph / 4][static_cast<int>(morph % 4)] = pose_.weights[part.first_weight + morph];
    }
  }
  for (const int node : shape.light_nodes) pieces_.push_back({Rows::of(nodes_[node])});
  return first;
}

}  // namespace reprise::render3d
