// Spawning, despawning, adding and removing. Outside loops, these move rows at once.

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

[[gnu::always_inline]] inline void Store::stamp_row(const Table& table, u32 row) const {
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

[[gnu::noinline]] void Store::fill_fresh(const Move& move, u32 row) {
  for (const Column* column : move.fresh) {
    if (column->watch) {
      std::memset(cell_at(*column, row), 0, column->size);
    } else {
      copy_value(cell_at(*column, row), types_[column->type]->initial, column->size);
    }
  }
}

u32 Store::copy_row(const Move& move, u32 row, Entity entity) {
  const u32 to = append(*move.to, entity);
  for (const Move::Carry& each : move.carries) {
    if (each.to) copy_value(*each.to + to * each.size, *each.from + row * each.size, each.size);
  }
  fill_fresh(move, to);
  return to;
}

// As `copy_row` and then `erase`, in one pass over the columns and with no call. There must be room for the row, and
// its fresh columns are left unset.
[[gnu::always_inline]] inline u32 Store::move_row(const Move& move, Entity entity) {
  Table &from = *move.from, &target = *move.to;
  const std::size_t row = slots_[entity.index()].row, last = --from.count, to = target.count++;
  Entity* const entities = from.entities;
  const Entity moved = entities[last];
  target.entities[to] = entity;
  for (const Move::Carry& each : move.carries) {
    const std::size_t size = each.size;
    std::byte* const column = *each.from;
    if (each.to) copy_value(*each.to + to * size, column + row * size, size);
    copy_value(column + row * size, column + last * size, size);
  }
  entities[row] = moved;
  slots_[moved.index()].row = static_cast<u32>(row);
  place(entity, target.index, static_cast<u32>(to));
  if (from.tracked) stamp_row(from, static_cast<u32>(row));
  if (target.tracked) stamp_row(target, static_cast<u32>(to));
  return static_cast<u32>(to);
}

/// The move that gains or loses the type, if it can be made at once.
[[gnu::always_inline]] inline const Move* Store::ready_move(Entity entity, u32 type, bool had) {
  const u32 table = table_index(entity);
  // Changes come in runs. Guessing the last move again lets the processor start on it before the entity is found.
  RecentMove& recent = recent_moves_[had ? 1 : 0];
  if (table != recent.table || type != recent.type) {
    if (table >= table_count_ || type >= stride_) return nullptr;
    const TableCell& found = cells_[table * stride_ + type];
    if (!found.toggle || (found.data != nullptr) != had) return nullptr;
    // An addition's caller writes one column, so that must be the only one to fill.
    for (const Column* column : found.toggle->fresh) {
      if (column->type != type || column->watch) return nullptr;
    }
    recent = {table, type, found.toggle};
  }
  return loops_ == 0 && recent.move->to->count < recent.move->to->capacity ? recent.move : nullptr;
}

void Store::toggle(Entity entity, u32 type) {
  Table& from = const_cast<Table&>(table_of(entity));
  const Move* known = cell(from, type).toggle;
  const Move& move = known ? *known : learn_toggle(from, type);
  if (loops_ != 0) return retarget(entity, *move.to);
  if (removals_watched_) note_removal(entity, from, move.to);
  reserve(*move.to, move.to->count + 1);
  fill_fresh(move, move_row(move, entity));
}

[[gnu::flatten]] Store::Spawned Store::spawn(const Recipe& recipe) {
  if (loops_ != 0) return spawn_staged(recipe);
  Table& table = *recipe.table;
  const Entity entity = take_id();
  const u32 row = append(table, entity);
  const TableCell* cells = cells_.data() + std::size_t{table.index} * stride_;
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

void* Store::add(Entity entity, u32 type) {
  const Move* move = ready_move(entity, type, false);
  if (!move) return add_slowly(entity, type);
  const u32 row = move_row(*move, entity);
  return move->fresh.empty() ? nullptr : cell_at(*move->fresh[0], row);
}

[[gnu::noinline]] void* Store::add_slowly(Entity entity, u32 type) {
  declare(type);
  if (!alive(entity)) fail_gone(entity, "add", *types_[type]);
  if (!cell(table_of(entity), type).data) toggle(entity, type);
  return find_bytes(entity, type, true);
}

bool Store::remove(Entity entity, u32 type) {
  const Move* move = ready_move(entity, type, true);
  if (!move || removals_watched_) return remove_slowly(entity, type);
  move_row(*move, entity);
  return true;
}

[[gnu::noinline]] bool Store::remove_slowly(Entity entity, u32 type) {
  declare(type);
  if (!alive(entity)) fail_gone(entity, "remove", *types_[type]);
  if (!cell(table_of(entity), type).data) return false;
  toggle(entity, type);
  return true;
}

}  // namespace reprise::detail
