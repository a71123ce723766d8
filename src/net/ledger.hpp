#pragma once

// A ledger is rows of cells in the order of their ids. Its writer and every reader hold the same one, and only its
// changes travel:
//
//   changes  count, then for each: (rows skipped << 1 | same cells as the last), [cells], a difference for each cell
//            count, then for each row removed: rows skipped
//            count, then for each row added: its id less the last, cells, a difference from 0 for each
//   cells    (runs << 1 | resized), [where, by how many], then for each run: cells skipped, its length
//
// A whole ledger is the changes from an empty one.

#include "net/cells.hpp"

namespace reprise::net {

struct Row {
  u64 id = 0;
  Cells cells;
  /// For its writer: how many frames its change has waited for the budget.
  u32 waited = 0;
  /// For a reader: it failed its check, so the world takes no notice of it.
  bool refused = false;
};

struct Ledger {
  [[nodiscard]] const Row* find(u64 id) const;
  [[nodiscard]] Row* find(u64 id) { return const_cast<Row*>(std::as_const(*this).find(id)); }

  std::vector<Row> rows;
  /// Together these say which of two copies of the host's is newer.
  u32 term = 0;
  u64 frames = 0;
  /// A whole one has come, and every change since.
  bool synced = false;
};

/// A row as it should become.
struct Wanted {
  u64 id;
  CellSpan cells;
};

struct Changes {
  struct Update {
    std::size_t row;
    CellSpan cells;
  };

  [[nodiscard]] bool empty() const { return updates.empty() && removed.empty() && added.empty(); }

  std::vector<Update> updates;
  std::vector<std::size_t> removed;
  std::vector<Wanted> added;
};

/// `wanted` is in the order of its ids.
Changes compare(const Ledger& ledger, std::span<const Wanted> wanted);
/// About how many bytes an update takes.
std::size_t update_bytes(CellSpan from, CellSpan to);
void write_changes(const Ledger& ledger, const Changes& changes, ByteWriter& writer);
/// Leaves out the rows that `keeps` refuses.
void write_whole(const Ledger& ledger, ByteWriter& writer, bool (*keeps)(const Row&) = nullptr);
/// Returns the ids that changed, came or went. Throws, perhaps halfway, for bytes that aren't changes to this ledger,
/// or that would take it past `most_cells` or `most_rows`.
std::vector<u64> read_changes(Ledger& ledger, ByteReader& reader, std::size_t most_cells, std::size_t most_rows);

}  // namespace reprise::net
