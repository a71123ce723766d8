// Spawning, despawning, adding and removing. Outside loops, these move rows at once.

#include <utility>

#include <reprise/core/query.hpp>

#include "core/store/internals.hpp"

namespace reprise::detail {
namespace {

constexpr u32 last_generation = ~0U >> Entity::index_bits;

[[noreturn]] void fail_gone(Entity entity, std::string_view attempt, const Type& type) {
  if (!entity)
    fail("Can't {} {}: the Entity is nobody. Check that it was set, with world.alive().", attempt, type.name);
  fail("Can't {} {}: entity {} was despawned. Check world.alive(entity) first.", attempt, type.name, entity.id);
}

}  // namespace

void fail_missing(const Store& store, Entity entity, const Type& type) {
  if (!store.alive(entity)) fail_gone(entity, "get", type);
  fail("Entity {0} has no {1}. Add it with world.add(entity, {1}{{}}), or check world.has<{1}>(entity) first.",
       entity.id, type.name);
}

void Store::resize_slots(u32 count) {
  slots_.resize(count, {dead_place, 0});
  slot_count_ = count;
}

Entity Store::take_id() {
  if (free_.empty()) [[unlikely]] {
    if (slot_count_ > Entity::limit) {
      fail("This world has no entity ids left: {} are alive, and it can hold {}. Despawn what is done with.", living_,
           Entity::limit);
    }
    slots_.push_back({dead_place, 0});
    ++living_;
    return {slot_count_++};
  }
  const Entity entity = free_.back();
  free_.pop_back();
  ++living_;
  return entity;
}

void Store::free_id(Entity entity) {
  slots_[entity.index()].place = dead_place;
  --living_;
  // An index whose generations have run out is retired, so that no id is ever given out twice.
  if (entity.generation() != last_generation) free_.push_back({entity.id + (1U << Entity::index_bits)});
}

void Store::stamp_row(const Table& table, u32 row) const {
  for (const Column& column : table.columns) stamp(column.stamps, row);
}

u32 Store::append(Table& table, Entity entity) {
  const u32 row = table.count;
  if (row == table.capacity) [[unlikely]] {
    reserve(table, row + 1);
  }
  table.count = row + 1;
  table.entities[row] = entity;
  place(entity, table.index, row);
  if (table.tracked) stamp_row(table, row);
  return row;
}

void Store::erase(Table& table, u32 row) {
  const u32 last = --table.count;
  if (row == last) return;
  const Entity moved = table.entities[row] = table.entities[last];
  slots_[moved.index()].row = row;
  for (const Column& column : table.columns) copy_value(cell_at(column, row), cell_at(column, last), column.size);
  if (table.tracked) stamp_row(table, row);
}

u32 Store::copy_row(const Move& move, u32 row, Entity entity) {
  const u32 to = append(*move.to, entity);
  for (const Move::Copy& copy : move.copies) copy_value(cell_at(*copy.to, to), cell_at(*copy.from, row), copy.to->size);
  for (const Column* column : move.fresh) {
    if (column->watch) {
      std::memset(cell_at(*column, to), 0, column->size);
    } else {
      copy_value(cell_at(*column, to), types_[column->type]->initial, column->size);
    }
  }
  return to;
}

const Move& Store::toggle(Table& from, u32 type) {
  const Move* known = type < stride_ ? cell(from, type).toggle : nullptr;
  return known ? *known : learn_toggle(from, type);
}

[[gnu::flatten]] Store::Spawned Store::spawn(const Recipe& recipe) {
  if (loops_ != 0) return spawn_staged(recipe);
  Table& table = *recipe.table;
  const Entity entity = take_id();
  const u32 row = append(table, entity);
  const Cell* cells = cells_.data() + std::size_t{table.index} * stride_;
  for (const u32 type : recipe.defaults) {
    const u32 size = types_[type]->size;
    copy_value(cells[type].data + std::size_t{row} * size, types_[type]->initial, size);
  }
  // Shadows come last among the columns.
  for (auto column = table.columns.rbegin(); column != table.columns.rend() && column->watch; ++column) {
    std::memset(cell_at(*column, row), 0, column->size);
  }
  return {entity, row, cells};
}

[[gnu::flatten]] void Store::despawn(Entity entity) {
  if (loops_ != 0) return despawn_staged(entity);
  Table& table = *tables_[table_index(entity)];
  if (removals_watched_) note_removal(entity, table, nullptr);
  erase(table, slots_[entity.index()].row);
  free_id(entity);
}

[[gnu::flatten]] void* Store::add(Entity entity, u32 type) {
  const u32 index = table_index(entity);
  if (index >= table_count_ || type >= stride_ || loops_ != 0) [[unlikely]] {
    return add_slowly(entity, type);
  }
  Table& from = *tables_[index];
  u32 row = slots_[entity.index()].row;
  const Cell* found = &cell(from, type);
  if (found->data) {
    stamp(found->stamps, row);
  } else {
    const Move& move = toggle(from, type);
    const u32 old_row = std::exchange(row, copy_row(move, row, entity));
    erase(from, old_row);
    found = &cell(*move.to, type);
  }
  return found->data + std::size_t{row} * types_[type]->size;
}

[[gnu::noinline]] void* Store::add_slowly(Entity entity, u32 type) {
  declare(type);
  if (!alive(entity)) fail_gone(entity, "add", *types_[type]);
  if (loops_ == 0) return add(entity, type);
  Table& table = const_cast<Table&>(table_of(entity));
  if (!cell(table, type).data) retarget(entity, *toggle(table, type).to);
  return find_staged(entity, type, true);
}

[[gnu::flatten]] bool Store::remove(Entity entity, u32 type) {
  const u32 index = table_index(entity);
  if (index >= table_count_ || type >= stride_ || loops_ != 0) [[unlikely]] {
    return remove_slowly(entity, type);
  }
  Table& from = *tables_[index];
  if (!cell(from, type).data) return false;
  const Move& move = toggle(from, type);
  if (removals_watched_) note_removal(entity, from, move.to);
  const u32 row = slots_[entity.index()].row;
  copy_row(move, row, entity);
  erase(from, row);
  return true;
}

[[gnu::noinline]] bool Store::remove_slowly(Entity entity, u32 type) {
  declare(type);
  if (!alive(entity)) fail_gone(entity, "remove", *types_[type]);
  Table& table = const_cast<Table&>(table_of(entity));
  if (!cell(table, type).data) return false;
  retarget(entity, *toggle(table, type).to);
  return true;
}

}  // namespace reprise::detail
