#pragma once

#include "render3d/poser.hpp"
#include "render3d/viewer.hpp"

namespace reprise::render3d {

/// All that one camera may draw.
struct Cast {
  std::span<Troop* const> troops;
  Wardrobe& wardrobe;
  Poser& poser;
  const Viewer& viewer;
};

/// Culls a cast for one pass, and gathers it into batches. It holds their instances until it is used again.
class Batcher {
 public:
  /// It leaves out whatever shows `target`, which can't be read while it is drawn into.
  void list_seen(const Cast& cast, const Texture* target, SceneThings& things);
  void list_casters(const Cast& cast, const Texture* target, ShadowView& shadow);

 private:
  struct Pass;
  /// A bin is twice a style's number, and one more for its mirror image.
  struct Bin {
    u32 number = 0;
    std::vector<MeshInstance> instances;
  };

  void gather(const Pass& pass);
  void add_mesh(const Pass& pass, const Chunk& chunk, u32 row);
  void add_model(const Pass& pass, Troop& troop, Chunk& chunk, u32 row);
  void add_blended(u32 bin, const MeshInstance& instance, u64 order);
  std::vector<MeshInstance>& instances_of(u32 bin) {
    if (bin >= places_.size() || places_[bin] == 0) open(bin);
    return bins_[places_[bin] - 1].instances;
  }
  void open(u32 bin);

  /// The first `used_` are in use.
  std::vector<Bin> bins_;
  u32 used_ = 0;
  /// For each bin's number, one more than its place in `bins_`.
  std::vector<u32> places_;
  std::vector<MeshInstance> unsorted_;
  std::vector<MeshInstance> sorted_;
  std::vector<Ranked> ranks_;
  std::vector<Ranked> spare_ranks_;
};

inline Rows rows_of(const MeshInstance& instance) { return {instance.rows[0], instance.rows[1], instance.rows[2]}; }

}  // namespace reprise::render3d
