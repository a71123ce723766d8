// Which tables and rows a query visits, and what each reader has already seen.

#include <algorithm>

#include <reprise/core/name.hpp>

#include "core/schema/catalog.hpp"
#include "core/store/internals.hpp"

namespace reprise::detail {
namespace {

bool differs_from_shadow(const Type& type, const std::byte* value, const std::byte* shadow) {
  if (type.value_mask.empty()) return std::memcmp(value, shadow, type.size) != 0;
  for (u32 at = 0; at < type.size; ++at) {
    if ((value[at] & std::byte{type.value_mask[at]}) != shadow[at]) return true;
  }
  return false;
}

/// Padding is stored as zero, so that a shadow can be hashed as it stands.
void copy_to_shadow(const Type& type, const std::byte* value, std::byte* shadow) {
  if (type.value_mask.empty()) return copy_value(shadow, value, type.size);
  for (u32 at = 0; at < type.size; ++at) shadow[at] = value[at] & std::byte{type.value_mask[at]};
}

}  // namespace

Match& Store::learn_match(u32 list, std::initializer_list<u32> with, std::initializer_list<u32> without) {
  if (list == 0) fail_before_main();
  for (const u32 type : with) declare(type);
  for (const u32 type : without) declare(type);
  if (list >= matches_.size()) matches_.resize(list + 1);
  matches_[list] = std::make_unique<Match>(Match{with, without});
  return *matches_[list];
}

bool Store::fits(const Table& table, const Match& match) const {
  const auto has = [&](u32 type) { return cell(table, type).data != nullptr; };
  return std::ranges::all_of(match.with, has) && std::ranges::none_of(match.without, has);
}

// Tables made since the outermost loop began are still empty, and are left for later: a list that a loop is going
// through must not change.
void Store::refresh(Match& match) {
  for (; match.tables_seen < loop_tables_; ++match.tables_seen) {
    Table* table = tables_[match.tables_seen].get();
    if (!fits(*table, match)) continue;
    const auto place = std::ranges::partition_point(
        match.tables, [&](const Table* other) { return in_name_order(types_, other->types, table->types); });
    match.tables.insert(place, table);
  }
}

bool Store::passes(const Table& table, u32 row, std::span<const Filter> filters) const {
  return std::ranges::all_of(filters, [&](const Watch* watch) {
    const Column* column = shadow_of(table, *watch);
    if (!column) return true;
    const std::byte* shadow = cell_at(*column, row);
    if (shadow[0] == std::byte{0}) return true;
    const Type& type = *types_[watch->type];
    return column->size > 1 &&
           differs_from_shadow(type, cell(table, watch->type).data + std::size_t{row} * type.size, shadow + 1);
  });
}

u32 Store::next_row(const Table& table, u32 row, const Match& match, std::span<const Filter> filters) const {
  for (; row < table.count; ++row) {
    bool untouched = false;
    for (const Watch* watch : filters) {
      const u64* stamps = cell(table, watch->type).stamps;
      if (stamps && stamps[stamp_any] <= watch->seen) return table.count;
      untouched |= stamps && !chunk_written_since(stamps, row, watch->seen);
    }
    if (untouched) {
      row |= chunk_rows - 1;
      continue;
    }
    const Entity entity = table.entities[row];
    if (!entity || (table_index(entity) == staged_place && !fits(table_of(entity), match))) continue;
    if (passes(table, row, filters)) return row;
  }
  return table.count;
}

bool Store::matches(Entity entity, const Match& match, std::span<const Filter> filters) const {
  if (!alive(entity) || !fits(table_of(entity), match)) return false;
  const u32 row = slots_[entity.index()].row;
  if (table_index(entity) != staged_place) return passes(table_of(entity), row, filters);
  const Staging::Entry& entry = staging_->entries[row];
  return !entry.home || passes(*entry.home, entry.row, filters);
}

bool Store::written_since(Entity entity, u32 type, u64 clock) const {
  const u64* stamps = cell(table_of(entity), type).stamps;
  return stamps && chunk_written_since(stamps, slots_[entity.index()].row, clock);
}

void Store::watch(u64 reader, std::string_view reader_name, u32 type, Watching what, bool simulated) {
  declare(type);
  Hasher key;
  for (const u64 part : {reader, types_[type]->key, static_cast<u64>(what)}) key.add(part);
  if (std::ranges::any_of(watches_, [&](const auto& other) { return other->key == key.value(); })) return;

  const u32 shadow_size = what == Watching::removals ? 0 : 1 + (what == Watching::changes ? types_[type]->size : 0);
  watches_.push_back(std::make_unique<Watch>(
      Watch{reader, std::string(reader_name), type, what, simulated, shadow_size, key.value()}));
  if (what == Watching::removals) {
    removals_watched_ = true;
    return;
  }
  // Moves point at columns, which are about to change.
  for (RecentMove& each : recent_moves_) each = {};
  for (TableCell& each : cells_) each.toggle = nullptr;
  for (Table* table : sorted_) {
    table->moves.clear();
    add_shadow(*table, *watches_.back());
  }
  track(type);
}

const Watch& Store::watch_of(u64 reader, u32 type, Watching what) const {
  return **std::ranges::find_if(watches_, [&](const auto& watch) {
    return watch->reader == reader && watch->type == type && watch->what == what;
  });
}

std::span<const Entity> Store::removed(u64 reader, u32 type) const {
  return watch_of(reader, type, Watching::removals).being_read;
}

void Store::note_removal(Entity entity, const Table& from, const Table* to) {
  for (const auto& watch : watches_) {
    if (watch->what == Watching::removals && !watch->swept && cell(from, watch->type).data &&
        !(to && cell(*to, watch->type).data)) {
      watch->removed.push_back(entity);
    }
  }
}

void Store::begin_reading(u64 reader) {
  for (const auto& watch : watches_) {
    if (watch->reader != reader) continue;
    watch->swept = false;
    watch->being_read.clear();
    watch->being_read.swap(watch->removed);
  }
}

void Store::end_reading(u64 reader) {
  for (const auto& watch : watches_) {
    if (watch->reader != reader || watch->shadow_size == 0) continue;
    const Type& type = *types_[watch->type];
    for (const Table* table : sorted_) {
      const TableCell& values = cell(*table, watch->type);
      if (!values.data || (values.stamps && values.stamps[stamp_any] <= watch->seen)) continue;
      const Column& shadows = *shadow_of(*table, *watch);
      for (u32 row = 0; row < table->count; ++row) {
        if (values.stamps && !chunk_written_since(values.stamps, row, watch->seen)) {
          row |= chunk_rows - 1;
          continue;
        }
        std::byte* shadow = cell_at(shadows, row);
        shadow[0] = std::byte{1};
        if (shadows.size > 1) copy_to_shadow(type, values.data + std::size_t{row} * type.size, shadow + 1);
      }
    }
    watch->seen = advance_write_clock();
  }
}

}  // namespace reprise::detail
