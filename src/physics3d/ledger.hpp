#pragma once

// All that physics carries from one step to the next, beside the components and what only Jolt knows. Jolt's bodies
// and constraints can be made again from it.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <reprise/physics3d/body.hpp>
#include <reprise/physics3d/collider.hpp>
#include <reprise/physics3d/joint.hpp>
#include <reprise/physics3d/module.hpp>

namespace reprise::physics3d {

inline constexpr u32 no_slot = ~0U;
inline constexpr u32 body_limit = 32768, part_limit = 1024, pair_limit = 65536, contact_limit = 32768;
/// Faster than this, in metres a second, a dynamic body is slowed and a kinematic one jumps.
inline constexpr float speed_limit = 400;
inline constexpr float spin_limit = 100;
/// How far from 0 anything may be put, and how large it may be.
inline constexpr float furthest = 1e7f, largest = 1e5f;

struct Stance {
  static Stance of(const Transform& transform) { return {transform.position, normalize(transform.rotation)}; }
  static Stance of(const Surface3D& surface) { return {surface.offset, normalize(surface.rotation)}; }

  [[nodiscard]] Vec3 to_world(Vec3 point) const { return position + rotation * point; }
  [[nodiscard]] Vec3 to_local(Vec3 point) const { return inverted(rotation) * (point - position); }
  Stance operator*(const Stance& inner) const { return {to_world(inner.position), rotation * inner.rotation}; }
  bool operator==(const Stance&) const = default;

  Vec3 position{0};
  Quat rotation = no_rotation;
};

/// A collider, on its body.
struct Part {
  [[nodiscard]] Stance placed() const { return local * Stance::of(collider.surface); }
  bool operator==(const Part&) const = default;

  Entity entity;
  /// Of its entity.
  Stance local;
  Collider3D collider;
};

struct Setup {
  bool operator==(const Setup&) const = default;

  /// Nobody in a free slot.
  Entity entity;
  /// As last seen, but for the fields that a step writes.
  Body3D options{.motion = Motion::fixed};
  /// It stands in for a collider that has no body.
  bool implied = false;
  /// Its own collider, then those below it in the order of their ids.
  std::vector<Part> parts;
};

struct Body {
  Stance stance;
  /// As its Transform has it, which may not be of length 1.
  Quat given_rotation = no_rotation;
  /// A dynamic body's are as its component had them. A kinematic one's are how its Transform moved in the last step.
  Vec3 velocity{}, spin{};
  bool asleep = false;
  /// What Jolt remembers of its contacts no longer holds.
  bool changed = false;
};

struct Joint {
  bool operator==(const Joint&) const = default;

  Entity entity;
  Joint3D source;
  u32 a = 0, b = no_slot;
  // As they were found when it was made: its place on `b`, and how `a` was turned in `b`'s frame.
  Vec3 anchor_b{};
  Quat facing = no_rotation;
  float length = 0;
};

/// Two colliders, the lower id first, or a sensor and then what it noticed.
struct Touch {
  [[nodiscard]] u64 key() const { return u64{a.id} << 32 | b.id; }

  Entity a, b;
  u32 body_a = 0, body_b = 0;
  /// It was a hit in the last step.
  bool knocked = false;
};

struct Push {
  Entity body;
  Vec3 force{}, torque{};
};

struct PlacedField {
  bool operator==(const PlacedField&) const = default;

  GravityField3D field;
  Vec3 center{};
};

/// Jolt's form of some geometry. It never changes, so snapshots and forks share it, and it is state of no size.
struct Baked {
  void hash(Hasher&) const {}
  void encode(ByteWriter& writer) const { writer.byte(0); }
  void decode(ByteReader& reader) { reader.byte(); }
  void differences(const Baked&, std::vector<Difference>&) const {}

  std::shared_ptr<const void> shape;
  /// Of its furthest point, along any axis.
  float reach = 0;
  /// How many colliders Jolt can tell apart on a body that has it.
  u32 most_parts = part_limit;
};

struct StoredGeometry {
  u32 id = 0;
  Collider3D::Kind kind = Collider3D::Kind::convex;
  Blob<Vec3> points;
  Blob<u32> indices;
  Blob<float> heights;
  IVec2 count{};
  Vec2 extent{};
  Baked baked;
};

struct Ledger {
  [[nodiscard]] const StoredGeometry* geometry(u32 id) const;
  [[nodiscard]] Motion motion(u32 slot) const { return setups[slot].options.motion; }

  /// As last seen, like `fields`.
  PhysicsSettings3D settings;
  std::vector<PlacedField> fields;
  /// A body's slot in these two is its id in Jolt.
  Blob<Setup> setups;
  std::vector<Body> bodies;
  /// In the order of their entities.
  std::vector<Joint> joints;
  /// In the order of their keys.
  std::vector<Touch> touches, sensed;
  /// In the order of their ids.
  std::vector<StoredGeometry> geometries;
  u32 last_geometry = 0;
  bool may_have_unused_geometry = false;
  std::vector<Push> pushes;
  /// What has been refused, for the step to report.
  std::vector<std::string> faults;
};

inline void describe(Schema<Ledger>& schema) { schema.name("PhysicsState3D"); }

inline bool is_stored(const Collider3D& collider) { return collider.kind >= Collider3D::Kind::convex; }
inline bool is_hollow(const Collider3D& collider) { return collider.kind >= Collider3D::Kind::mesh; }
inline bool can_meet(const Surface3D& a, const Surface3D& b) {
  return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0;
}

// ---- Jolt checks nothing, so whatever reaches it passes these first. Each says what is wrong, if anything.

using Fault = std::optional<std::string>;

inline bool is_within(Vec3 value, float bound) {
  return abs(value.x) <= bound && abs(value.y) <= bound && abs(value.z) <= bound;
}
bool is_rotation(Quat rotation);
Fault transform_fault(const Transform& transform);
Fault shape_fault(const Ledger& ledger, const Collider3D& collider);
Fault part_fault(const Ledger& ledger, const Part& part, Motion motion);
/// How many parts a body may have, given these.
u32 most_parts(const Ledger& ledger, const std::vector<Part>& parts);
Fault joint_options_fault(const Joint3D& joint);
Fault geometry_fault(const StoredGeometry& geometry);
/// Whether all of it passes those, and every index in it leads somewhere. Only a forged encoding can make that false.
bool is_whole(const Ledger& ledger);

}  // namespace reprise::physics3d
