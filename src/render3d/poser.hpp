#pragma once

#include "render3d/roster.hpp"

namespace reprise::render3d {

/// One of a model's parts or lights, in a pose.
struct Piece {
  /// In the model's space. A skinned part has none of its own.
  Rows rows;
  u32 first_joint = 0;
  u32 first_value = 0;
  bool mirrored = false;
};

/// Poses a world's models for one frame: each at most once, and only when it is asked to.
class Poser {
 public:
  void clear();
  /// One for each of the shape's parts, and then one for each of its lights. They last until the next call.
  const Piece* pieces_of(Troop& troop, Chunk& chunk, u32 row, const ModelShape& shape);

  /// See `Scene3D::numbers`.
  std::vector<Vec4> numbers;

 private:
  /// False for a model that is at rest.
  bool sample(const Troop& troop, std::size_t place, const ModelData& model);
  u32 add_pieces(const ModelShape& shape);
  u32 add_joints(const ModelShape& shape, int skin);

  static constexpr u32 none = ~0U;

  std::vector<Piece> pieces_;
  /// The first piece of each outfit at rest.
  std::vector<u32> resting_;
  std::vector<u32> first_joints_;
  Pose pose_;
  std::vector<Mat4> nodes_;
};

}  // namespace reprise::render3d
