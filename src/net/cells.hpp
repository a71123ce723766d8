#pragma once

// A value as a row of whole numbers, so that one difference and one check serve every type. Leaves come in the
// schema's order, a list's length before its items. A real is a count of its step, or else its bits.

#include <reprise/core/world.hpp>

namespace reprise::net {

using Cells = std::vector<i64>;
using CellSpan = std::span<const i64>;

/// Between this peer's entities and the ids that all peers share. 0 is nobody.
class Naming {
 public:
  virtual u64 id_of(Entity entity) = 0;
  virtual Entity entity_of(u64 id) = 0;

 protected:
  ~Naming() = default;
};

/// A type, and how it travels.
struct Format {
  Format(const Type& of, float pose_step = 0);

  const Type* type;
  /// Only its fields that are marked as replicated.
  bool marked;
  /// Above 0 for a Transform: the step of its position.
  float precision;
};

/// Where real numbers come from, in place of the row itself: a mix of two rows of the same length.
struct Mix {
  CellSpan from;
  CellSpan to;
  float share = 0;
  /// Adds that share of their difference to what is there.
  bool nudges = false;
};

/// Appends. Throws for a NaN.
void flatten(const Format& format, const void* value, Naming& naming, Cells& cells);
/// Whether the row is exactly one valid value.
bool is_valid(const Format& format, CellSpan cells);
/// The rest take valid rows only.
void unflatten(const Format& format, void* value, CellSpan cells, Naming& naming, const Mix& mix = {});
/// The most that any real number differs by, or for a Transform its position. Infinite when the lengths differ.
double widest_change(const Format& format, CellSpan from, CellSpan to);

}  // namespace reprise::net
