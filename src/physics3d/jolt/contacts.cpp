// Jolt's step, and what it asks and tells about each pair of colliders.

#include "physics3d/jolt/mirror.hpp"
//
#include <Jolt/Physics/Collision/EstimateCollisionResponse.h>
#include <Jolt/Physics/Collision/SimShapeFilter.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <string_view>

namespace reprise::physics3d {
namespace {

/// How far bodies at rest may sink into each other, and how near counts as touching.
constexpr float slop = 0.005f;

class PartFilter final : public JPH::SimShapeFilter {
 public:
  explicit PartFilter(const Mirror& mirror) : mirror_(mirror) {}

  [[nodiscard]] bool ShouldCollide(const JPH::Body& body_a, const JPH::Shape* shape_a, const JPH::SubShapeID& id_a,
                                   const JPH::Body& body_b, const JPH::Shape* shape_b,
                                   const JPH::SubShapeID& id_b) const override {
    const u32 slot_a = body_a.GetID().GetIndex(), slot_b = body_b.GetID().GetIndex();
    const Built &a = mirror_.built[slot_a], &b = mirror_.built[slot_b];
    if (a.parts.empty() || b.parts.empty() || are_exempt(mirror_, slot_a, slot_b)) return false;
    if (is_above_parts(a, shape_a) || is_above_parts(b, shape_b)) return true;
    const Surface3D &first = a.part_at(id_a).collider.surface, &second = b.part_at(id_b).collider.surface;
    return !first.sensor && !second.sensor && can_meet(first, second);
  }

 private:
  static bool is_above_parts(const Built& built, const JPH::Shape* shape) {
    return built.compound != nullptr && (shape == built.compound || shape == built.body->GetShape());
  }

  const Mirror& mirror_;
};

/// Finds a touch by its key, for each of a step's contacts, in a fraction of the time of a binary search.
class TouchIndex {
 public:
  explicit TouchIndex(std::span<const Touch> touches) : cells_(std::bit_ceil(touches.size() * 3 / 2 + 1)) {
    for (u32 place = 0; place < touches.size(); ++place) {
      const Touch& touch = touches[place];
      cells_[cell_for(touch)] = {touch.a, touch.b, place};
    }
  }

  /// `no_slot` if there is none.
  [[nodiscard]] u32 find(const Touch& touch) const { return cells_[cell_for(touch)].place; }

 private:
  struct Cell {
    Entity a, b;
    u32 place = no_slot;
  };

  [[nodiscard]] std::size_t cell_for(const Touch& touch) const {
    const std::size_t mask = cells_.size() - 1;
    for (std::size_t at = (touch.key() * 0x9e3779b97f4a7c15 >> 40) & mask;; at = (at + 1) & mask) {
      const Cell& cell = cells_[at];
      if ((cell.a == touch.a && cell.b == touch.b) || cell.place == no_slot) return at;
    }
  }

  std::vector<Cell> cells_;
};

class ContactWatch final : public JPH::ContactListener {
 public:
  ContactWatch(const Mirror& mirror, const Ledger& ledger, float seconds, Contacts& contacts)
      : mirror_(mirror), ledger_(ledger), index_(ledger.touches), seconds_(seconds), contacts_(contacts) {}

  void OnContactAdded(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings& settings) override {
    note(a, b, manifold, settings);
  }
  void OnContactPersisted(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                          JPH::ContactSettings& settings) override {
    note(a, b, manifold, settings);
  }

 private:
  [[nodiscard]] Grip grip_at(u32 slot, const JPH::SubShapeID& shape) const {
    if (mirror_.grips[slot].entity) return mirror_.grips[slot];
    const Built& built = mirror_.built[slot];
    return built.parts.empty() ? Grip{} : Grip::of(built.part_at(shape));
  }

  void note(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
            JPH::ContactSettings& settings) {
    const u32 slot_a = a.GetID().GetIndex(), slot_b = b.GetID().GetIndex();
    const Grip first = grip_at(slot_a, manifold.mSubShapeID1), second = grip_at(slot_b, manifold.mSubShapeID2);
    if (!first.entity || !second.entity) return;
    settings.mCombinedFriction = std::sqrt(first.friction * second.friction);
    settings.mCombinedRestitution = std::max(first.restitution, second.restitution);

    const bool in_order = first.entity < second.entity;
    const Touch touch = in_order ? Touch{first.entity, second.entity, slot_a, slot_b}
                                 : Touch{second.entity, first.entity, slot_b, slot_a};
    const u32 known = index_.find(touch);
    const bool is_known = known != no_slot;
    if (is_known) contacts_.lasting[known] = touch;

    JPH::Vec3 sum = JPH::Vec3::sZero();
    for (const JPH::Vec3& each : manifold.mRelativeContactPointsOn1) sum += each;
    const JPH::Vec3 point = manifold.mBaseOffset + sum / static_cast<float>(manifold.mRelativeContactPointsOn1.size());
    const JPH::Vec3 normal = manifold.mWorldSpaceNormal;
    const float speed = std::max(0.f, normal.Dot(a.GetPointVelocity(point) - b.GetPointVelocity(point)));
    const float hit_speed = ledger_.settings.hit_speed;
    // Jolt also reports pairs that are only near.
    if ((is_known && speed < hit_speed) || manifold.mPenetrationDepth + speed * seconds_ < -slop) return;

    JPH::CollisionEstimationResult response;
    JPH::EstimateCollisionResponse(a, b, manifold, response, 0, settings.mCombinedRestitution, hit_speed, 4);
    float impulse = 0;
    for (const auto& each : response.mImpulses) impulse += each.mContactImpulse;
    contacts_.knocks.push_back(
        {touch, from_jolt(point), from_jolt(in_order ? normal : -normal), std::isfinite(impulse) ? impulse : 0, speed});
  }

  const Mirror& mirror_;
  const Ledger& ledger_;
  TouchIndex index_;
  float seconds_;
  Contacts& contacts_;
};

/// Passes a step's jobs on to be run. For a listener, the last substep ends by walking every contact to find those that
/// have ended, which the ledger's touches already tell. So this takes the listener away first.
class StepJobs final : public JPH::JobSystem {
 public:
  StepJobs(Mirror& mirror, int substeps) : mirror_(mirror), substeps_left_(substeps) {}

  JobHandle CreateJob(const char* name, JPH::ColorArg color, const JobFunction& work, JPH::uint32 waits) override {
    const bool ends_substep = std::string_view(name) == "ContactRemovedCallbacks";
    if (ends_substep) --substeps_left_;
    if (!ends_substep || substeps_left_ > 0) return mirror_.jobs.CreateJob(name, color, work, waits);
    const auto unheard = [&system = mirror_.system, work] {
      system.SetContactListener(nullptr);
      work();
    };
    return mirror_.jobs.CreateJob(name, color, unheard, waits);
  }
  [[nodiscard]] int GetMaxConcurrency() const override { return mirror_.jobs.GetMaxConcurrency(); }
  Barrier* CreateBarrier() override { return mirror_.jobs.CreateBarrier(); }
  void DestroyBarrier(Barrier* barrier) override { mirror_.jobs.DestroyBarrier(barrier); }
  void WaitForJobs(Barrier* barrier) override { mirror_.jobs.WaitForJobs(barrier); }

 private:
  // A job calls these on the system that made it, which is never this one.
  void QueueJob(Job*) override {}
  void QueueJobs(Job**, JPH::uint) override {}
  void FreeJob(Job*) override {}

  Mirror& mirror_;
  int substeps_left_;
};

}  // namespace

bool advance(Mirror& mirror, const Ledger& ledger, float seconds, Contacts& contacts) {
  // With nothing awake, Jolt forgets every contact but keeps these marks, which it neither saves nor restores.
  const bool is_any_awake = mirror.system.GetNumActiveBodies(JPH::EBodyType::RigidBody) > 0;
  for (u32 slot = 0; is_any_awake && slot < ledger.bodies.size(); ++slot) {
    if (ledger.bodies[slot].changed && ledger.setups[slot].entity) {
      mirror.bodies().InvalidateContactCache(JPH::BodyID(slot));
    }
  }
  JPH::PhysicsSettings settings;
  settings.mPenetrationSlop = slop;
  settings.mMinVelocityForRestitution = ledger.settings.hit_speed;
  mirror.system.SetPhysicsSettings(settings);
  // Among fields, each body is given its own.
  mirror.system.SetGravity(to_jolt(ledger.fields.empty() ? ledger.settings.gravity : Vec3(0)));

  contacts.lasting.assign(ledger.touches.size(), {});
  const int substeps = ledger.settings.substeps;
  const PartFilter filter(mirror);
  ContactWatch watch(mirror, ledger, seconds / static_cast<float>(substeps), contacts);
  StepJobs jobs(mirror, substeps);
  mirror.system.SetSimShapeFilter(&filter);
  mirror.system.SetContactListener(&watch);
  const JPH::EPhysicsUpdateError error = mirror.system.Update(seconds, substeps, &mirror.memory, &jobs);
  mirror.system.SetSimShapeFilter(nullptr);
  mirror.system.SetContactListener(nullptr);
  mirror.growth /= 2;
  return error == JPH::EPhysicsUpdateError::None;
}

}  // namespace reprise::physics3d
