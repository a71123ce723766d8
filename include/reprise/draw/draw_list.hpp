#pragma once

#include <array>
#include <vector>

#include <reprise/draw/instance.hpp>
#include <reprise/draw/style.hpp>

namespace reprise {

/// Collects instances in any order and gives them back as batches in drawing order. It keeps its memory when cleared.
class DrawList {
 public:
  /// Within a layer a lower `rank` draws first, and equal ranks draw in the order they were added.
  void add(int layer, u64 rank, const Texture* texture, const Instance& instance) {
    Layer& to = layers_[layer];
    if (to.runs.empty() || to.runs.back().rank != rank || !share(to.runs.back().texture, texture)) {
      to.sorted = to.sorted && (to.runs.empty() || to.runs.back().rank <= rank);
      to.runs.push_back({rank, texture, static_cast<u32>(to.instances.size()), 0});
    }
    ++to.runs.back().count;
    to.instances.push_back(instance);
  }

  /// Appends the batches of the layers whose bits are set. They point into this list, until it next changes.
  void append_batches(u32 layers, std::vector<Batch>& batches);
  void clear();

  /// The outlines of polygons. A band is its x range at each end, then {first y, last y, edge count, the polygon's
  /// thickness}, then its edges as {from, to}.
  std::vector<Vec4> bands;

 private:
  struct Run {
    u64 rank;
    const Texture* texture;
    u32 first;
    u32 count;
  };
  struct Layer {
    std::vector<Instance> instances;
    std::vector<Run> runs;
    bool sorted = true;
  };

  /// Whether something that needs `wanted` can join a group that has `held`, which takes it if it had none.
  static bool share(const Texture*& held, const Texture* wanted) {
    if (held == nullptr) held = wanted;
    return wanted == nullptr || wanted == held;
  }
  void sort(Layer& layer);

  std::array<Layer, layer_count> layers_;
  std::vector<Run> spare_runs_;
  std::vector<Instance> spare_instances_;
};

}  // namespace reprise
