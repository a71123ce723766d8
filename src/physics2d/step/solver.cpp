// Each substep applies gravity, pushes, moves and relaxes, with one pass over the constraints for each of push and
// relax. Many small steps converge better than many passes over one.

#include <algorithm>
#include <bit>

#include "physics2d/simulation.hpp"

namespace reprise::physics {
namespace {

/// Sorts the contacts into colours, in each of which no dynamic body appears twice, and those into batches.
void fill_lanes(Step& step) {
  constexpr u32 color_count = 32;
  Scratch& scratch = step.scratch;
  const std::span<ContactLink> links = std::span(scratch.links).subspan(1, scratch.row_count - 1);
  scratch.colors.assign(scratch.movers.size(), 0);
  u32* const colors = scratch.colors.data();
  u32 sizes[color_count + 1]{};
  for (ContactLink& link : links) {
    const u32 taken = colors[link.a] | colors[link.b], bit = ~taken & (taken + 1);
    link.color = std::countr_zero(bit);
    colors[link.a] |= step.masses[link.a][0] > 0 ? bit : 0;
    colors[link.b] |= step.masses[link.b][0] > 0 ? bit : 0;
    ++sizes[link.color];
  }
  // A contact that is left with no colour has a batch to itself.
  sizes[color_count] *= batch_lanes;
  u32 places[color_count + 1], total = 0;
  for (u32 color = 0; color <= color_count; ++color) {
    places[color] = total;
    total += (sizes[color] + batch_lanes - 1) / batch_lanes * batch_lanes;
  }
  scratch.lanes.assign(total, {});
  u32 row = 1;
  for (const ContactLink& link : links) {
    scratch.lanes[places[link.color]] = {row++, link.a, link.b};
    places[link.color] += link.color < color_count ? 1 : batch_lanes;
  }
  if (scratch.batches.size() < total / batch_lanes) scratch.batches.resize(total / batch_lanes);
}

/// What each substep does to a free body's velocity: `velocity * keep + gain`.
void find_forces(Step& step, float seconds, Quad* keeps, Quad* gains) {
  const State& state = step.state;
  const std::span<const BodySetup> setups = state.setups.items();
  for (u32 at = 0; at < step.scratch.movers.size(); ++at) {
    const Mover& mover = step.scratch.movers[at];
    keeps[at] = Quad{1, 1, 1, 0};
    gains[at] = Quad{};
    if (!mover.is_dynamic) continue;
    const Body2D& options = setups[mover.body].options;
    Vec2 gravity = state.settings.gravity;
    if (!state.fields.empty()) {
      // Taken where the body will be on average, or orbits would spiral outward.
      const Quad ahead = step.first_velocities[at] * ((step.dt - seconds) / 2);
      gravity =
          detail::gravity_among(state.fields, gravity, {step.masses[at][2] + ahead[0], step.masses[at][3] + ahead[1]});
    }
    gains[at] = Quad{gravity.x, gravity.y, 0, 0} * (options.gravity_scale * seconds);
    if (options.damping + options.spin_damping == 0) continue;
    keeps[at] /= 1 + Quad{options.damping, options.damping, options.spin_damping, 0} * seconds;
  }
  for (const Push& push : state.pushes) {
    const u32 slot = step.cache.body_slots.find(push.body, setups);
    if (slot == no_slot) continue;
    const u32 at = step.scratch.mover_slots[slot];
    const Quad mass = step.masses[at];
    gains[at] += Quad{push.force.x * mass[0], push.force.y * mass[0], push.torque * mass[1], 0} * seconds;
  }
}

}  // namespace

Softness softness_of(float hertz, float damping_ratio, float seconds) {
  const float omega = tau * hertz, drag = 2 * damping_ratio + seconds * omega, stiffness = seconds * omega * drag;
  return {drag > 0 ? omega / drag : 0, stiffness / (1 + stiffness)};
}

void solve(Step& step) {
  Scratch& scratch = step.scratch;
  const int substeps = step.state.settings.substeps;
  const float seconds = step.dt / static_cast<float>(substeps), metre = step.cache.tolerances.metre;
  const std::size_t count = scratch.movers.size(), stride = step.state.bodies.size();
  Quad *const velocities = step.velocities, *const moves = step.moves;
  Quad *const keeps = step.masses + stride, *const gains = keeps + stride, *const unhindered = gains + stride;
  find_forces(step, seconds, keeps, gains);
  fill_lanes(step);

  // Contacts are as stiff as substeps of this length can bear, and heavily damped so that they never ring.
  constexpr float damping_ratio = 10;
  const float hertz = 0.125f / seconds;
  SolverJob job{.rows = scratch.rows.data(),
                .lanes = scratch.lanes.data(),
                .lane_count = static_cast<u32>(scratch.lanes.size()),
                .batches = scratch.batches.data(),
                .velocities = velocities,
                .first_velocities = step.first_velocities,
                .moves = moves,
                .masses = step.masses,
                .between_bodies = softness_of(hertz, damping_ratio, seconds),
                .against_ground = softness_of(2 * hertz, damping_ratio, seconds),
                .substeps_a_second = 1 / seconds,
                .fastest_push = 3 * metre,
                .slowest_bounce = step.state.settings.hit_speed * metre};

  for (std::size_t at = 0; at < count; ++at) {
    velocities[at] = unhindered[at] = step.first_velocities[at] * keeps[at] + gains[at];
    moves[at] = Quad{};
  }
  step.kernels.prepare(job);
  JointSolver joints(step, seconds);
  for (int substep = 0; substep < substeps; ++substep) {
    // A substep starts from the impulses that the last one ended with. Their sum on a body is just how far it was
    // kept from its unhindered velocity, so applying them again needs no pass over the contacts.
    for (std::size_t at = 0; substep > 0 && at < count; ++at) {
      const Quad held = velocities[at] - unhindered[at];
      unhindered[at] = velocities[at] * keeps[at] + gains[at];
      velocities[at] = unhindered[at] + held;
    }
    joints.start_substep();
    joints.push();
    step.kernels.push(job);
    for (std::size_t at = 0; at < count; ++at) moves[at] += velocities[at] * seconds;
    joints.relax();
    job.is_last_substep = substep + 1 == substeps;
    step.kernels.relax(job);
  }
  step.kernels.finish(job);
}

}  // namespace reprise::physics
