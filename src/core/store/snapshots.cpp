// Saving, restoring and hashing a store: plain passes over whole columns.

#include <algorithm>
#include <utility>

#include "core/schema/access.hpp"
#include "core/store/internals.hpp"

namespace reprise::detail {

void Store::save(StoreSnapshot& snapshot) const {
  snapshot.slot_count = slot_count_;
  snapshot.free = free_;
  snapshot.living = living_;
  snapshot.tables.clear();
  snapshot.types.clear();

  std::size_t saved_watches = 0;
  for (const auto& watch : watches_) {
    if (!watch->simulated) continue;
    if (saved_watches == snapshot.watches.size()) snapshot.watches.emplace_back();
    StoreSnapshot::SavedWatch& saved = snapshot.watches[saved_watches++];
    saved.key = watch->key;
    saved.type = watch->type;
    saved.shadow_size = watch->shadow_size;
    saved.removed = watch->removed;
  }
  snapshot.watches.resize(saved_watches);

  const auto each_run = [this](auto visit) {
    for (const Table* table : sorted_) {
      if (table->count == 0) continue;
      visit(table->entities, table->count * sizeof(Entity));
      for (const Column& column : table->columns) {
        if (!column.watch || column.watch->simulated) visit(column.data, std::size_t{table->count} * column.size);
      }
    }
  };
  std::size_t lines = 0;
  each_run([&](const void*, std::size_t size) { lines += lines_for(size); });
  if (lines > snapshot.lines.capacity()) snapshot.lines.clear();
  snapshot.lines.resize(lines);
  Line* next = snapshot.lines.data();
  each_run([&](const void* data, std::size_t size) {
    std::memcpy(static_cast<void*>(next), data, size);
    next += lines_for(size);
  });

  for (const Table* table : sorted_) {
    if (table->count == 0) continue;
    snapshot.tables.push_back({table->index, table->count, table->key, static_cast<u32>(snapshot.types.size()),
                               static_cast<u32>(table->types.size())});
    snapshot.types.insert(snapshot.types.end(), table->types.begin(), table->types.end());
  }
}

// Between nearby ticks few rows change hands, so comparing ids is quicker than copying every slot.
void Store::restore_entities(Table& table, const Entity* saved, u32 count) {
  constexpr u32 block = 256;
  reserve(table, count);
  const u32 shared = std::min(count, table.count), all = std::max(count, table.count);
  for (u32 first = 0; first < all; first += block) {
    const u32 end = std::min(first + block, all);
    if (end <= shared && std::memcmp(table.entities + first, saved + first, (end - first) * sizeof(Entity)) == 0)
      continue;
    for (u32 row = first; row < end; ++row) {
      // The old occupant's slot may already belong to a restored row.
      const Entity old = row < table.count ? table.entities[row] : Entity{};
      if (table_index(old) == table.index && slots_[old.index()].row == row) slots_[old.index()].place = dead_place;
      if (row < count) place(table.entities[row] = saved[row], table.index, row);
    }
  }
  table.count = count;
}

void Store::restore(const StoreSnapshot& snapshot) {
  resize_slots(std::max(slot_count_, snapshot.slot_count));
  free_ = snapshot.free;
  living_ = snapshot.living;
  for (const auto& watch : watches_) {
    if (!watch->simulated) {
      if (watch->what != Watching::removals || std::exchange(watch->swept, true)) continue;
      for (const Table* table : sorted_) {
        if (cell(*table, watch->type).data)
          watch->removed.insert(watch->removed.end(), table->entities, table->entities + table->count);
      }
      continue;
    }
    watch->removed.clear();
    const auto saved = std::ranges::find(snapshot.watches, watch->key, &StoreSnapshot::SavedWatch::key);
    if (saved != snapshot.watches.end()) watch->removed = saved->removed;
  }

  const Line* next = snapshot.lines.data();
  // Both lists are in order, so the tables that are passed over are the ones that the snapshot lacks.
  std::size_t passed = 0;
  for (const StoreSnapshot::SavedTable& saved : snapshot.tables) {
    const auto take = [&](void* data, std::size_t size) {
      if (data) std::memcpy(data, next, saved.count * size);
      next += lines_for(saved.count * size);
    };
    // A fork numbers its tables in the order that it met them.
    const bool same_index = saved.index < table_count_ && tables_[saved.index]->key == saved.key;
    const auto types = snapshot.types.begin() + saved.first_type;
    Table& table = same_index ? *tables_[saved.index] : table_for({types, types + saved.type_count});
    while (sorted_[passed++] != &table) restore_entities(*sorted_[passed - 1], nullptr, 0);
    restore_entities(table, reinterpret_cast<const Entity*>(next), saved.count);
    take(nullptr, sizeof(Entity));

    for (const Column& column : table.columns) {
      if (column.stamps) column.stamps[stamp_any] = column.stamps[stamp_all] = write_clock_;
      if (column.watch) {
        std::memset(column.data, 0, std::size_t{table.count} * column.size);
      } else {
        take(column.data, column.size);
      }
    }
    for (const StoreSnapshot::SavedWatch& watch : snapshot.watches) {
      if (watch.shadow_size == 0 || watch.type >= stride_ || !cell(table, watch.type).data) continue;
      const auto shadow = std::ranges::find_if(
          table.columns, [&](const Column& column) { return column.watch && column.watch->key == watch.key; });
      take(shadow == table.columns.end() ? nullptr : shadow->data, watch.shadow_size);
    }
  }
  while (passed < sorted_.size()) restore_entities(*sorted_[passed++], nullptr, 0);
  resize_slots(snapshot.slot_count);
}

void Store::hash(Hasher& hasher) const {
  hasher.add(slot_count_);
  hasher.add(free_.data(), free_.size() * sizeof(Entity));
  for (const auto& watch : watches_) {
    if (!is_hashed(*watch) || watch->removed.empty()) continue;
    hasher.add(watch->key);
    hasher.add(watch->removed.data(), watch->removed.size() * sizeof(Entity));
  }
  for (const Table* table : sorted_) {
    if (table->count == 0) continue;
    for (const u32 type : table->types) {
      if (!types_[type]->look) hasher.add(types_[type]->key);
    }
    hasher.add(table->entities, table->count * sizeof(Entity));
    for (const Column& column : table->columns) {
      const Type& type = *types_[column.type];
      if (column.watch) {
        if (is_hashed(*column.watch)) hasher.add(column.data, std::size_t{table->count} * column.size);
      } else if (!type.look) {
        const std::optional<std::size_t> row = hash_column(type, column.data, table->count, hasher);
        if (!row) continue;
        const std::string path = *find_nan(type, cell_at(column, static_cast<u32>(*row)), Path::root(type));
        fail_nan(fmt::format("{} of entity {}", path, table->entities[*row].id));
      }
    }
  }
}

bool Store::is_hashed(const Watch& watch) const { return watch.simulated && !types_[watch.type]->look; }

}  // namespace reprise::detail
