#pragma once

#include <bit>
#include <vector>

#include "physics2d/geometry/pose.hpp"
#include "physics2d/kernels/kernels.hpp"

namespace reprise::physics {

/// A bit for each of the four results of comparing Quads.
inline u32 bits_of(decltype(Quad{} < Quad{}) results) {
#ifdef __SSE2__
  return __builtin_ia32_movmskps(reinterpret_cast<Quad>(results));
#else
  return (results[0] & 1) | (results[1] & 2) | (results[2] & 4) | (results[3] & 8);
#endif
}

/// Finds the boxes that meet another. It is a complete tree with four branches a node, laid over its items in the order
/// of a space-filling curve, so it needs no links and is quick enough to build that it is never rebalanced.
class Tree {
 public:
  /// `boxes` has one for every item that there could be.
  void build(std::span<const u32> items, std::span<const Rect> boxes);
  void move(u32 item, const Rect& box);
  /// Moves only ever grow the nodes above an item, so in time it is better built again.
  [[nodiscard]] bool is_worn() const { return moves_ > 3 * items_.size() + 32; }

  /// Calls `visit` with each item whose box meets this one, going only where `wanted` takes a box.
  template <class Wanted, class Visit>
  void find(const Rect& box, Wanted wanted, Visit visit) const {
    if (items_.empty()) return;
    const u32 node_count = static_cast<u32>(nodes_.size());
    u32 stack[48]{0};
    for (int depth = 1; depth > 0;) {
      const u32 index = stack[--depth];
      const Node& node = nodes_[index];
      for (u32 met = node.meeting(box); met != 0; met &= met - 1) {
        const u32 branch = std::countr_zero(met), child = 4 * index + 1 + branch;
        if (!wanted(node.box(branch))) continue;
        if (child < node_count) {
          stack[depth++] = child;
        } else {
          visit(items_[child - node_count]);
        }
      }
    }
  }
  template <class Visit>
  void find(const Rect& box, Visit visit) const {
    find(box, [](const Rect&) { return true; }, visit);
  }
  template <class Visit>
  void find(const Region& region, Visit visit) const {
    find(region.bounds(), [&](const Rect& box) { return region.crosses(box); }, visit);
  }

 private:
  struct Node {
    [[nodiscard]] Rect box(u32 branch) const {
      return {{min_x[branch], min_y[branch]}, {max_x[branch], max_y[branch]}};
    }
    void set(u32 branch, const Rect& to);
    /// A bit for each branch.
    [[nodiscard]] u32 meeting(const Rect& other) const {
      return bits_of((min_x <= other.max.x) & (min_y <= other.max.y) & (max_x >= other.min.x) & (max_y >= other.min.y));
    }

    Quad min_x, min_y, max_x, max_y;
  };
  struct Ranked {
    /// Its place on the curve.
    u64 rank;
    u32 item;
  };

  std::vector<Node> nodes_;
  std::vector<u32> items_;
  /// Where each item is in `items_`.
  std::vector<u32> places_;
  std::vector<Ranked> ranked_, spare_;
  std::size_t moves_ = 0;
};

}  // namespace reprise::physics
