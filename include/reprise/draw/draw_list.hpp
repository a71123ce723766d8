#pragma once

#include <array>
#include <utility>
#include <vector>

#include <reprise/draw/instance.hpp>
#include <reprise/draw/style.hpp>

namespace reprise {

/// Collects instances in any order and gives them back as batches in drawing order. It keeps its memory when cleared.
class DrawList {
 public:
  /// Gives the place for one more instance, all of which must be written. Within a layer a lower `rank` draws first,
  /// and equal ranks draw in the order they were added. Where `kept` is hard to foresee, it is quicker than a branch.
  [[gnu::always_inline]] Instance& append(int layer, u64 rank, const Texture* texture, u32 material = 0,
                                          bool kept = true) {
    Layer& to = layers_[layer];
    const bool joins =
        to.open.rank == rank && to.open.material == material && (to.open.texture == texture || texture == nullptr);
    if (!joins || to.count == to.capacity) [[unlikely]] {
      if (!kept) return discarded_;
      make_way(to, rank, texture, material);
    }
    return to.instances[std::exchange(to.count, to.count + static_cast<u32>(kept))];
  }
  /// Its number, for `append`. The plain material's is 0.
  u32 number_of(const Material& material);

  [[nodiscard]] bool has_any(u32 layers) const;
  /// Appends the batches of the layers whose bits are set. They point into this list, until it next changes.
  void append_batches(u32 layers, std::vector<Batch>& batches);
  void clear();

  /// The outlines of polygons. A band is its x range at each end, then {first y, last y, edge count, the polygon's
  /// thickness}, then its edges as {from, to}.
  std::vector<Vec4> bands;

 private:
  struct Run {
    u64 rank = 0;
    const Texture* texture = nullptr;
    u32 material = 0;
    u32 first = 0;
    u32 count = 0;
  };
  struct Layer {
    /// The one that the last instances belong to. It isn't in `runs`, and has no count yet.
    Run open;
    u32 count = 0;
    u32 capacity = 0;
    /// Its size is the capacity, so that appending writes each instance once.
    std::vector<Instance> instances;
    std::vector<Run> runs;
    bool sorted = true;
  };

  static void make_way(Layer& layer, u64 rank, const Texture* texture, u32 material);
  static void close_run(Layer& layer);
  void sort(Layer& layer);

  std::array<Layer, layer_count> layers_;
  std::vector<Material> materials_{1};
  Instance discarded_;
  std::vector<Run> spare_runs_;
  std::vector<Instance> spare_instances_;
};

}  // namespace reprise
