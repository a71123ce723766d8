// A step from end to end: take in the components, find contacts, solve, move, sleep, and write the components back.

#include <fmt/format.h>

#include <algorithm>

#include "physics2d/simulation.hpp"

namespace reprise::physics {
namespace {

[[gnu::noinline]] Quad slowed_to(Quad velocity, float fastest, float fastest_spin) {
  if (!std::isfinite(velocity[0] * velocity[0] + velocity[1] * velocity[1] + velocity[2])) return Quad{};
  const Vec2 slowed = clamp_length(Vec2(velocity[0], velocity[1]), fastest);
  return Quad{slowed.x, slowed.y, clamp(velocity[2], -fastest_spin, fastest_spin), 0};
}

inline Quad limited(Quad velocity, float fastest, float fastest_spin) {
  const float square = velocity[0] * velocity[0] + velocity[1] * velocity[1];
  const bool is_within = square <= fastest * fastest && abs(velocity[2]) <= fastest_spin;
  return (is_within ? velocity : slowed_to(velocity, fastest, fastest_spin)) + 0.f;
}

/// Wakes what is joined to an active body. False if there was none.
bool wake_through_joints(Step& step) {
  for (const Joint& joint : step.state.joints) {
    const bool a_is_active = step.state.bodies[joint.a].is_active();
    const u32 other = a_is_active ? joint.b : joint.a;
    if (a_is_active != step.state.bodies[joint.b].is_active() && step.is_dynamic(other)) step.stir(other);
  }
  const bool woke = !step.scratch.waking.empty();
  step.wake_islands();
  return woke;
}

void list_movers(Step& step) {
  Scratch& scratch = step.scratch;
  const std::span<const Body> bodies = step.state.bodies;
  const std::span<const BodySetup> setups = step.state.setups.items();
  constexpr std::size_t arrays = 7;
  scratch.quads.resize(arrays * bodies.size());
  step.velocities = &scratch.quads[0].quad;
  step.first_velocities = step.velocities + bodies.size();
  step.moves = step.first_velocities + bodies.size();
  step.masses = step.moves + bodies.size();
  step.first_velocities[0] = step.masses[0] = Quad{};
  scratch.mover_slots.assign(bodies.size(), 0);
  scratch.movers.resize(bodies.size());

  const float fastest = speed_limit * step.cache.tolerances.metre, fastest_spin = turn_limit / step.dt;
  u32 count = 1;
  for (u32 slot = 1; slot < bodies.size(); ++slot) {
    const Body& body = bodies[slot];
    const BodySetup& setup = setups[slot];
    if (!body.is_active() || setup.options.motion == Motion::fixed) continue;
    const bool is_dynamic = setup.options.motion == Motion::dynamic;
    const Pose pose = body.stance.pose();
    const Vec2 center = pose.to_world(setup.mass.center);
    const float spin = is_dynamic && setup.options.lock_rotation ? 0 : body.spin;
    step.first_velocities[count] = limited(Quad{body.velocity.x, body.velocity.y, spin, 0}, fastest, fastest_spin);
    step.masses[count] = Quad{setup.mass.inverse_mass, setup.mass.inverse_inertia, center.x, center.y};
    scratch.movers[count] = {slot, is_dynamic, pose};
    scratch.mover_slots[slot] = count++;
  }
  scratch.movers.resize(count);
  for (Proxy& proxy : step.cache.proxies) {
    proxy.mover = scratch.mover_slots[proxy.body];
    proxy.active = bodies[proxy.body].is_active();
  }
}

/// A loop of its own, so that the processor can work on several of these long sums at once.
void turn_bodies(Step& step) {
  const std::span<const Mover> movers = step.scratch.movers;
  const std::span<Body> bodies = step.state.bodies;
  for (u32 at = 1; at < movers.size(); ++at) {
    const float radians = step.moves[at][2];
    if (!movers[at].is_dynamic || radians == 0) continue;
    Vec2& kept = bodies[movers[at].body].stance.half_turn;
    const Vec2 half_turn = turned(kept, small_turn(radians / 2));
    const float square = dot(half_turn, half_turn);
    if (abs(square - 1) < 1e-4f) [[likely]] {
      kept = half_turn * (1.5f - square / 2);
    } else {
      kept = square > 1e-12f ? direction(half_turn) : Vec2(1, 0);
    }
  }
}

void move_bodies(Step& step) {
  constexpr float resting_speed = 0.05f;
  const float metre = step.cache.tolerances.metre, dt = step.dt, fastest_spin = turn_limit / dt;
  const std::span<const BodySetup> setups = step.state.setups.items();
  const std::span<Mover> movers = step.scratch.movers;
  const std::span<Body> bodies = step.state.bodies;
  turn_bodies(step);
  for (u32 at = 1; at < movers.size(); ++at) {
    Mover& mover = movers[at];
    if (!mover.is_dynamic) continue;
    Body& body = bodies[mover.body];
    const BodySetup& setup = setups[mover.body];
    const Quad velocity = limited(step.velocities[at], speed_limit * metre, fastest_spin), move = step.moves[at];
    body.velocity = {velocity[0], velocity[1]};
    body.spin = velocity[2];
    const Vec2 facing = body.stance.pose().facing;
    body.stance.position += Vec2(move[0], move[1]) + turned(setup.mass.center, mover.pose.facing - facing);
    mover.pose = {body.stance.position, facing};

    // Being pushed out of an overlap moves a body without giving it any speed.
    const auto is_slow = [&](Quad rates, float limit) {
      const float left = limit - abs(rates[2]) * setup.mass.reach;
      return left > 0 && rates[0] * rates[0] + rates[1] * rates[1] < left * left;
    };
    const bool rests = setup.options.can_sleep && is_slow(velocity, resting_speed * metre) &&
                       is_slow(move, 2 * resting_speed * metre * dt);
    body.rest_seconds = rests ? body.rest_seconds + dt : 0;
  }
  for (const Mover& mover : movers) {
    if (mover.is_dynamic) step.cache.place(step.state, mover.body, mover.pose, bodies[mover.body].velocity * dt);
  }
  for (const auto& [slot, target] : step.scratch.journeys) {
    Body& body = bodies[slot];
    body.stance = target;
    step.cache.place(step.state, slot, target.pose(), body.velocity * dt);
    auto& transform = step.world.get<Transform>(setups[slot].entity);
    if (Stance::of(transform) != target) target.write(transform);
  }
}

void write_components(Step& step) {
  const std::span<const BodySetup> setups = step.state.setups.items();
  for (const Mover& mover : step.scratch.movers) {
    if (!mover.is_dynamic) continue;
    const Body& body = step.state.bodies[mover.body];
    const Entity entity = setups[mover.body].entity;
    body.stance.write(step.world.get<Transform>(entity));
    auto& options = step.world.get<Body2D>(entity);
    options.velocity = body.velocity;
    options.spin = body.spin;
    options.asleep = !body.is_active();
  }
}

void simulate(Step& step) {
  State& state = step.state;
  for (const auto& [slot, target] : step.scratch.journeys) {
    const Body& body = state.bodies[slot];
    const float lookahead = (length(body.velocity) + abs(body.spin) * state.setups[slot].mass.reach) * step.dt;
    step.cache.place(state, slot, body.stance.pose(), body.velocity * step.dt, lookahead);
  }
  step.cache.update_pairs();
  do {
    while (wake_through_joints(step)) continue;
    list_movers(step);
  } while (!find_contacts(step));

  solve(step);
  const float furthest = speed_limit * step.cache.tolerances.metre * step.dt;
  for (u32 at = 1; at < step.scratch.movers.size(); ++at)
    step.moves[at] = limited(step.moves[at], furthest, turn_limit);
  stop_fast_bodies(step);
  move_bodies(step);
  report_contacts(step);
  let_islands_sleep(step);
  write_components(step);
  step.cache.mend_trees();

  // A kinematic body that has just arrived stays active for one more step, so that sensors see where it stopped.
  for (u32 slot = 1; slot < state.bodies.size(); ++slot) {
    if (state.bodies[slot].is_active() && !step.is_dynamic(slot)) state.bodies[slot].island = Body::still;
  }
  for (const Journey& journey : step.scratch.journeys) state.bodies[journey.body].island = 0;
}

void drop_unused_terrain(State& state) {
  if (!std::exchange(state.may_have_unused_terrain, false)) return;
  std::vector<u32> used;
  for (const Shape& shape : state.shapes.items()) {
    if (is_terrain(shape.collider)) used.push_back(shape.collider.geometry);
  }
  std::ranges::sort(used);
  std::erase_if(state.terrains, [&](const Terrain& terrain) { return !std::ranges::binary_search(used, terrain.id); });
}

}  // namespace

std::string name_of(const World& world, Entity entity) {
  const auto* label = world.find<Label>(entity);
  return fmt::format("Entity {}{}", entity.id, label != nullptr ? fmt::format(" ('{}')", label->text.view()) : "");
}

void Simulation::refuse(Entity entity, std::string_view fault, std::string_view outcome) {
  constexpr std::size_t most_faults = 8;
  if (state.faults.size() >= most_faults) return;
  state.faults.push_back(fmt::format("{}{} {}.", entity ? name_of(world, entity) + ": " : "", fault, outcome));
}

void run_step(World& world, const Kernels& kernels) {
  Step step(world, kernels);
  State& state = step.state;
  sync(step, Syncing::for_step);
  drop_unused_terrain(state);
  for (const Push& push : state.pushes) {
    const u32 slot = step.cache.body_slots.find(push.body, state.setups.items());
    if (slot != no_slot) step.stir(slot);
  }
  step.wake_islands();
  if (std::ranges::any_of(state.bodies, &Body::is_active)) simulate(step);
  state.pushes.clear();
  if (!state.faults.empty()) fail("{}", fmt::join(std::exchange(state.faults, {}), " "));
}

}  // namespace reprise::physics
