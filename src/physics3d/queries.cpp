#include <algorithm>

#include "physics3d/simulation.hpp"

namespace reprise {
namespace physics3d {
namespace {

Sieve sieve_of(const QueryFilter& filter) {
  return [&filter](const Setup& setup, const Part& part) {
    const Surface3D& surface = part.collider.surface;
    return (surface.layer & filter.mask) != 0 && (filter.sensors || !surface.sensor) && part.entity != filter.exclude &&
           setup.entity != filter.exclude;
  };
}

const State& queried_state(const World& world, std::string_view call, Vec3 position, const Collider3D* shape) {
  detail::require_dimensions(world, call, 3);
  const auto& state = world.resource<State>();
  if (!is_within(position, furthest)) fail("{} needs a position that is numbers, within 10 million of 0.", call);
  if (shape == nullptr) return state;
  if (is_hollow(*shape)) fail("{} can't use a mesh or a heightfield as its shape. Use Collider3D::convex.", call);
  if (const Fault fault = shape_fault(state.ledger, *shape)) fail("{} can't use its shape. {}", call, *fault);
  return state;
}

std::vector<Hit3D> cast_query(const World& world, std::string_view call, const Collider3D* shape, Vec3 origin, Vec3 way,
                              float reach, const QueryFilter& filter) {
  const State& state = queried_state(world, call, origin, shape);
  if (!is_within(way, 1e18f) || !(reach >= 0))
    fail("{} needs a direction that is numbers, and a reach of 0 or more.", call);
  if (state.ledger.bodies.empty() || length(way) < 1e-18f) return {};
  reach = std::min(reach, 4 * furthest);
  return shape != nullptr ? cast_shape(state.scene(), {*shape, {origin}}, direction(way), reach, sieve_of(filter))
                          : cast_ray(state.scene(), origin, direction(way), reach, sieve_of(filter));
}

std::vector<Separation3D> near_query(const World& world, std::string_view call, const Collider3D& shape, Vec3 position,
                                     float margin, const QueryFilter& filter) {
  const State& state = queried_state(world, call, position, &shape);
  if (!(margin >= 0 && margin <= largest)) fail("{} needs a margin from 0 to 100,000.", call);
  if (state.ledger.bodies.empty()) return {};
  return find_separations(state.scene(), {shape, {position}}, margin, sieve_of(filter));
}

std::optional<Hit3D> first_hit(const std::vector<Hit3D>& hits) {
  return hits.empty() ? std::nullopt : std::optional(hits[0]);
}

}  // namespace
}  // namespace physics3d

std::optional<Hit3D> raycast(const World& world, Vec3 origin, Vec3 direction, float reach, const QueryFilter& filter) {
  return physics3d::first_hit(physics3d::cast_query(world, "raycast", nullptr, origin, direction, reach, filter));
}

std::optional<Hit3D> shapecast(const World& world, const Collider3D& shape, Vec3 position, Vec3 direction, float reach,
                               const QueryFilter& filter) {
  return physics3d::first_hit(physics3d::cast_query(world, "shapecast", &shape, position, direction, reach, filter));
}

std::vector<Hit3D> raycast_all(const World& world, Vec3 origin, Vec3 direction, float reach,
                               const QueryFilter& filter) {
  return physics3d::cast_query(world, "raycast_all", nullptr, origin, direction, reach, filter);
}

std::vector<Hit3D> shapecast_all(const World& world, const Collider3D& shape, Vec3 position, Vec3 direction,
                                 float reach, const QueryFilter& filter) {
  return physics3d::cast_query(world, "shapecast_all", &shape, position, direction, reach, filter);
}

std::vector<Entity> overlap(const World& world, const Collider3D& shape, Vec3 position, const QueryFilter& filter) {
  std::vector<Entity> entities;
  for (const Separation3D& each : physics3d::near_query(world, "overlap", shape, position, 0, filter)) {
    entities.push_back(each.entity);
  }
  std::ranges::sort(entities, {}, &Entity::id);
  entities.erase(std::unique(entities.begin(), entities.end()), entities.end());
  return entities;
}

std::vector<Separation3D> separations(const World& world, const Collider3D& shape, Vec3 position, float margin,
                                      const QueryFilter& filter) {
  return physics3d::near_query(world, "separations", shape, position, margin, filter);
}

void physics3d::sync_for_queries(World& world) {
  Simulation simulation(world);
  sync(simulation);
}

}  // namespace reprise
