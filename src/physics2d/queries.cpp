#include <algorithm>
#include <tuple>

#include <reprise/physics2d/queries.hpp>

#include "physics2d/geometry/sweep.hpp"
#include "physics2d/simulation.hpp"

namespace reprise {
namespace physics {
namespace {

struct Probe {
  /// Measured from the origin.
  Convex shape;
  Vec2 origin;
  Vec2 shift{};
  float margin = 0;
  Tiles tiles = Tiles::edges;
  std::optional<Vec2> middle{};
};

Probe probe_at(const World& world, std::string_view call, const Convex& shape, Vec2 position) {
  detail::require_dimensions(world, call, 2);
  if (!(length(position) <= 2e9f)) fail("The position given to {} must be numbers, within a billion of 0.", call);
  return {shape, position};
}

Probe probe_of(const World& world, std::string_view call, const Collider2D& shape, Vec2 position) {
  if (is_terrain(shape)) fail("The shape given to {} must be a box, circle, capsule or convex collider.", call);
  if (const auto fault = shape_fault(shape)) fail("The shape given to {} is wrong. {}", call, *fault);
  return probe_at(world, call, Convex::of(shape).placed(offset_of(shape)), position);
}

/// What `measure(piece, tolerances)` finds among the pieces near a probe, as Hits or Separations, in their order.
template <class Result, class Measure>
std::vector<Result> search(const World& world, const Probe& probe, const QueryFilter& filter, Measure measure) {
  const auto& state = world.resource<State>();
  if (state.bodies.empty()) return {};
  Cache& cache = Cache::of(state, down_of(world));
  const Rect box = probe.shape.bounds().grown(probe.margin + cache.tolerances.slop);
  const Region near = Region::of(box, probe.shift), path{near.center + probe.origin, near.half, near.shift};
  const Rect area = path.bounds();

  struct Ranked {
    Result result;
    u32 piece;
  };
  std::vector<Ranked> found;
  const auto look_at_shape = [&](u32 slot) {
    const Shape& shape = state.shapes[slot];
    const Surface2D& surface = shape.collider.surface;
    const Entity body = state.setups[shape.body].entity;
    if ((surface.layer & filter.mask) == 0 || (surface.sensor && !filter.sensors)) return;
    if (shape.entity == filter.exclude || body == filter.exclude || !meet(area, cache.proxies[slot].bounds)) return;
    for (const Piece& piece : cache.pieces_of(state, slot, probe.origin, near, probe.tiles, probe.middle)) {
      if (const std::optional<Gap> gap = measure(piece, cache.tolerances)) {
        found.push_back(
            {{shape.entity, body, probe.origin + gap->point, gap->normal + 0.f, gap->distance, piece.one_way},
             piece.index});
      }
    }
  };
  for (const Motion motion : {Motion::fixed, Motion::kinematic, Motion::dynamic}) {
    cache.tree(motion).find(path, look_at_shape);
  }
  std::sort(found.begin(), found.end(), [](const Ranked& a, const Ranked& b) {
    return std::tie(a.result.distance, a.result.entity, a.piece) <
           std::tie(b.result.distance, b.result.entity, b.piece);
  });
  std::vector<Result> results;
  results.reserve(found.size());
  for (const Ranked& each : found) results.push_back(each.result);
  return results;
}

std::vector<Hit2D> cast_all(std::string_view call, const World& world, Probe probe, Vec2 toward, float reach,
                            const QueryFilter& filter) {
  if (!std::isfinite(length(toward))) fail("The direction given to {} must be numbers.", call);
  if (!(reach >= 0)) fail("The reach given to {} must be a number, 0 or more.", call);
  const Vec2 heading = direction(toward);
  if (heading == Vec2(0)) return {};
  reach = std::min(reach, 1e9f);
  probe.shift = heading * reach;
  return search<Hit2D>(world, probe, filter, [&](const Piece& piece, const Tolerances& tolerances) {
    return cast(piece, probe.shape, heading, reach, tolerances);
  });
}

std::optional<Hit2D> nearest_of(const std::vector<Hit2D>& hits) {
  return hits.empty() ? std::nullopt : std::optional(hits.front());
}

}  // namespace
}  // namespace physics

std::vector<Hit2D> raycast_all(const World& world, Vec2 origin, Vec2 direction, float reach,
                               const QueryFilter& filter) {
  const physics::Convex point = physics::Convex::of(Collider2D::circle(0));
  return physics::cast_all("raycast", world, physics::probe_at(world, "raycast", point, origin), direction, reach,
                           filter);
}

std::vector<Hit2D> shapecast_all(const World& world, const Collider2D& shape, Vec2 position, Vec2 direction,
                                 float reach, const QueryFilter& filter) {
  return physics::cast_all("shapecast", world, physics::probe_of(world, "shapecast", shape, position), direction, reach,
                           filter);
}

std::optional<Hit2D> raycast(const World& world, Vec2 origin, Vec2 direction, float reach, const QueryFilter& filter) {
  return physics::nearest_of(raycast_all(world, origin, direction, reach, filter));
}

std::optional<Hit2D> shapecast(const World& world, const Collider2D& shape, Vec2 position, Vec2 direction, float reach,
                               const QueryFilter& filter) {
  return physics::nearest_of(shapecast_all(world, shape, position, direction, reach, filter));
}

std::vector<Entity> overlap(const World& world, const Collider2D& shape, Vec2 position, const QueryFilter& filter) {
  using namespace physics;
  Probe probe = probe_of(world, "overlap", shape, position);
  probe.tiles = Tiles::whole;
  std::vector<Entity> entities;
  const auto overlapping = [&](const Piece& piece, const Tolerances&) {
    const Gap gap = gap_between(piece.shape, probe.shape);
    return gap.distance < 0 ? std::optional(gap) : std::nullopt;
  };
  for (const Hit2D& each : search<Hit2D>(world, probe, filter, overlapping)) entities.push_back(each.entity);
  std::sort(entities.begin(), entities.end());
  entities.erase(std::unique(entities.begin(), entities.end()), entities.end());
  return entities;
}

std::vector<Separation2D> separations(const World& world, const Collider2D& shape, Vec2 position, float margin,
                                      const QueryFilter& filter) {
  using namespace physics;
  if (!(abs(margin) <= 1e9f)) fail("The margin given to separations must be a number.");
  Probe probe = probe_of(world, "separations", shape, position);
  probe.margin = std::max(margin, 0.f);
  probe.middle = probe.shape.middle();
  return search<Separation2D>(world, probe, filter, [&](const Piece& piece, const Tolerances& tolerances) {
    const Manifold found = touch(piece, probe.shape, {tolerances.slop, margin, false});
    const int nearer = found.gaps[1] < found.gaps[0] ? 1 : 0;
    const Gap gap{found.gaps[nearer], found.normal, found.points[nearer] - found.normal * (found.gaps[nearer] / 2)};
    return found ? std::optional(gap) : std::nullopt;
  });
}

void physics::sync_for_queries(World& world) {
  Simulation simulation(world);
  sync(simulation, Syncing::for_queries);
}

}  // namespace reprise
