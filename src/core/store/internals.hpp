#pragma once

#include <cstring>
#include <string>

#include <reprise/core/detail/store.hpp>

namespace reprise::detail {

inline constexpr std::size_t column_alignment = 64;

/// A unit of aligned memory that isn't cleared when it is made.
struct alignas(column_alignment) Line {
  Line() {}  // NOLINT(modernize-use-equals-default)
  std::byte bytes[column_alignment];
};

inline std::size_t lines_for(std::size_t bytes) { return (bytes + sizeof(Line) - 1) / sizeof(Line); }

/// What it takes to carry a row from one table to another.
struct Move {
  struct Carry {
    std::byte* const* from;
    /// Null for a column that is left behind.
    std::byte* const* to;
    std::size_t size;
  };
  Table* from;
  Table* to;
  /// One for each of `from`'s columns.
  std::vector<Carry> carries;
  /// The columns that only `to` has.
  std::vector<const Column*> fresh;
};

/// One system's interest in one component. Additions and changes keep a shadow column beside the component in every
/// table: a byte that says the reader has seen the row, then for changes the value that it saw.
struct Watch {
  u64 reader;
  std::string reader_name;
  u32 type;
  Watching what;
  /// A fixed system's watch is part of the simulation. A presentation system's starts afresh after a restore.
  bool simulated;
  u32 shadow_size;
  u64 key;
  /// The write clock when the reader last finished.
  u64 seen = 0;
  std::vector<Entity> removed;
  std::vector<Entity> being_read;
  /// `removed` holds every entity that this presentation reader knew before a restore.
  bool swept = false;
};

/// The changes made inside a loop, which wait for it to end. A staged entity keeps the components of its home row in
/// place, since the loop may be holding references to them, and has the ones it gained here.
struct Staging {
  static constexpr u32 none = ~0U;

  struct Value {
    u32 type;
    u32 next;
    TableCell cell;
  };
  struct Entry {
    Entity entity;  ///< Nobody, once despawned
    u32 row;
    Table* home;  ///< Null for a new entity
    Table* target;
    u32 first_value = none;
  };

  [[nodiscard]] const TableCell* value_of(const Entry& entry, u32 type) const;
  std::byte* allocate(std::size_t size);

  std::vector<Entry> entries;
  std::vector<Value> values;
  std::vector<Table*> disturbed;
  std::vector<std::vector<Line>> blocks;
  std::size_t block = 0;
  std::size_t block_used = 0;
};

struct StoreSnapshot {
  struct SavedTable {
    u32 index;
    u32 count;
    u64 key;
    u32 first_type;
    u32 type_count;
  };
  struct SavedWatch {
    u64 key;
    u32 type;
    u32 shadow_size;
    std::vector<Entity> removed;
  };

  /// The slots themselves follow from the tables' entities.
  u32 slot_count = 0;
  std::vector<Entity> free;
  u32 living = 0;
  std::vector<SavedTable> tables;
  std::vector<u32> types;
  std::vector<SavedWatch> watches;
  /// For each table: its entities, its components' columns, then its simulated shadows.
  std::vector<Line> lines;
};

/// Copies a value of `Piece` bytes or more. The last piece may overlap the one before.
template <std::size_t Piece>
[[gnu::always_inline]] inline void copy_pieces(std::byte* to, const std::byte* from, std::size_t size) {
  std::byte piece[Piece];
  for (std::size_t at = 0; at + Piece < size; at += Piece) {
    std::memcpy(piece, from + at, Piece);
    std::memcpy(to + at, piece, Piece);
    // Or the compiler turns this loop back into the call that it is here to avoid.
    asm volatile("");
  }
  std::memcpy(piece, from + size - Piece, Piece);
  std::memcpy(to + size - Piece, piece, Piece);
}

/// Components are small, so calling memcpy would cost more than the copy. `to` may be `from`.
[[gnu::always_inline]] inline void copy_value(std::byte* to, const void* source, std::size_t size) {
  const auto* from = static_cast<const std::byte*>(source);
  if (size - 8 <= 8) {
    u64 first = 0, last = 0;
    std::memcpy(&first, from, 8);
    std::memcpy(&last, from + size - 8, 8);
    std::memcpy(to, &first, 8);
    std::memcpy(to + size - 8, &last, 8);
  } else if (size > 16) {
    copy_pieces<16>(to, from, size);
  } else if (size >= 4) {
    copy_pieces<4>(to, from, size);
  } else {
    copy_pieces<1>(to, from, size);
  }
}

inline std::byte* cell_at(const Column& column, u32 row) { return column.data + std::size_t{row} * column.size; }

inline const Column* shadow_of(const Table& table, const Watch& watch) {
  for (const Column& column : table.columns) {
    if (column.watch == &watch) return &column;
  }
  return nullptr;
}

inline bool chunk_written_since(const u64* stamps, u32 row, u64 clock) {
  return stamps[stamp_all] > clock || stamps[stamp_chunks + row / chunk_rows] > clock;
}

/// Whether `a` comes before `b` when both are lists of types in the order of their names.
bool in_name_order(const std::vector<const Type*>& types, const std::vector<u32>& a, const std::vector<u32>& b);

}  // namespace reprise::detail
