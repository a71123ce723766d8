#pragma once

#include <bit>
#include <vector>

#include <reprise/core/entity.hpp>

namespace reprise::detail {

/// Finds an entity's items in a list without looking through all of it. It catches up with items that were appended;
/// after any other change to the list, call `clear`.
class EntityIndex {
 public:
  void clear() {
    heads_.clear();
    links_.clear();
  }

  /// Calls `visit` with the place of each, last first. `entity_at` gives the entity of each of the list's `count`.
  template <class EntityAt, class Visit>
  void each(Entity entity, std::size_t count, EntityAt entity_at, Visit visit) {
    if (count >= heads_.size()) {
      links_.clear();
      heads_.assign(std::bit_ceil(count + 1), 0);
    }
    while (links_.size() < count) {
      u32& head = head_of(entity_at(links_.size()));
      links_.push_back(head);
      head = static_cast<u32>(links_.size());
    }
    for (u32 link = head_of(entity); link != 0; link = links_[link - 1]) {
      if (entity_at(link - 1) == entity) visit(link - 1);
    }
  }

 private:
  u32& head_of(Entity entity) { return heads_[entity.index() & (heads_.size() - 1)]; }

  /// Chains of places, each one higher than it is, so that 0 ends a chain.
  std::vector<u32> heads_;
  std::vector<u32> links_;
};

}  // namespace reprise::detail
