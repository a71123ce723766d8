// A store as bytes that any build can read: components by name and field, never by number or memory layout.

#include <algorithm>

#include "core/schema/access.hpp"
#include "core/schema/catalog.hpp"
#include "core/store/internals.hpp"

namespace reprise::detail {
namespace {

void write_entities(std::span<const Entity> entities, ByteWriter& writer) {
  writer.whole(entities.size());
  for (const Entity entity : entities) writer.whole(entity.id);
}

std::vector<Entity> read_entities(ByteReader& reader) {
  std::vector<Entity> entities(reader.count());
  for (Entity& entity : entities) decode_exactly(type_of<Entity>(), &entity, reader);
  return entities;
}

}  // namespace

u64 Store::watches_key() const {
  Hasher hasher;
  for (const auto& watch : watches_) {
    if (watch->simulated) hasher.add(watch->key);
  }
  return hasher.value();
}

void Store::encode(ByteWriter& writer) const {
  writer.whole(slot_count_);
  write_entities(free_, writer);
  writer.key(watches_key());
  for (const auto& watch : watches_) {
    if (watch->simulated) write_entities(watch->removed, writer);
  }
  writer.whole(std::ranges::count_if(sorted_, [](const Table* table) { return table->count > 0; }));
  for (const Table* table : sorted_) {
    if (table->count == 0) continue;
    writer.whole(table->types.size());
    for (const u32 type : table->types) write_identity(*types_[type], writer);
    write_entities({table->entities, table->count}, writer);
    for (const Column& column : table->columns) {
      if (column.watch && column.watch->simulated) writer.raw(column.data, std::size_t{table->count} * column.size);
      for (u32 row = 0; !column.watch && row < table->count; ++row) {
        encode_exactly(*types_[column.type], cell_at(column, row), writer);
      }
    }
  }
}

void Store::decode(ByteReader& reader, const Store& like) {
  const u64 slot_count = reader.whole();
  if (slot_count < 1 || slot_count > Entity::limit + 1) fail("It claims {} entity ids.", slot_count);
  resize_slots(static_cast<u32>(slot_count));
  free_ = read_entities(reader);
  if (reader.key() != watches_key()) fail("Its systems watch other components than this game's do.");
  for (const auto& watch : watches_) {
    if (watch->simulated) watch->removed = read_entities(reader);
  }
  for (std::size_t tables = reader.count(); tables > 0; --tables) decode_table(reader, like);

  // Claiming each free id for a moment shows that none is in use or listed twice.
  for (const Entity entity : free_) {
    check_unclaimed(entity);
    place(entity, staged_place, 0);
  }
  for (const Entity entity : free_) slots_[entity.index()].place = dead_place;
}

void Store::check_unclaimed(Entity entity) const {
  if (entity.index() == 0 || entity.index() >= slot_count_ || slots_[entity.index()].place != dead_place) {
    fail("Its entity {} is out of range, or is there twice.", entity.id);
  }
}

void Store::decode_table(ByteReader& reader, const Store& like) {
  std::vector<u32> types(reader.count());
  for (u32& type : types) {
    type = read_identity(Catalog::components, reader,
                         [&](u32 index) { return index < like.stride_ && like.types_[index]; });
  }
  Table& table = table_for(types);
  if (table.types != types || table.count > 0) fail("One of its sets of components is incomplete, or is there twice.");
  const std::vector<Entity> entities = read_entities(reader);
  if (entities.size() * table.columns.size() > reader.left()) fail("The data ends early.");
  for (const Entity entity : entities) {
    check_unclaimed(entity);
    append(table, entity);
    ++living_;
  }
  for (const Column& column : table.columns) {
    // This store belongs to a fork, whose only watches are simulated ones.
    if (column.watch) reader.raw(column.data, std::size_t{table.count} * column.size);
    for (u32 row = 0; !column.watch && row < table.count; ++row) {
      std::memcpy(cell_at(column, row), types_[column.type]->initial, column.size);
      decode_exactly(*types_[column.type], cell_at(column, row), reader);
    }
  }
}

}  // namespace reprise::detail
