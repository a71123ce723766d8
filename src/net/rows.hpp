#pragma once

// An entity's row is its flags, its count of teleports, and then for each component: its kind, its length, its cells.
// A resource's row has that one part.

#include <optional>

#include "net/ledger.hpp"

namespace reprise::net {

/// An id is the player's number, whether they made it as the host, which visit of theirs it was, and a count. A
/// resource's is its kind.
constexpr u64 make_id(u16 player, bool hosted, u16 visit, u32 count) {
  return u64{player} << 48 | static_cast<u64>(hosted) << 47 | (u64{visit} & 0x7fff) << 32 | count;
}
constexpr bool is_resource(u64 id) { return id >> 47 == 0; }
/// 0 for the host's.
constexpr u16 owner_in(u64 id) { return (id >> 47 & 1) != 0 ? 0 : static_cast<u16>(id >> 48); }

inline constexpr i64 spawn_only_flag = 1;
inline constexpr i64 ephemeral_flag = 2;
inline constexpr std::size_t row_head = 2;

inline bool has_flag(const Row& row, i64 flag) { return !row.cells.empty() && (row.cells[0] & flag) != 0; }

/// Calls `visit(kind, cells)` while it returns true. False if it doesn't, or if the row isn't made of parts.
template <class Visit>
bool each_part(CellSpan row, Visit visit) {
  if (row.size() < row_head) return false;
  for (row = row.subspan(row_head); row.size() >= 2;) {
    const auto length = static_cast<u64>(row[1]);
    if (length > row.size() - 2 || !visit(static_cast<u64>(row[0]), row.subspan(2, length))) return false;
    row = row.subspan(2 + length);
  }
  return row.empty();
}

/// Rows as they should become, one after another in `cells`.
struct Draft {
  struct End {
    u64 id;
    std::size_t at;
  };

  void end_row(u64 id) { ends.push_back({id, cells.size()}); }
  [[nodiscard]] std::vector<Wanted> wanted() const {
    std::vector<Wanted> rows;
    rows.reserve(ends.size());
    for (std::size_t from = 0; const auto& [id, at] : ends) {
      rows.push_back({id, CellSpan(cells).subspan(from, at - from)});
      from = at;
    }
    return rows;
  }

  Cells cells;
  std::vector<End> ends;
};

/// Nothing for no row.
inline std::optional<CellSpan> part_of(const Row* row, std::size_t kind) {
  std::optional<CellSpan> found;
  if (!row) return found;
  each_part(row->cells, [&](u64 each, CellSpan cells) {
    if (each == kind) found = cells;
    return each < kind;
  });
  return found;
}

}  // namespace reprise::net
