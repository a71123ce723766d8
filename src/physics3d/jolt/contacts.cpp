// Jolt's step, and what it asks and tells about each pair of colliders.

#include "physics3d/jolt/mirror.hpp"
//
#include <Jolt/Physics/Collision/EstimateCollisionResponse.h>
#include <Jolt/Physics/Collision/SimShapeFilter.h>

#include <algorithm>
#include <bit>
#include <cmath>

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
  explicit TouchIndex(std::span<const Touch> touches)
      : touches_(touches), places_(std::bit_ceil(4 * touches.size() + 1), no_slot) {
    for (u32 place = 0; place < touches.size(); ++place) places_[cell_for(touches[place].key())] = place;
  }

  /// `no_slot` if there is none.
  [[nodiscard]] u32 find(u64 key) const { return places_[cell_for(key)]; }

 private:
  [[nodiscard]] std::size_t cell_for(u64 key) const {
    const std::size_t mask = places_.size() - 1;
    std::size_t cell = (key * 0x9e3779b97f4a7c15 >> 40) & mask;
    while (places_[cell] != no_slot && touches_[places_[cell]].key() != key) cell = (cell + 1) & mask;
    return cell;
  }

  std::span<const Touch> touches_;
  std::vector<u32> places_;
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
  void note(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
            JPH::ContactSettings& settings) {
    const u32 slot_a = a.GetID().GetIndex(), slot_b = b.GetID().GetIndex();
    if (mirror_.built[slot_a].parts.empty() || mirror_.built[slot_b].parts.empty()) return;
    const Part& first = mirror_.built[slot_a].part_at(manifold.mSubShapeID1);
    const Part& second = mirror_.built[slot_b].part_at(manifold.mSubShapeID2);
    settings.mCombinedFriction = std::sqrt(first.collider.surface.friction * second.collider.surface.friction);
    settings.mCombinedRestitution = std::max(first.collider.surface.restitution, second.collider.surface.restitution);

    const bool in_order = first.entity < second.entity;
    const Touch touch = in_order ? Touch{first.entity, second.entity, slot_a, slot_b}
                                 : Touch{second.entity, first.entity, slot_b, slot_a};
    const u32 known = index_.find(touch.key());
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
  mirror.system.SetSimShapeFilter(&filter);
  mirror.system.SetContactListener(&watch);
  const JPH::EPhysicsUpdateError error = mirror.system.Update(seconds, substeps, &mirror.memory, &mirror.jobs);
  mirror.system.SetSimShapeFilter(nullptr);
  mirror.system.SetContactListener(nullptr);
  mirror.growth /= 2;
  return error == JPH::EPhysicsUpdateError::None;
}

}  // namespace reprise::physics3d
