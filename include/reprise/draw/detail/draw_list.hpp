#pragma once

#include <array>
#include <vector>

#include <reprise/draw/instance.hpp>
#include <reprise/draw/style.hpp>

namespace reprise::detail {

/// Collects instances in any order and gives them back as batches in drawing order. It keeps its memory when cleared.
class DrawList {
 public:
  DrawList() = default;
  DrawList(const DrawList&) = delete;
  DrawList& operator=(const DrawList&) = delete;

  /// Where a layer's next instance goes, and what it must share with the last ones to go there.
  struct alignas(64) Cursor {
    [[nodiscard]] bool takes(u64 next_rank, const Texture* next_texture, u32 next_material) const {
      return next != end && rank == next_rank && texture == next_texture && material == next_material;
    }

    u64 rank = 0;
    const Texture* texture = nullptr;
    Instance* next = nullptr;
    Instance* end = nullptr;
    u32 material = 0;
    /// Counts up whenever the rank, texture or material is replaced.
    u32 run = 0;
  };

  /// Gives the place for one more instance, all of which must be written. Within a layer a lower `rank` draws first,
  /// and equal ranks draw in the order they were added.
  [[gnu::always_inline]] Instance& append(int layer, u64 rank, const Texture* texture, u32 material = 0) {
    Cursor& at = cursors_[layer];
    if (!at.takes(rank, texture != nullptr ? texture : at.texture, material)) make_way(layer, rank, texture, material);
    return *at.next++;
  }
  /// For a loop that can't afford a call: an instance that it `takes` may be written at `next`, moving that on.
  Cursor& cursor(int layer) { return cursors_[layer]; }
  /// Its number, for `append`. The plain material's is 0.
  u32 number_of(const BatchStyle& material);

  [[nodiscard]] bool has_any(u32 layers) const;
  /// Appends the batches of the layers whose bits are set. They point into this list, until it next changes.
  void append_batches(u32 layers, std::vector<Batch>& batches);
  void clear();

  /// See `FrameView::bands`.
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
    /// Its size is the capacity, so that appending writes each instance once.
    std::vector<Instance> instances;
    /// How many are in `runs`. Those from there to the cursor are in a run that is still open.
    u32 closed = 0;
    std::vector<Run> runs;
    bool sorted = true;
  };

  void make_way(int index, u64 rank, const Texture* texture, u32 material);
  void close_run(int index);
  void sort(Layer& layer);

  std::array<Cursor, layer_count> cursors_;
  std::array<Layer, layer_count> layers_;
  std::vector<BatchStyle> materials_{1};
  std::vector<Run> spare_runs_;
  std::vector<Instance> spare_instances_;
};

}  // namespace reprise::detail
