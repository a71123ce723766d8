// Moving, waking and reading Jolt's bodies between its steps.

#include "physics3d/jolt/mirror.hpp"
//
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

namespace reprise::physics3d {

void put(Mirror& mirror, u32 slot, const Stance& stance) {
  mirror.bodies().SetPositionAndRotation(JPH::BodyID(slot), to_jolt(stance.position), to_jolt(stance.rotation),
                                         JPH::EActivation::DontActivate);
}

void set_velocity(Mirror& mirror, u32 slot, Vec3 velocity, Vec3 spin) {
  wake(mirror, slot);
  mirror.built[slot].body->SetLinearVelocityClamped(to_jolt(velocity));
  mirror.built[slot].body->SetAngularVelocityClamped(to_jolt(spin));
}

void add_force(Mirror& mirror, u32 slot, Vec3 force, Vec3 torque) {
  mirror.built[slot].body->AddForce(to_jolt(force));
  mirror.built[slot].body->AddTorque(to_jolt(torque));
}

void wake(Mirror& mirror, u32 slot) {
  const JPH::Body* body = slot < mirror.built.size() ? mirror.built[slot].body : nullptr;
  if (body != nullptr && body->IsDynamic()) mirror.bodies().ActivateBody(body->GetID());
}

void wake_near(Mirror& mirror, u32 slot) {
  if (slot >= mirror.built.size() || mirror.built[slot].body == nullptr) return;
  JPH::AABox near = mirror.built[slot].body->GetWorldSpaceBounds();
  near.ExpandBy(JPH::Vec3::sReplicate(0.05f));
  JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> found;
  mirror.system.GetBroadPhaseQuery().CollideAABox(near, found);
  for (const JPH::BodyID id : found.mHits) {
    // The tree's own boxes are looser, by an amount that depends on its past.
    const JPH::Body& body = *mirror.built[id.GetIndex()].body;
    if (!body.IsActive() && near.Overlaps(body.GetWorldSpaceBounds())) wake(mirror, id.GetIndex());
  }
}

Vec3 set_out(Mirror& mirror, u32 slot, const Stance& target, float seconds) {
  JPH::Body& body = *mirror.built[slot].body;
  mirror.bodies().ActivateBody(body.GetID());
  body.MoveKinematic(to_jolt(target.position), to_jolt(target.rotation), seconds);
  return from_jolt(body.GetAngularVelocity());
}

void arrive(Mirror& mirror, u32 slot, const Stance& target) {
  // At rest between steps, it has no state but what the ledger has.
  mirror.bodies().DeactivateBody(JPH::BodyID(slot));
  put(mirror, slot, target);
}

void mark_awake(const Mirror& mirror, std::span<u8> marks) {
  constexpr auto rigid = JPH::EBodyType::RigidBody;
  for (const JPH::BodyID id :
       std::span(mirror.system.GetActiveBodiesUnsafe(rigid), mirror.system.GetNumActiveBodies(rigid))) {
    marks[id.GetIndex()] = 1;
  }
}

Body read_body(Mirror& mirror, u32 slot) {
  JPH::Body& body = *mirror.built[slot].body;
  // One that fell asleep part of the way through would keep them.
  body.ResetForce();
  body.ResetTorque();
  const Quat rotation = from_jolt(body.GetRotation());
  return {{from_jolt(body.GetPosition()), rotation},
          rotation,
          from_jolt(body.GetLinearVelocity()),
          from_jolt(body.GetAngularVelocity()),
          !body.IsActive()};
}

}  // namespace reprise::physics3d
