#include "render3d/poser.hpp"

namespace reprise::render3d {

void Poser::clear() {
  numbers.clear();
  pieces_.clear();
  resting_.clear();
}

const Piece* Poser::pieces_of(Troop& troop, Chunk& chunk, u32 row, const ModelShape& shape) {
  u32& first = chunk.first_pieces[row];
  if (has_row(chunk.posed, row)) return pieces_.data() + first;
  if (sample(troop, (&chunk - troop.chunks.data()) * Chunk::capacity + row, *shape.data)) {
    first = add_pieces(shape);
  } else {
    const u32 outfit = chunk.looks[row];
    if (outfit >= resting_.size()) resting_.resize(outfit + 1, none);
    if (resting_[outfit] == none) {
      sample_pose(*shape.data, {}, pose_);
      resting_[outfit] = add_pieces(shape);
    }
    first = resting_[outfit];
  }
  chunk.posed |= 1U << row;
  return pieces_.data() + first;
}

bool Poser::sample(const Troop& troop, std::size_t place, const ModelData& model) {
  if (troop.canvas == nullptr)
    return !model.clips.empty() && sample_drawn_pose(*troop.holder, troop.entities[place], model, pose_);
  const detail::CanvasList3D::PlacedModel& placed = troop.canvas->models[place];
  if (placed.sample_count == 0) return false;
  sample_pose(model, std::span(troop.canvas->samples).subspan(placed.first_sample, placed.sample_count), pose_);
  return true;
}

u32 Poser::add_joints(const ModelShape& shape, int skin) {
  const std::size_t first = numbers.size();
  const std::vector<int>& joints = shape.data->skins[skin].joints;
  const std::vector<Rows>& binds = shape.inverse_binds[skin];
  numbers.resize(first + 3 * joints.size());
  Vec4* next = &numbers[first];
  for (std::size_t joint = 0; joint < joints.size(); ++joint) {
    const Rows rows = Rows::of(nodes_[joints[joint]]) * binds[joint];
    *next++ = rows.x;
    *next++ = rows.y;
    *next++ = rows.z;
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
