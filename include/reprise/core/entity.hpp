#pragma once

#include <reprise/core/numbers.hpp>

namespace reprise {

/// A thing in a world. An id is never given to another entity, so a stored one is safe to keep: once its entity is
/// gone, `World::alive` says so. The default value is nobody.
struct Entity {
  static constexpr u32 index_bits = 20;
  static constexpr u32 index_mask = (1U << index_bits) - 1;
  /// How many entities one world can hold.
  static constexpr u32 limit = index_mask;

  [[nodiscard]] constexpr u32 index() const { return id & index_mask; }
  [[nodiscard]] constexpr u32 generation() const { return id >> index_bits; }
  constexpr explicit operator bool() const { return id != 0; }
  constexpr bool operator==(const Entity&) const = default;
  constexpr bool operator<(const Entity& other) const { return id < other.id; }

  u32 id = 0;
};

}  // namespace reprise
