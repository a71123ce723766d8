#pragma once

// Jolt's own header must come before its others.
#include <Jolt/Jolt.h>
//
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Collision/Shape/CompoundShape.h>
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "physics3d/bridge.hpp"

namespace reprise::physics3d {

using ShapeRef = JPH::RefConst<JPH::Shape>;

inline JPH::Vec3 to_jolt(Vec3 v) { return {v.x, v.y, v.z}; }
inline JPH::Quat to_jolt(Quat q) { return {q.x, q.y, q.z, q.w}; }
inline JPH::Mat44 to_jolt(const Stance& stance) {
  return JPH::Mat44::sRotationTranslation(to_jolt(stance.rotation), to_jolt(stance.position));
}
inline Vec3 from_jolt(JPH::Vec3 v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
inline Quat from_jolt(JPH::Quat q) { return {q.GetW(), q.GetX(), q.GetY(), q.GetZ()}; }

/// Sets up what Jolt keeps for the whole program, once.
void start_jolt();

/// How much the edges of a box or a cylinder are rounded. The solver is quicker with some, and a cast that starts in
/// touch needs a little to tell which way the touch faces. What a probe meets is as it was given.
inline constexpr float solver_rounding = 0.05f, probe_rounding = 0.002f, no_rounding = 0;
/// It leaves out the surface's offset and rotation.
ShapeRef make_shape(const Ledger& ledger, const Collider3D& collider, float rounding);

struct BuiltPart {
  ShapeRef sharp;
  /// Its geometry, which an id alone doesn't settle: another future may give that id to something else.
  std::shared_ptr<const void> baked;
  /// On the body.
  Stance placed;
  JPH::AABox bounds;
};

struct Built {
  [[nodiscard]] const Part& part_at(const JPH::SubShapeID& shape) const {
    if (compound == nullptr) return setup.parts[0];
    JPH::SubShapeID rest;
    // A contact that was decoded may name a part that isn't there.
    const u32 index = std::min(compound->GetSubShapeIndexFromID(shape, rest), compound->GetNumSubShapes() - 1);
    return setup.parts[compound->GetCompoundUserData(index)];
  }

  /// Null in a free slot.
  JPH::Body* body = nullptr;
  Setup setup;
  std::vector<BuiltPart> parts;
  /// Null unless it has several parts.
  const JPH::CompoundShape* compound = nullptr;
  Mass mass;
};

/// Fills in all but `body`, and gives what to make that from.
JPH::BodyCreationSettings design(const Ledger& ledger, const Setup& setup, Built& built);

/// What a contact needs of a collider.
struct Grip {
  static Grip of(const Part& part) {
    return {part.entity, part.collider.surface.friction, part.collider.surface.restitution};
  }

  Entity entity;
  float friction = 0, restitution = 0;
};

struct BuiltJoint {
  Joint joint;
  std::vector<JPH::Ref<JPH::TwoBodyConstraint>> constraints;
};

inline constexpr JPH::ObjectLayer fixed_layer = 0, moving_layer = 1;

/// One tree for what is fixed, and one for the rest. Colliders' own layers are looked at later.
struct Trees final : JPH::BroadPhaseLayerInterface {
  [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 2; }
  [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
    return JPH::BroadPhaseLayer(static_cast<u8>(layer));
  }
};

struct Mirror {
  Mirror();

  [[nodiscard]] JPH::BodyInterface& bodies() { return system.GetBodyInterfaceNoLock(); }

  Trees trees;
  JPH::ObjectVsBroadPhaseLayerFilter any_tree;
  JPH::ObjectLayerPairFilter any_pair;
  JPH::TempAllocatorImplWithMallocFallback memory;
  JPH::JobSystemSingleThreaded jobs;
  JPH::PhysicsSystem system;
  std::vector<Built> built;
  /// For each body, that of its only collider, or else nobody's. These stay in the processor's cache through a step's
  /// thousands of contacts, as `built` doesn't.
  std::vector<Grip> grips;
  /// In the order of their entities.
  std::vector<BuiltJoint> joints;
  /// Sorted pairs of slots.
  std::vector<u64> exemptions;
  /// How much the trees have been added to since they were last rebuilt.
  std::size_t growth = 0;
};

/// Destroys the constraints that hold a body which is about to go.
void release_joints(Mirror& mirror, std::span<const u8> is_going);

}  // namespace reprise::physics3d
