#pragma once

#include <unordered_map>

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

/// Poses a world's models for one frame: each at most once, and only when it is asked to. Those in the same mix of
/// clips share one pose.
class Poser {
 public:
  void clear();
  /// One for each of the shape's parts, and then one for each of its lights. They last until the next call.
  const Piece* pieces_of(const Troop& troop, Chunk& chunk, u32 row, const ModelShape& shape);

  /// See `Scene3D::numbers`.
  std::vector<Vec4> numbers;
  /// Why the first model that was left at rest couldn't be posed.
  std::string problem;

 private:
  struct Mix {
    const ModelShape* shape = nullptr;
    std::size_t first_sample = 0;
    std::size_t sample_count = 0;
    u32 first_piece = 0;
  };

  // These give the first piece.
  u32 pose(const Troop& troop, std::size_t place, const ModelShape& shape);
  u32 pose_mixed(const ModelShape& shape, std::span<const ClipSample> samples);
  u32 add_pieces(const ModelShape& shape);

  u32 add_joints(const ModelShape& shape, int skin);

  static constexpr u32 none = ~0U;

  std::vector<Piece> pieces_;
  /// By a hash of the shape and the samples.
  std::unordered_map<u64, Mix> mixes_;
  std::vector<ClipSample> samples_;
  std::vector<u32> first_joints_;
  Pose pose_;
  std::vector<Mat4> nodes_;
};

}  // namespace reprise::render3d
