#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "physics3d/bridge.hpp"

namespace reprise::physics3d {

/// A world's physics, as a resource. Jolt's share is saved only when it is copied, hashed or encoded, and loaded only
/// when it is next used.
class State {
 public:
  State() = default;
  State(const State& other) : ledger(other.ledger), saved_(other.saved()) {}
  State& operator=(const State& other);
  ~State() = default;

  /// To read. It leaves the hash as it is.
  [[nodiscard]] Scene scene() const;
  /// Call it before changing the ledger's bodies or joints.
  Mirror& edit();
  /// `no_slot` for an entity that the ledger has no body for. Good after `scene` or `edit`, until the setups change.
  [[nodiscard]] u32 slot_of(Entity entity) const {
    const u32 slot = entity.index() < slots_.size() ? slots_[entity.index()] : no_slot;
    return slot < ledger.setups.size() && ledger.setups[slot].entity == entity ? slot : no_slot;
  }
  void find_slots() const;

  void hash(Hasher& hasher) const;
  void encode(ByteWriter& writer) const;
  void decode(ByteReader& reader);
  void differences(const State& other, std::vector<Difference>& found) const;

  Ledger ledger;

 private:
  [[nodiscard]] const std::shared_ptr<const Saved>& saved() const;

  /// Null until the first edit.
  mutable std::shared_ptr<const Saved> saved_;
  mutable std::shared_ptr<Mirror> mirror_;
  mutable std::vector<u32> slots_;
  mutable bool is_loaded_ = false;
  mutable bool is_saved_ = true;
};

inline void describe(Schema<State>& schema) { schema.name("PhysicsState3D"); }

/// Such as "Entity 12 ('crate')".
std::string name_of(const World& world, Entity entity);

}  // namespace reprise::physics3d

namespace reprise {
extern template const Type& type_of<physics3d::State>();
}
