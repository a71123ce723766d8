#pragma once

// What a step works in. Only the memory is kept from one to the next.

#include "physics2d/state.hpp"

namespace reprise::physics {

/// Ties a row of the solver to its contact.
struct ContactLink {
  u32 contact;
  /// The bodies' places in the solver's arrays.
  u32 a, b;
  u32 color;
};

/// A body that moves in this step.
struct Mover {
  u32 body = 0;
  bool is_dynamic = false;
  Pose pose;
};

/// A kinematic body's way through this step.
struct Journey {
  u32 body;
  Stance target;
};

/// A row of a joint: an impulse pushes `a` along `way` and `b` against it.
struct JointRow {
  Vec2 way{};
  float lever_a = 0, lever_b = 0;
  float mass = 0;
  /// The angle or distance that it governs.
  float value = 0;
};

struct JointWork {
  Joint* joint;
  u32 a, b;
  /// Of the centres of mass, as the step began. The anchors are measured from those.
  Pose start_a, start_b;
  Vec2 anchor_a, anchor_b;
  // After the last move.
  Vec2 arm_a, arm_b, stretch;
  JointRow angle, side, free;
  /// Of a spring, as this substep began.
  float extension;
  /// All that it has given in this substep: to `a` along x and y, and then to each body's spin.
  Quad given;
};

struct Scratch {
  struct alignas(64) BatchMemory {
    std::byte bytes[batch_bytes];
  };
  /// Lets a vector hold Quads without losing their attributes.
  struct QuadMemory {
    Quad quad;
  };

  std::vector<Entity> changed;
  std::vector<u32> reshaped, reweighed, replaced;
  std::vector<u8> seen_bodies, seen_shapes;
  std::vector<Journey> journeys;
  std::vector<PlacedField> fields;
  /// The islands to wake.
  std::vector<u32> waking;

  /// The first stands for all that is still.
  std::vector<Mover> movers;
  /// For each body.
  std::vector<u32> mover_slots;
  std::vector<QuadMemory> quads;

  std::vector<u64> near;
  std::vector<BoxPair> box_pairs;
  std::vector<Manifold> box_manifolds;
  std::vector<Contact> contacts;
  /// One contact of each pair whose sensing began, or whose sensing or touching ended.
  std::vector<Contact> entered, ended;

  /// The first of each is for idle lanes. They only grow: `row_count` are in use.
  std::vector<ContactRow> rows;
  std::vector<ContactLink> links;
  u32 row_count = 0;
  std::vector<u32> colors;
  std::vector<ContactLane> lanes;
  std::vector<BatchMemory> batches;
  std::vector<JointWork> joints;

  std::vector<u32> fast, bullets, islands;
  std::vector<u8> restless;
};

}  // namespace reprise::physics
