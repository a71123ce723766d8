#pragma once

// A world's entities and components, with the types erased. Entities with the same set of components share a table,
// which holds one column a component. This header is public only so that lookups and loops can be inlined.

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include <reprise/core/type.hpp>

namespace reprise::detail {

struct Move;
struct Watch;
struct Staging;
struct StoreSnapshot;

/// Writes to a tracked column are stamped with the store's write clock, so that readers skip what nobody touched.
/// Stamps only ever cause extra work, never a different result, so snapshots leave them out.
inline constexpr u32 stamp_any = 0;
inline constexpr u32 stamp_all = 1;
inline constexpr u32 stamp_chunks = 2;
inline constexpr u32 chunk_rows = 32;

struct Column {
  u32 type = 0;
  u32 size = 0;
  std::byte* data = nullptr;
  u64* stamps = nullptr;
  /// Set when this is not the component but one reader's shadow of it.
  const Watch* watch = nullptr;
};

/// An enum of its own, so that the compiler knows that a loop's writes can't change it.
enum class Rows : u32 { settled, disturbed };

struct Table {
  Table() = default;
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table();

  u32 index = 0;
  u32 count = 0;
  u32 capacity = 0;
  /// Disturbed once a running loop has despawned or changed one of its entities.
  Rows rows = Rows::settled;
  Entity* entities = nullptr;
  /// Tags have none.
  std::vector<Column> columns;
  bool tracked = false;
  bool in_hierarchy = false;
  /// In the order of their names.
  std::vector<u32> types;
  u64 key = 0;
  std::vector<std::unique_ptr<Move>> moves;
  std::vector<u32> holes;
};

/// One component of one table.
struct TableCell {
  std::byte* data = nullptr;  ///< Null when the table lacks it
  u64* stamps = nullptr;
  const Move* toggle = nullptr;  ///< To the table that gains or loses it
};

/// Where an entity is. `place` is its generation above its table's index, so one xor and one comparison check both.
struct Slot {
  u32 place;
  u32 row;
};

/// The table for one list of components, and the ones it holds only because others need them.
struct Recipe {
  Table* table = nullptr;
  std::vector<u32> defaults;
};

/// The tables that one query visits, in order.
struct Match {
  std::vector<u32> with;
  std::vector<u32> without;
  std::vector<Table*> tables;
  u32 tables_seen = 0;
};

using Filter = const Watch*;

enum class Watching : u8 { additions, changes, removals };

/// Numbers each list of spawned components and each query, as `enroll` does for types.
u32 enroll_list() noexcept;
template <class... Ts>
inline const u32 list_index = enroll_list();

class Store {
 public:
  /// `refusal` is the error for a write while the store is closed to them.
  explicit Store(std::string refusal);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  void set_writable(bool writable) { writable_ = writable; }
  void check_writable() const {
    if (!writable_) fail_guarded();
  }

  [[nodiscard]] bool alive(Entity entity) const { return table_index(entity) <= staged_place; }
  [[nodiscard]] u32 size() const { return living_; }

  /// Null when the entity is gone or lacks the component.
  template <class T>
  T* find(Entity entity, u32 type) const {
    // Everything is read before the first branch, so that in a run of lookups the compiler reads it once.
    const Slot* const slots = slots_.data();
    const std::size_t slot_count = slot_count_, stride = stride_;
    const std::size_t table_count = table_count_ * static_cast<std::size_t>(type < stride);
    const TableCell* const cells = cells_.data();

    const std::size_t index = entity.index();
    const auto table = [&] { return slots[index].place ^ entity.id ^ index; };
    Located found;
    if (index < slot_count && table() < table_count) [[likely]] {
      found = {cells + type + table() * stride, slots[index].row};
    } else {
      found = locate(entity, type);
    }
    if (!found.cell->data) return nullptr;
    if constexpr (!std::is_const_v<T>) stamp(found.cell->stamps, found.row);
    return reinterpret_cast<T*>(found.cell->data) + (std::is_empty_v<T> ? 0 : found.row);
  }

  [[nodiscard]] std::byte* find_bytes(Entity entity, u32 type, bool writing) const;

  /// Where a new entity's components go. `cells` is null inside a loop: ask `find`.
  struct Spawned {
    Entity entity;
    u32 row;
    const TableCell* cells;
  };
  [[nodiscard]] const Recipe* known_recipe(u32 list) const {
    return list < recipes_.size() && recipes_[list].table ? &recipes_[list] : nullptr;
  }
  const Recipe& learn_recipe(u32 list, std::span<const u32> types);
  Spawned spawn(const Recipe& recipe);
  void despawn(Entity entity);
  /// Returns where the component's value goes, whether or not the entity had it. A tag has no such place.
  void* add(Entity entity, u32 type);
  bool remove(Entity entity, u32 type);
  [[nodiscard]] const Table& table_of(Entity entity) const;
  [[nodiscard]] bool in_hierarchy(Entity entity) const {
    const u32 table = table_index(entity);
    return (table < table_count_ ? *tables_[table] : table_of(entity)).in_hierarchy;
  }
  /// Tables in order, including the empty ones.
  [[nodiscard]] const std::vector<Table*>& tables() const { return sorted_; }

  // Queries
  [[nodiscard]] Match* known_match(u32 list) const { return list < matches_.size() ? matches_[list].get() : nullptr; }
  Match& learn_match(u32 list, std::initializer_list<u32> with, std::initializer_list<u32> without);
  /// Rows stay where they are until every loop has ended.
  void begin_loop(Match& match) {
    if (loops_++ == 0) loop_tables_ = table_count_;
    if (match.tables_seen < loop_tables_) refresh(match);
  }
  void end_loop() noexcept {
    if (--loops_ == 0 && unsettled_) settle();
  }
  [[nodiscard]] bool in_loop() const { return loops_ != 0; }
  /// The first row from `row` on that a loop should visit, or the table's count.
  [[nodiscard]] u32 next_row(const Table& table, u32 row, const Match& match, std::span<const Filter> filters) const;
  [[nodiscard]] bool matches(Entity entity, const Match& match, std::span<const Filter> filters) const;
  [[nodiscard]] const TableCell& cell(const Table& table, u32 type) const {
    return cells_[table.index * stride_ + type];
  }
  /// Starts loading a column while the loop is still in the table before it.
  void prefetch(const Table& table, u32 type) const {
    const std::byte* data = cell(table, type).data;
    if (!data) return;
    __builtin_prefetch(data);
    __builtin_prefetch(data + 64);
  }
  template <class T>
  T* column(const Table& table, u32 type) const {
    const TableCell& found = cell(table, type);
    if constexpr (!std::is_const_v<T>) {
      if (found.stamps) found.stamps[stamp_any] = found.stamps[stamp_all] = write_clock_;
    }
    return reinterpret_cast<T*>(found.data);
  }

  // Change tracking
  /// Makes the type known, and checks that no other has its name.
  void declare(u32 type);
  void track(u32 type);
  /// Writes from now on have a later stamp than the one returned.
  u64 advance_write_clock() { return write_clock_++; }
  [[nodiscard]] bool written_since(Entity entity, u32 type, u64 clock) const;
  void watch(u64 reader, std::string_view reader_name, u32 type, Watching what, bool simulated);
  [[nodiscard]] const Watch& watch_of(u64 reader, u32 type, Watching what) const;
  /// The entities that lost the component before the reader's run began.
  [[nodiscard]] std::span<const Entity> removed(u64 reader, u32 type) const;
  void begin_reading(u64 reader);
  /// Everything up to now counts as seen.
  void end_reading(u64 reader);

  // The whole store
  void save(StoreSnapshot& snapshot) const;
  void restore(const StoreSnapshot& snapshot);
  void hash(Hasher& hasher) const;
  void encode(ByteWriter& writer) const;
  /// Into an empty store. `like` settles which type a name means, where the program has two.
  void decode(ByteReader& reader, const Store& like);
  void find_differences(const Store& other, std::vector<Difference>& found, std::size_t limit) const;

 private:
  static constexpr u32 dead_place = Entity::index_mask;
  static constexpr u32 staged_place = Entity::index_mask - 1;

  struct Located {
    const TableCell* cell;
    std::size_t row;
  };

  struct RecentMove {
    u32 table = 0;
    u32 type = ~0U;
    const Move* move = nullptr;
  };

  /// A table's index, `staged_place`, or something higher when the entity is gone.
  [[nodiscard]] u32 table_index(Entity entity) const {
    const u32 index = entity.index();
    return index < slot_count_ ? slots_[index].place ^ entity.id ^ index : dead_place;
  }
  void stamp(u64* stamps, std::size_t row) const {
    if (stamps) stamps[stamp_any] = stamps[stamp_chunks + row / chunk_rows] = write_clock_;
  }
  void place(Entity entity, u32 table, u32 row) {
    slots_[entity.index()] = {(entity.id & ~Entity::index_mask) | table, row};
  }

  [[noreturn]] void fail_guarded() const;
  Entity take_id();
  void free_id(Entity entity);
  void resize_slots(u32 count);
  Table& table_for(std::vector<u32> types);
  void publish(Table& table);
  void reserve(Table& table, u32 rows);
  u32 append(Table& table, Entity entity);
  void erase(Table& table, u32 row);
  void stamp_row(const Table& table, u32 row) const;
  const Move& move_between(Table& from, Table& to);
  void toggle(Entity entity, u32 type);
  const Move& learn_toggle(Table& from, u32 type);
  u32 copy_row(const Move& move, u32 row, Entity entity);
  u32 move_row(const Move& move, Entity entity);
  void fill_fresh(const Move& move, u32 row);
  [[nodiscard]] const Move* ready_move(Entity entity, u32 type, bool had);
  void note_removal(Entity entity, const Table& from, const Table* to);
  void refresh(Match& match);
  [[nodiscard]] bool fits(const Table& table, const Match& match) const;
  [[nodiscard]] bool passes(const Table& table, u32 row, std::span<const Filter> filters) const;
  [[nodiscard]] bool is_hashed(const Watch& watch) const;
  void restore_entities(Table& table, const Entity* saved, u32 count);
  void check_unclaimed(Entity entity) const;
  void compare_entity(const Store& other, Entity entity, std::vector<Difference>& found, std::size_t limit) const;
  void compare_bookkeeping(const Store& other, std::vector<Difference>& found) const;
  void decode_table(ByteReader& reader, const Store& like);
  void add_shadow(Table& table, const Watch& watch);
  [[nodiscard]] u64 watches_key() const;

  /// Being pure lets the compiler keep this store's fields in registers across a run of lookups.
  [[nodiscard, gnu::pure]] Located locate(Entity entity, u32 type) const noexcept;
  void* add_slowly(Entity entity, u32 type);
  bool remove_slowly(Entity entity, u32 type);
  /// Gives an entity another set of components while a loop runs.
  void retarget(Entity entity, Table& target);
  Spawned spawn_staged(const Recipe& recipe);
  void despawn_staged(Entity entity);
  void settle() noexcept;

  std::vector<Slot> slots_;
  u32 slot_count_ = 0;
  u32 living_ = 0;
  /// The ids to give out next, the last one first.
  std::vector<Entity> free_;
  std::vector<std::unique_ptr<Table>> tables_;
  std::vector<Table*> sorted_;
  u32 table_count_ = 0;
  /// A row of `stride_` cells a table, indexed by type.
  std::vector<TableCell> cells_;
  u32 stride_ = 0;
  std::vector<const Type*> types_;
  std::vector<bool> tracked_;
  std::vector<Recipe> recipes_;
  std::vector<std::unique_ptr<Match>> matches_;
  std::vector<std::unique_ptr<Watch>> watches_;
  /// The last addition, and the last removal.
  RecentMove recent_moves_[2];
  u64 write_clock_ = 1;
  u32 loops_ = 0;
  u32 loop_tables_ = 0;
  bool writable_ = true;
  bool unsettled_ = false;
  bool removals_watched_ = false;
  std::unique_ptr<Staging> staging_;
  std::string refusal_;
};

}  // namespace reprise::detail
