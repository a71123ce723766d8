#pragma once

#include <reprise/physics/debug.hpp>
#include <reprise/physics/detail/gravity.hpp>

#include "physics2d/space/cache.hpp"

namespace reprise::physics {

/// Faster than this, in metres a second, a dynamic body is slowed and a kinematic one jumps.
inline constexpr float speed_limit = 400;
/// The most that a body turns in a step.
inline constexpr float turn_limit = pi / 2;

/// One world's physics, while it is being worked on.
struct Simulation {
  explicit Simulation(World& owner)
      : world(owner), state(owner.resource<State>()), cache(Cache::of(state, down_of(owner))), scratch(cache.scratch) {}

  [[nodiscard]] bool is_dynamic(u32 body) const { return state.setups[body].options.motion == Motion::dynamic; }
  /// Has the next step look at a body. The rest of its island follows in `wake_islands`.
  void stir(u32 body);
  void wake_islands();
  /// Keeps a fault, for the step to report when it has finished.
  void refuse(Entity entity, std::string_view fault, std::string_view outcome);

  World& world;
  State& state;
  Cache& cache;
  Scratch& scratch;
};

/// Such as "Entity 12 ('crate')".
std::string name_of(const World& world, Entity entity);

// ---- Taking in the components

enum class Syncing : u8 { for_step, for_queries };
void sync(Simulation& simulation, Syncing purpose);
void sync_joints(Simulation& simulation);
void sync_gravity(Simulation& simulation);
/// Of an entity, on the nearest body above it (`owner`), or in the world when there is none.
Stance stance_below(const World& world, Entity entity, Entity& owner);
/// From a body's components as they are now.
MassProperties weigh(const World& world, Entity entity, const Body2D& body);

// ---- The module's PhysicsCalls

float body_mass(const World& world, Entity body);
Vec3 body_center(const World& world, Entity body);
void sync_for_queries(World& world);
std::vector<DebugLine> debug_lines(const World& world);

// ---- A step

struct Step : Simulation {
  Step(World& owner, const Kernels& chosen) : Simulation(owner), kernels(chosen), dt(owner.time().dt) {}

  const Kernels& kernels;
  float dt;
  // One for each mover: see SolverJob.
  Quad *velocities = nullptr, *first_velocities = nullptr, *moves = nullptr, *masses = nullptr;
};

void run_step(World& world, const Kernels& kernels);
/// Makes this step's contacts and the solver's rows. False if that woke something, and so must be done again.
bool find_contacts(Step& step);
/// Leaves each mover's new velocity, and how far it goes.
void solve(Step& step);
/// Cuts short the moves that would pass through something.
void stop_fast_bodies(Step& step);
/// Keeps the solver's impulses, and emits the events.
void report_contacts(Step& step);
void report_end(Simulation& simulation, const Contact& contact);
void let_islands_sleep(Step& step);

Softness softness_of(float hertz, float damping_ratio, float seconds);

class JointSolver {
 public:
  JointSolver(Step& step, float substep_seconds);

  void start_substep();
  void push() { run(true); }
  void relax();

 private:
  void measure(JointWork& work) const;
  void run(bool corrects);

  Step& step_;
  float seconds_;
  Softness softness_;
};

}  // namespace reprise::physics
