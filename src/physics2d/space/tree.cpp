#include "physics2d/space/tree.hpp"

#include <reprise/core/detail/radix.hpp>

namespace reprise::physics {
namespace {

constexpr int curve_bits = 12;

/// How far along a Hilbert curve a cell is.
u32 curve_place(u32 x, u32 y) {
  u32 place = 0;
  for (int bit = curve_bits - 1; bit >= 0; --bit) {
    const u32 right = x >> bit & 1, high = y >> bit & 1;
    place = place << 2 | ((3 * right) ^ high);
    // Each low quarter holds the curve mirrored in one of its diagonals.
    const u32 low = high - 1, mirrored = low & -right, swapped = (x ^ y) & low;
    x ^= swapped ^ mirrored;
    y ^= swapped ^ mirrored;
  }
  return place;
}

}  // namespace

void Tree::Node::set(u32 branch, const Rect& to) {
  min_x[branch] = to.min.x;
  min_y[branch] = to.min.y;
  max_x[branch] = to.max.x;
  max_y[branch] = to.max.y;
}

void Tree::build(std::span<const u32> items, std::span<const Rect> boxes) {
  moves_ = 0;
  items_.clear();
  if (items.empty()) return;
  Rect centers = no_bounds;
  for (const u32 item : items) centers = joined(centers, {boxes[item].center(), boxes[item].center()});
  const float scale = ((1 << curve_bits) - 1) / std::max(std::max(centers.size().x, centers.size().y), 1e-6f);
  ranked_.clear();
  for (const u32 item : items) {
    const IVec2 cell((boxes[item].center() - centers.min) * scale);
    ranked_.push_back({curve_place(cell.x, cell.y), item});
  }
  detail::radix_sort(ranked_, spare_, &Ranked::rank);

  std::size_t node_count = 1;
  for (std::size_t leaves = 4; leaves < items.size(); leaves *= 4) node_count += leaves;
  Node blank{};
  for (u32 branch = 0; branch < 4; ++branch) blank.set(branch, no_bounds);
  nodes_.assign(node_count, blank);
  places_.resize(boxes.size());
  for (const Ranked& each : ranked_) {
    const std::size_t entry = node_count + items_.size() - 1;
    nodes_[entry / 4].set(entry % 4, boxes[each.item]);
    places_[each.item] = static_cast<u32>(items_.size());
    items_.push_back(each.item);
  }
  for (std::size_t index = node_count - 1; index > 0; --index) {
    const Node& node = nodes_[index];
    nodes_[(index - 1) / 4].set((index - 1) % 4,
                                joined(joined(node.box(0), node.box(1)), joined(node.box(2), node.box(3))));
  }
}

void Tree::move(u32 item, const Rect& box) {
  ++moves_;
  std::size_t entry = nodes_.size() + places_[item] - 1;
  nodes_[entry / 4].set(entry % 4, box);
  while (entry >= 4) {
    entry = entry / 4 - 1;
    const Rect old = nodes_[entry / 4].box(entry % 4), grown = joined(old, box);
    if (grown == old) return;
    nodes_[entry / 4].set(entry % 4, grown);
  }
}

}  // namespace reprise::physics
