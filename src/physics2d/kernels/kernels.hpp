#pragma once

// The loops that are compiled once for each vector width. No lane ever reads another, so every width gives the same
// numbers. A zero's sign can differ where a kernel skips idle work, so callers add 0 to whatever they keep.

#include <cstddef>

#include <reprise/core/numbers.hpp>

namespace reprise::physics {

/// Four floats, which the compiler keeps in one 128-bit register.
using Quad [[gnu::vector_size(16), gnu::may_alias]] = float;

/// Contacts are solved this many at a time, whatever the width. No two in a batch move the same body.
inline constexpr u32 batch_lanes = 8;
/// The most that a kernel keeps for one batch.
inline constexpr std::size_t batch_bytes = 1408;
/// The gap of a contact point that isn't there.
inline constexpr float no_point = 1e18f;

/// Two boxes, each as its position and facing, and then its half size.
struct BoxPair {
  const Quad* a;
  const Quad* b;
};

struct ContactRow {
  /// The normal and both gaps, then both points.
  Quad manifold[2];
  /// For one substep: along the normal at each point, then along the surface. The solver starts from these.
  Quad impulses;
  /// In: the rolling impulse, friction, restitution and the lever of rolling resistance.
  /// Out: the rolling impulse, each point's impulse over the whole step, and the closing speed.
  Quad extras;
};

struct ContactLane {
  u32 row;
  /// Where its bodies are in the solver's arrays. Everything that stands still is at 0.
  u32 a, b;
};

/// A constraint that gives like a damped spring, which is what keeps a solver with so few passes steady.
struct Softness {
  /// The share of an error that is corrected each second.
  float rate;
  /// 1 is rigid.
  float firmness;
};

struct SolverJob {
  ContactRow* rows;
  const ContactLane* lanes;
  u32 lane_count;
  void* batches;
  // One for each body. The first three hold x, y and an angle.
  Quad* velocities;
  const Quad* first_velocities;
  const Quad* moves;
  /// The inverses of mass and inertia, then the centre of mass.
  const Quad* masses;

  Softness between_bodies, against_ground;
  float substeps_a_second;
  float fastest_push;
  float slowest_bounce;
  bool is_last_substep;
};

struct Kernels {
  /// Writes two quads for each pair, as in ContactRow::manifold. `count` is a multiple of `batch_lanes`.
  void (*touch_boxes)(const BoxPair* pairs, u32 count, float slop, Quad* manifolds);
  /// Lays the contacts out in lanes, and applies the impulses that they start from.
  void (*prepare)(const SolverJob& job);
  /// Before bodies move: stops them closing, and pushes overlaps apart.
  void (*push)(const SolverJob& job);
  /// After they move: takes back the speed that pushing gave them.
  void (*relax)(const SolverJob& job);
  /// Applies restitution, and writes the results into the rows.
  void (*finish)(const SolverJob& job);
};

extern const Kernels baseline_kernels;
extern const Kernels avx2_kernels;

/// The widest that this processor runs.
const Kernels& widest_kernels();

}  // namespace reprise::physics
