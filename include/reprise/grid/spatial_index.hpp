#pragma once

#include <functional>
#include <limits>
#include <vector>

#include <reprise/grid/ground.hpp>

namespace reprise {

struct NearOptions {
  /// Those at exactly this distance count.
  float radius = std::numeric_limits<float>::infinity();
  /// Such as the one who is asking.
  Entity except;
  /// Leaves out those that it says false of.
  std::function<bool(Entity)> accepts;
};

/// Where some entities were when it was made, as `on_ground` gives it. Make one in the system that
/// asks: it is not kept between steps, so it has no history. Answers come nearest first, and by id in a tie.
class SpatialIndex {
 public:
  /// Of the entities that have a Transform and pass the filters: `SpatialIndex::of<With<Enemy>, Without<Dead>>(world)`.
  template <class... Filters>
  static SpatialIndex of(const World& world) {
    SpatialIndex index;
    world.each<Filters...>([&](Entity entity, const Transform& transform, const Parent* parent) {
      const Vec3 position = parent != nullptr ? position_in(world, entity) : transform.position;
      index.add(entity, on_ground(world, position));
    });
    index.build();
    return index;
  }

  [[nodiscard]] std::vector<Entity> near(Vec2 point, float radius) const;
  /// Nobody when there is none.
  [[nodiscard]] Entity nearest(Vec2 point, const NearOptions& options = {}) const;
  /// Up to `count` of them.
  [[nodiscard]] std::vector<Entity> nearest(Vec2 point, int count, const NearOptions& options = {}) const;
  [[nodiscard]] int size() const { return static_cast<int>(items_.size()); }

 private:
  struct Item {
    Vec2 position;
    Entity entity;
  };
  /// Of a k-d tree. Node n has the children 2n + 1 and 2n + 2, which halve its items.
  struct Node {
    Rect box;
    Entity lowest;
  };
  struct Search;

  static Vec3 position_in(const World& world, Entity entity);
  void add(Entity entity, Vec2 position) {
    if (std::isfinite(position.x) && std::isfinite(position.y)) items_.push_back({position, entity});
  }
  void build();
  void split(std::size_t node, std::span<Item> items);

  std::vector<Item> items_;
  std::vector<Node> nodes_;
};

}  // namespace reprise
