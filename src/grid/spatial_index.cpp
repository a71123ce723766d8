#include <algorithm>
#include <bit>
#include <utility>

#include <reprise/grid/spatial_index.hpp>

namespace reprise {
namespace {

constexpr std::size_t most_in_a_leaf = 16;

/// In doubles, where no two floats are too far apart, or too close, to square.
double gap_squared(Vec2 a, Vec2 b) {
  const double x = double{a.x} - b.x, y = double{a.y} - b.y;
  return x * x + y * y;
}

}  // namespace

struct SpatialIndex::Search {
  /// A distance squared, and the id that settles ties.
  using Rank = std::pair<double, u32>;

  /// Nothing in a node ranks before this. Having the id in it is what keeps a crowd on one spot quick.
  [[nodiscard]] Rank best_in(std::size_t node) const {
    const auto& [box, lowest] = index.nodes_[node];
    return {gap_squared(point, clamp(point, box.min, box.max)), lowest.id};
  }

  void consider(const Item& item) {
    const Rank rank{gap_squared(point, item.position), item.entity.id};
    if (rank >= cutoff || item.entity == options.except || (options.accepts && !options.accepts(item.entity))) return;
    if (found.size() == count) {
      std::ranges::pop_heap(found);
      found.back() = rank;
      std::ranges::push_heap(found);
    } else {
      found.push_back(rank);
      if (found.size() < count) return;
      std::ranges::make_heap(found);
    }
    cutoff = found.front();
  }

  void visit(std::size_t node, std::span<const Item> items) {
    if (items.size() <= most_in_a_leaf) {
      for (const Item& item : items) consider(item);
      return;
    }
    const std::array halves{items.first(items.size() / 2), items.subspan(items.size() / 2)};
    const std::array ranks{best_in(2 * node + 1), best_in(2 * node + 2)};
    const std::size_t nearer = ranks[1] < ranks[0] ? 1 : 0;
    for (const std::size_t side : {nearer, 1 - nearer}) {
      if (ranks[side] < cutoff) visit(2 * node + 1 + side, halves[side]);
    }
  }

  const SpatialIndex& index;
  Vec2 point;
  std::size_t count;
  const NearOptions& options;
  /// Only what ranks before this can still be an answer.
  Rank cutoff;
  /// Once it is full, a heap with the worst in front.
  std::vector<Rank> found;
};

Vec3 SpatialIndex::position_in(const World& world, Entity entity) {
  Vec3 position = world.get<Transform>(entity).position;
  for (Entity above = world.parent(entity); const auto* transform = world.find<Transform>(above);
       above = world.parent(above)) {
    position = transform_point(transform->matrix(), position);
  }
  return position;
}

void SpatialIndex::build() {
  if (items_.empty()) return;
  nodes_.resize(2 * std::bit_ceil((items_.size() + most_in_a_leaf - 1) / most_in_a_leaf));
  split(0, items_);
}

void SpatialIndex::split(std::size_t node, std::span<Item> items) {
  Node& own = nodes_[node] = {{items[0].position, items[0].position}, items[0].entity};
  for (const Item& item : items) {
    own = {{min(own.box.min, item.position), max(own.box.max, item.position)}, std::min(own.lowest, item.entity)};
  }
  // Sorted, so that `accepts` is called in the same order with any standard library.
  if (items.size() <= most_in_a_leaf) {
    std::ranges::sort(items, {}, [](const Item& item) { return item.entity.id; });
    return;
  }
  const int axis = own.box.size().y > own.box.size().x ? 1 : 0;
  const std::span<Item> lower = items.first(items.size() / 2), higher = items.subspan(lower.size());
  std::ranges::nth_element(items, higher.begin(), {},
                           [axis](const Item& item) { return std::pair(item.position[axis], item.entity.id); });
  split(2 * node + 1, lower);
  split(2 * node + 2, higher);
}

std::vector<Entity> SpatialIndex::nearest(Vec2 point, int count, const NearOptions& options) const {
  if (!std::isfinite(point.x) || !std::isfinite(point.y) || !(options.radius >= 0) || count < 0) {
    fail("Can't look for {} entities within {} of {}, {}. Give a finite point, and a radius and a count of 0 or more.",
         count, options.radius, point.x, point.y);
  }
  if (count == 0) return {};
  const Search::Rank edge{double{options.radius} * options.radius, std::numeric_limits<u32>::max()};
  Search search{*this, point, static_cast<std::size_t>(count), options, edge, {}};
  search.visit(0, items_);
  std::ranges::sort(search.found);
  std::vector<Entity> entities(search.found.size());
  std::ranges::transform(search.found, entities.begin(), [](const Search::Rank& rank) { return Entity{rank.second}; });
  return entities;
}

Entity SpatialIndex::nearest(Vec2 point, const NearOptions& options) const {
  const std::vector<Entity> found = nearest(point, 1, options);
  return found.empty() ? Entity{} : found[0];
}

std::vector<Entity> SpatialIndex::near(Vec2 point, float radius) const {
  return nearest(point, size() + 1, {.radius = radius});
}

}  // namespace reprise
