#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <reprise/physics/debug.hpp>
#include <reprise/physics/detail/gravity.hpp>

#include "physics3d/state.hpp"

namespace reprise::physics3d {

/// One world's physics, while it is being worked on.
struct Simulation {
  explicit Simulation(World& owner)
      : world(owner), state(owner.resource<State>()), mirror(state.edit()), ledger(state.ledger) {}

  [[nodiscard]] Scene scene() const { return {mirror, ledger}; }
  /// Keeps a fault, for the step to report when it has finished.
  void refuse(Entity entity, std::string_view fault, std::string_view outcome);

  World& world;
  State& state;
  Mirror& mirror;
  Ledger& ledger;
};

// ---- Taking in the components

void sync(Simulation& simulation);
void sync_gravity(Simulation& simulation);
/// False if none has changed.
bool sync_joints(Simulation& simulation);
/// Of an entity, on the nearest body above it (`owner`), or in the world when there is none.
Stance stance_below(const World& world, Entity entity, Entity& owner);
/// Without the fields that a step writes.
inline Body3D options_of(Body3D body) {
  body.velocity = body.spin = {};
  body.asleep = false;
  return body;
}
/// Where a kinematic body's components send it in the coming step.
Stance destination_of(const Transform& transform, const Body3D& body, float seconds);

/// For a game with assets: has ModelColliders follow their models' reloads.
void add_reload_system(World& world);

// ---- The module's PhysicsCalls

float body_mass(const World& world, Entity body);
Vec3 body_center(const World& world, Entity body);
void sync_for_queries(World& world);
std::vector<DebugLine> debug_lines(const World& world);

// ---- A step

void run_step(World& world);
/// `was_awake` marks the bodies whose contacts Jolt has looked at.
void report_contacts(Simulation& simulation, Contacts& contacts, std::span<const u8> was_awake);
void report_sensors(Simulation& simulation);
/// Cuts short a move from `from` that passed through something.
void stop_fast_body(Simulation& simulation, u32 slot, const Stance& from);
void drop_unused_geometry(Ledger& ledger);

}  // namespace reprise::physics3d
