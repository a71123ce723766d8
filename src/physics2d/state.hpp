#pragma once

// All that physics carries from one step to the next, beside the components. What changes every step is kept small,
// and the rest is in Blobs, which snapshots share.

#include <memory>

#include <reprise/physics2d/body.hpp>
#include <reprise/physics2d/joint.hpp>
#include <reprise/physics2d/module.hpp>

#include "physics2d/geometry/terrain.hpp"

namespace reprise::physics {

struct Body {
  /// The island of a fixed or kinematic body that nothing has moved or changed since the last step.
  static constexpr u32 still = ~0U;

  [[nodiscard]] bool is_active() const { return island == 0; }

  Stance stance;
  Vec2 velocity{};
  float spin = 0;
  float rest_seconds = 0;
  /// 0 while it is active. Bodies that fell asleep together share the slot of one of them.
  u32 island = 0;
};

struct MassProperties {
  float mass = 0;
  float inverse_mass = 0;
  float inverse_inertia = 0;
  Vec2 center{};
  /// From the middle of its thinnest shape to that one's surface, and from its centre to its furthest point.
  float thickness = 0;
  float reach = 0;
};

struct BodySetup {
  /// Nobody in a free slot, and in slot 0, which stands for the world.
  Entity entity;
  /// As last seen, but for the fields that a step writes.
  Body2D options{.motion = Motion::fixed};
  /// It stands in for a collider that has no body.
  bool implied = false;
  MassProperties mass;
};

struct Shape {
  /// Nobody in a free slot.
  Entity entity;
  u32 body = 0;
  /// Of its entity, on its body.
  Stance local;
  Collider2D collider;
};

/// Two shapes' slots, the lower first, above the index of a piece of terrain.
inline constexpr u64 pair_key(u32 a, u32 b) { return u64{a} << 44 | u64{b} << 24; }
inline constexpr u64 pair_of(u64 key) { return key >> 24 << 24; }
inline constexpr u32 first_of(u64 key) { return static_cast<u32>(key >> 44); }
inline constexpr u32 second_of(u64 key) { return static_cast<u32>(key >> 24) & Entity::index_mask; }

struct Contact {
  // All of a pair's contacts have the same flags.
  static constexpr u32 started = 1, knocked = 2, sensed = 4;

  u64 key = 0;
  /// As in ContactRow.
  std::array<float, 4> impulses{};
  float rolling_impulse = 0;
  u32 flags = 0;
};

struct JointImpulses {
  Vec2 pin{};
  float angle = 0, side = 0, spring = 0, motor = 0, lower = 0, upper = 0;
};

struct Joint {
  Entity entity;
  Joint2D source;
  u32 a = 0, b = 0;
  // As they were found when it was made.
  Vec2 anchor_b{};
  Vec2 facing{1, 0};
  float length = 0;
  JointImpulses impulses;
};

struct Push {
  Entity body;
  Vec2 force{};
  float torque = 0;
};

struct PlacedField {
  GravityField2D field;
  Vec2 center{};
};

struct Cache;

/// Holds what can be worked out from the state, and so never affects a result. It is state of no size: copying one in,
/// as a restore does, only marks the cache as out of date.
class CacheSlot {
 public:
  CacheSlot();
  CacheSlot(const CacheSlot& other);
  CacheSlot& operator=(const CacheSlot& other);
  ~CacheSlot();

  [[nodiscard]] Cache& get() const;

  void hash(Hasher&) const {}
  void encode(ByteWriter& writer) const { writer.byte(0); }
  void decode(ByteReader& reader) { reader.byte(); }
  void differences(const CacheSlot&, std::vector<Difference>&) const {}

 private:
  mutable std::unique_ptr<Cache> cache_;
};

struct State {
  [[nodiscard]] const Terrain* terrain(u32 id) const;

  /// As last seen, like `fields`.
  PhysicsSettings2D settings;
  std::vector<PlacedField> fields;
  std::vector<Body> bodies;
  Blob<BodySetup> setups;
  Blob<Shape> shapes;
  /// In the order of their keys.
  std::vector<Contact> contacts;
  std::vector<Joint> joints;
  /// In the order of their ids.
  std::vector<Terrain> terrains;
  u32 last_terrain = 0;
  bool may_have_unused_terrain = false;
  std::vector<Push> pushes;
  /// What has been refused, for the step to report.
  std::vector<std::string> faults;
  CacheSlot cache;
};

inline void describe(Schema<State>& schema) { schema.name("PhysicsState2D"); }

/// Whether every index in it leads somewhere. Only a forged encoding can make that false.
bool is_whole(const State& state);

/// +1 where +y is down the screen, otherwise -1.
inline float down_of(const World& world) { return world.space() == Space::pixels2d ? 1.f : -1.f; }

}  // namespace reprise::physics

namespace reprise {
extern template const Type& type_of<physics::State>();
}
