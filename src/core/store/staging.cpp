// Structural changes inside a loop: they show at once to lookups, and move rows when the outermost loop ends.

#include <algorithm>

#include "core/store/internals.hpp"

namespace reprise::detail {
namespace {

constexpr std::size_t staging_block_size = 1 << 16;

void disturb(Staging& staging, Table& table) {
  if (table.rows == Rows::settled) staging.disturbed.push_back(&table);
  table.rows = Rows::disturbed;
}

/// Makes one component of a row new to every reader.
void clear_shadows(const Table& table, u32 row, u32 type) {
  for (const Column& column : table.columns) {
    if (column.watch && column.type == type) std::memset(cell_at(column, row), 0, column.size);
  }
}

}  // namespace

const TableCell* Staging::value_of(const Entry& entry, u32 type) const {
  for (u32 at = entry.first_value; at != none; at = values[at].next) {
    if (values[at].type == type) return &values[at].cell;
  }
  return nullptr;
}

std::byte* Staging::allocate(std::size_t size) {
  // A type's alignment divides its size.
  const std::size_t alignment = std::min(size & (0 - size), column_alignment);
  block_used = (block_used + alignment - 1) / alignment * alignment;
  while (block < blocks.size() && block_used + size > blocks[block].size() * sizeof(Line)) {
    ++block;
    block_used = 0;
  }
  if (block == blocks.size()) blocks.emplace_back(lines_for(std::max(size, staging_block_size)));
  block_used += size;
  return reinterpret_cast<std::byte*>(blocks[block].data()) + block_used - size;
}

const Table& Store::table_of(Entity entity) const {
  const u32 table = table_index(entity);
  return table == staged_place ? *staging_->entries[slots_[entity.index()].row].target : *tables_[table];
}

Store::Located Store::locate(Entity entity, u32 type) const noexcept {
  static constexpr TableCell nothing;
  const u32 place = table_index(entity);
  if (place > staged_place || type >= stride_) return {&nothing, 0};
  const TableCell& own = cell(table_of(entity), type);
  const u32 row = slots_[entity.index()].row;
  if (place != staged_place || !own.data || types_[type]->size == 0) return {&own, row};
  const Staging::Entry& entry = staging_->entries[row];
  const TableCell* gained = staging_->value_of(entry, type);
  return gained ? Located{gained, 0} : Located{&cell(*entry.home, type), entry.row};
}

std::byte* Store::find_bytes(Entity entity, u32 type, bool writing) const {
  const Located found = locate(entity, type);
  if (!found.cell->data) return nullptr;
  if (writing) stamp(found.cell->stamps, found.row);
  return found.cell->data + found.row * types_[type]->size;
}

void Store::retarget(Entity entity, Table& target) {
  Staging& staging = *staging_;
  unsettled_ = true;
  if (const u32 index = table_index(entity); index != staged_place) {
    Table* home = tables_[index].get();
    staging.entries.push_back({entity, slots_[entity.index()].row, home, home});
    disturb(staging, *home);
    place(entity, staged_place, static_cast<u32>(staging.entries.size() - 1));
  }
  Staging::Entry& entry = staging.entries[slots_[entity.index()].row];
  const Table* old = entry.target;
  if (old && removals_watched_) note_removal(entity, *old, &target);
  entry.target = &target;
  for (const u32 type : target.types) {
    if (old && cell(*old, type).data) continue;
    const bool at_home = entry.home && cell(*entry.home, type).data;
    if (at_home) clear_shadows(*entry.home, entry.row, type);
    const u32 size = types_[type]->size;
    if (size == 0) continue;
    if (!at_home && !staging.value_of(entry, type)) {
      staging.values.push_back({type, entry.first_value, {staging.allocate(size)}});
      entry.first_value = static_cast<u32>(staging.values.size() - 1);
    }
    std::memcpy(find_bytes(entity, type, true), types_[type]->initial, size);
  }
}

Store::Spawned Store::spawn_staged(const Recipe& recipe) {
  const Entity entity = take_id();
  staging_->entries.push_back({entity, 0, nullptr, nullptr});
  place(entity, staged_place, static_cast<u32>(staging_->entries.size() - 1));
  retarget(entity, *recipe.table);
  return {entity, 0, nullptr};
}

void Store::despawn_staged(Entity entity) {
  unsettled_ = true;
  if (removals_watched_) note_removal(entity, table_of(entity), nullptr);
  const u32 place = table_index(entity);
  u32 row = slots_[entity.index()].row;
  Table* home = place == staged_place ? nullptr : tables_[place].get();
  if (!home) {
    Staging::Entry& entry = staging_->entries[row];
    entry.entity = {};
    home = entry.home;
    row = entry.row;
  }
  if (home) {
    home->entities[row] = {};
    home->holes.push_back(row);
    disturb(*staging_, *home);
  }
  free_id(entity);
}

void Store::settle() noexcept {
  Staging& staging = *staging_;
  for (const Staging::Entry& entry : staging.entries) {
    if (!entry.entity) continue;
    Table& target = *entry.target;
    if (entry.home == &target) {
      place(entry.entity, target.index, entry.row);
      continue;
    }
    const u32 row = entry.home ? copy_row(move_between(*entry.home, target), entry.row, entry.entity)
                               : append(target, entry.entity);
    if (entry.home) entry.home->holes.push_back(entry.row);
    for (const Column& column : target.columns) {
      if (column.watch) {
        if (!entry.home) std::memset(cell_at(column, row), 0, column.size);
      } else if (const TableCell* value = staging.value_of(entry, column.type)) {
        copy_value(cell_at(column, row), value->data, column.size);
      }
    }
  }
  for (Table* table : staging.disturbed) {
    // From the end, so that the row which fills a hole is never a hole itself.
    std::ranges::sort(table->holes, std::greater());
    for (const u32 row : table->holes) erase(*table, row);
    table->holes.clear();
    table->rows = Rows::settled;
  }
  staging.entries.clear();
  staging.values.clear();
  staging.disturbed.clear();
  staging.block = staging.block_used = 0;
  unsettled_ = false;
}

}  // namespace reprise::detail
