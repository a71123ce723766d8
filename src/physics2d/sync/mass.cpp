// Mass, and the calls that push bodies. They read the components, so they work from the moment of a spawn.

#include <algorithm>

#include "physics2d/simulation.hpp"

namespace reprise {
namespace physics {
namespace {

/// Calls `visit` with each of a body's colliders and its pose on the body.
template <class Visit>
void each_collider(const World& world, Entity entity, const Visit& visit) {
  const auto* collider = world.find<Collider2D>(entity);
  if (collider != nullptr && !shape_fault(*collider)) {
    Entity owner;
    const Stance stance = world.has<Body2D>(entity) ? Stance{} : stance_below(world, entity, owner);
    visit(*collider, stance.pose() * offset_of(*collider));
  }
  const auto* children = world.find<Children>(entity);
  for (Entity child = children ? children->first : Entity{}; child; child = world.get<Parent>(child).next_sibling) {
    if (world.has<Transform>(child)) each_collider(world, child, visit);
  }
}

/// Null for a body that isn't dynamic.
const Body2D* pushed_body(const World& world, Entity entity, std::string_view call, Vec2 push, Vec2 point) {
  const auto* body = world.find<Body2D>(entity);
  if (body == nullptr) {
    fail("{} {}, so {} can't push it.", name_of(world, entity), world.alive(entity) ? "has no Body2D" : "was despawned",
         call);
  }
  if (!(length(push) <= 1e18f && length(point) <= 1e18f)) {
    fail("{}: {} was given what isn't a finite number.", name_of(world, entity), call);
  }
  return body->motion == Motion::dynamic ? body : nullptr;
}

Vec2 arm_to(const World& world, Entity entity, const MassProperties& mass, std::optional<Vec2> point) {
  return point ? *point - Stance::of(world.get<Transform>(entity)).pose().to_world(mass.center) : Vec2(0);
}

}  // namespace

MassProperties weigh(const World& world, Entity entity, const Body2D& body) {
  if (body.motion == Motion::fixed) return {};
  const State& state = world.resource<State>();
  const float metre = world.resource<PhysicsSettings2D>().units_per_metre;
  Moments sum;
  float thickness = no_point, reach = 0;
  each_collider(world, entity, [&](const Collider2D& collider, const Pose& pose) {
    if (is_terrain(collider)) {
      const Terrain* terrain = state.terrain(collider.geometry);
      const Rect box = terrain != nullptr ? terrain->bounds(collider.size) : Rect{};
      reach = std::max(reach, length(pose.position) + length(max(abs(box.min), abs(box.max))));
      return;
    }
    const Convex shape = Convex::of(collider).placed(pose);
    reach = std::max(reach, shape.core_reach() + shape.radius);
    if (collider.surface.sensor) return;
    const Moments own = moments_of(shape);
    const float density = collider.surface.density / (metre * metre);
    sum = {sum.area + own.area * density, sum.first + own.first * density, sum.second + own.second * density};
    thickness = std::min(thickness, shape.thickness());
  });
  MassProperties found{.thickness = thickness, .reach = reach};
  if (body.motion != Motion::dynamic) return found;

  // With nothing to weigh, it is a kilogram in a disc a metre across.
  if (!(sum.area > 0 && std::isfinite(sum.second))) sum = {1, {}, metre * metre / 8};
  found.center = sum.first / sum.area;
  found.reach += length(found.center);
  found.mass = clamp(body.mass > 0 ? body.mass : sum.area, 1e-6f, 1e12f);
  found.inverse_mass = 1 / found.mass;
  const float spread = std::max(sum.second / sum.area - dot(found.center, found.center), 1e-6f * reach * reach + 1e-9f);
  found.inverse_inertia = body.lock_rotation ? 0 : found.inverse_mass / spread;
  return found;
}

}  // namespace physics

float physics::body_mass(const World& world, Entity body) {
  const auto* options = world.find<Body2D>(body);
  return options != nullptr ? physics::weigh(world, body, *options).mass : 0;
}

Vec3 physics::body_center(const World& world, Entity body) {
  const auto& transform = world.get<Transform>(body);
  const auto* options = world.find<Body2D>(body);
  if (options == nullptr || options->motion != Motion::dynamic) return transform.position;
  return {Stance::of(transform).pose().to_world(weigh(world, body, *options).center), transform.position.z};
}

Vec2 velocity_at(const World& world, Entity body, Vec2 point) {
  detail::require_dimensions(world, "velocity_at", 2);
  const auto* options = world.find<Body2D>(body);
  if (options == nullptr || options->motion == Motion::fixed) return {};
  const auto& state = world.resource<physics::State>();
  if (options->motion == Motion::kinematic && !state.bodies.empty()) {
    const u32 slot = physics::Cache::of(state, physics::down_of(world)).body_slots.find(body, state.setups.items());
    if (slot != physics::no_slot) {
      const physics::Body& last = state.bodies[slot];
      return last.velocity + perpendicular(point - last.stance.position) * last.spin;
    }
  }
  if (options->spin == 0) return options->velocity;
  const Vec2 arm = physics::arm_to(world, body, physics::weigh(world, body, *options), point);
  return options->velocity + perpendicular(arm) * options->spin;
}

void apply_impulse(World& world, Entity body, Vec2 impulse, std::optional<Vec2> point) {
  if (!physics::pushed_body(world, body, "apply_impulse", impulse, point.value_or(Vec2(0)))) return;
  auto& options = world.get<Body2D>(body);
  const physics::MassProperties mass = physics::weigh(world, body, options);
  options.velocity += impulse * mass.inverse_mass;
  options.spin += cross(physics::arm_to(world, body, mass, point), impulse) * mass.inverse_inertia;
}

void apply_force(World& world, Entity body, Vec2 force, std::optional<Vec2> point) {
  const Body2D* options = physics::pushed_body(world, body, "apply_force", force, point.value_or(Vec2(0)));
  if (options == nullptr || force == Vec2(0)) return;
  const float torque =
      point ? cross(physics::arm_to(world, body, physics::weigh(world, body, *options), point), force) : 0;
  world.resource<physics::State>().pushes.push_back({body, force, torque});
}

void apply_torque(World& world, Entity body, float torque) {
  if (physics::pushed_body(world, body, "apply_torque", {torque, 0}, {}) && torque != 0) {
    world.resource<physics::State>().pushes.push_back({body, {}, torque});
  }
}

}  // namespace reprise
