// What rules do to one body between steps.

#include <algorithm>

#include <reprise/core/values.hpp>

#include "physics3d/simulation.hpp"

namespace reprise {
namespace physics3d {
namespace {

void gather_parts(const World& world, Entity entity, std::vector<Part>& parts) {
  if (!world.has<Children>(entity)) return;
  for (const Entity child : world.children(entity)) {
    if (!world.has<Transform>(child) || world.has<Body3D>(child)) continue;
    Entity owner;
    if (const auto* collider = world.find<Collider3D>(child)) {
      parts.push_back({child, stance_below(world, child, owner), *collider});
    }
    gather_parts(world, child, parts);
  }
}

/// From a dynamic body's components as they are now. What the step would refuse is left out.
Mass mass_now(const World& world, Entity entity, const Body3D& body) {
  Setup setup{entity, options_of(body)};
  gather_parts(world, entity, setup.parts);
  std::ranges::sort(setup.parts, {}, [](const Part& part) { return part.entity.id; });
  if (const auto* own = world.find<Collider3D>(entity)) setup.parts.insert(setup.parts.begin(), {entity, {}, *own});
  const auto& state = world.resource<State>();
  const Ledger& ledger = state.ledger;
  if (!ledger.bodies.empty()) {
    const Scene scene = state.scene();
    const u32 slot = state.slot_of(entity);
    if (slot != no_slot && ledger.setups[slot] == setup) return mass_in(scene.mirror, slot);
  }
  if (validate(setup.options)) setup.options = {};
  std::erase_if(setup.parts, [&](const Part& part) { return part_fault(ledger, part, Motion::dynamic).has_value(); });
  setup.parts.resize(std::min<std::size_t>(setup.parts.size(), most_parts(ledger, setup.parts)));
  return weigh(ledger, setup);
}

const Body3D* dynamic_body(const World& world, Entity entity) {
  const auto* body = world.find<Body3D>(entity);
  return body != nullptr && body->motion == Motion::dynamic ? body : nullptr;
}

/// False for a body that isn't dynamic, which nothing pushes.
bool takes_push(const World& world, Entity body, std::string_view call, Vec3 push, std::optional<Vec3> point) {
  if (!world.has<Body3D>(body)) fail("{} has no Body3D, so {} can't push it.", name_of(world, body), call);
  if (!is_within(push, 1e12f) || !is_within(point.value_or(Vec3(0)), furthest)) {
    fail("{}: {} needs numbers: a push of 1e12 at most, within 10 million of 0.", name_of(world, body), call);
  }
  return dynamic_body(world, body) != nullptr && !transform_fault(world.get<Transform>(body));
}

}  // namespace
}  // namespace physics3d

void place_body(World& world, Entity body, Vec3 position, std::optional<Quat> rotation) {
  using namespace physics3d;
  if (!world.has<Body3D>(body)) fail("{} has no Body3D, so place_body can't move it.", name_of(world, body));
  auto& transform = world.get<Transform>(body);
  const Transform placed{position, rotation.value_or(transform.rotation), transform.scale};
  if (const Fault fault = transform_fault(placed))
    fail("{}: place_body can't move it. {}", name_of(world, body), *fault);
  transform = placed;
  if (world.resource<const State>().ledger.bodies.empty()) return;
  const Simulation simulation(world);
  const u32 slot = simulation.state.slot_of(body);
  if (slot == no_slot) return;
  Body& known = simulation.ledger.bodies[slot];
  known.stance = Stance::of(placed);
  known.given_rotation = placed.rotation;
  known.changed = true;
  wake_near(simulation.mirror, slot);
  put(simulation.mirror, slot, known.stance);
  wake_near(simulation.mirror, slot);
}

float physics3d::body_mass(const World& world, Entity body) {
  const Body3D* found = dynamic_body(world, body);
  return found != nullptr ? mass_now(world, body, *found).mass : 0;
}

Vec3 physics3d::body_center(const World& world, Entity body) {
  const Body3D* found = dynamic_body(world, body);
  const auto& transform = world.get<Transform>(body);
  if (found == nullptr) return transform.position;
  return Stance::of(transform).to_world(mass_now(world, body, *found).center);
}

Vec3 velocity_at(const World& world, Entity body, Vec3 point) {
  detail::require_dimensions(world, "velocity_at", 3);
  const auto* found = world.find<Body3D>(body);
  if (found == nullptr || found->motion == Motion::fixed) return {};
  if (found->motion == Motion::kinematic) {
    const auto& state = world.resource<physics3d::State>();
    if (!state.ledger.bodies.empty()) static_cast<void>(state.scene());
    if (const u32 slot = state.slot_of(body); slot != physics3d::no_slot) {
      const physics3d::Body& moved = state.ledger.bodies[slot];
      return moved.velocity + cross(moved.spin, point - moved.stance.position);
    }
  }
  return found->velocity + cross(found->spin, point - physics3d::body_center(world, body));
}

void apply_impulse(World& world, Entity body, Vec3 impulse, std::optional<Vec3> point) {
  if (!physics3d::takes_push(world, body, "apply_impulse", impulse, point)) return;
  auto& pushed = world.get<Body3D>(body);
  const physics3d::Mass mass = physics3d::mass_now(world, body, pushed);
  pushed.velocity += impulse / mass.mass;
  if (!point) return;
  const auto stance = physics3d::Stance::of(world.get<const Transform>(body));
  const Vec3 twist = cross(*point - stance.to_world(mass.center), impulse);
  pushed.spin += stance.rotation * (mass.inverse_inertia * (inverted(stance.rotation) * twist));
}

void apply_force(World& world, Entity body, Vec3 force, std::optional<Vec3> point) {
  if (!physics3d::takes_push(world, body, "apply_force", force, point)) return;
  const Vec3 torque = point ? cross(*point - physics3d::body_center(world, body), force) : Vec3(0);
  world.resource<physics3d::State>().ledger.pushes.push_back({body, force, torque});
}

void apply_torque(World& world, Entity body, Vec3 torque) {
  if (!physics3d::takes_push(world, body, "apply_torque", torque, {})) return;
  world.resource<physics3d::State>().ledger.pushes.push_back({body, {}, torque});
}

}  // namespace reprise
