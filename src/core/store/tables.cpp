// Making, finding and growing tables, and the moves between them.

#include <algorithm>
#include <utility>

#include <reprise/core/query.hpp>
#include <reprise/core/transform.hpp>

#include "core/schema/catalog.hpp"
#include "core/store/internals.hpp"

namespace reprise::detail {
namespace {

constexpr u32 table_limit = 1U << 16;
constexpr u32 first_capacity = 16;

/// What the cell of a tag points at.
const Line tag_data;

template <class T>
void regrow(T*& data, std::size_t used_bytes, std::size_t bytes) {
  auto* grown = reinterpret_cast<T*>(new Line[lines_for(bytes)]);
  if (data) std::memcpy(grown, data, used_bytes);
  delete[] reinterpret_cast<Line*>(data);
  data = grown;
}

std::size_t stamp_count(u32 capacity) { return stamp_chunks + (capacity + chunk_rows - 1) / chunk_rows; }

bool contains(const std::vector<u32>& types, u32 type) { return std::ranges::find(types, type) != types.end(); }

}  // namespace

bool in_name_order(const std::vector<const Type*>& types, const std::vector<u32>& a, const std::vector<u32>& b) {
  return std::ranges::lexicographical_compare(a, b, [&](u32 x, u32 y) { return types[x]->name < types[y]->name; });
}

Table::~Table() {
  delete[] reinterpret_cast<Line*>(entities);
  for (const Column& column : columns) {
    delete[] reinterpret_cast<Line*>(column.data);
    delete[] column.stamps;
  }
}

Store::Store(std::string refusal) : staging_(std::make_unique<Staging>()), refusal_(std::move(refusal)) {
  resize_slots(1);
}
Store::~Store() = default;

void Store::fail_guarded() const { throw Error(refusal_); }

void Store::declare(u32 type) {
  if (type < stride_ && types_[type]) return;
  const Type& described = catalog_type(Catalog::components, type);
  check_name(described, nullptr);
  if (!described.plain) fail("{} holds a module's own state, which only a resource can.", described.name);
  for (const Type* other : types_) {
    if (other) check_name(described, other);
  }
  if (type >= stride_) {
    stride_ = catalog_size(Catalog::components);
    types_.resize(stride_);
    tracked_.resize(stride_);
    cells_.assign(std::size_t{table_count_} * stride_, {});
    for (Table* table : sorted_) publish(*table);
  }
  types_[type] = &described;
}

Table& Store::table_for(std::vector<u32> types) {
  for (std::size_t at = 0; at < types.size(); ++at) {
    declare(types[at]);
    for (const u32 needed : types_[types[at]]->needs) {
      if (!contains(types, needed)) types.push_back(needed);
    }
  }
  std::ranges::sort(types, [&](u32 a, u32 b) { return types_[a]->name < types_[b]->name; });
  types.erase(std::unique(types.begin(), types.end()), types.end());

  const auto place = std::ranges::partition_point(
      sorted_, [&](const Table* table) { return in_name_order(types_, table->types, types); });
  if (place != sorted_.end() && (*place)->types == types) return **place;
  if (table_count_ == table_limit) {
    fail("A world can hold {} different sets of components. Turn some tags into fields.", table_limit);
  }

  Table& table = *tables_.emplace_back(std::make_unique<Table>());
  sorted_.insert(place, &table);
  table.index = table_count_++;
  table.in_hierarchy = contains(types, index_of<Parent>()) || contains(types, index_of<Children>());
  Hasher key;
  for (const u32 type : types) {
    key.add(type);
    if (types_[type]->size > 0) table.columns.push_back({type, types_[type]->size});
  }
  table.key = key.value();
  table.types = std::move(types);
  cells_.resize(std::size_t{table_count_} * stride_);
  for (const auto& watch : watches_) add_shadow(table, *watch);
  reserve(table, first_capacity);
  return table;
}

void Store::add_shadow(Table& table, const Watch& watch) {
  if (watch.shadow_size == 0 || !contains(table.types, watch.type)) return;
  Column& column = table.columns.emplace_back(Column{watch.type, watch.shadow_size, nullptr, nullptr, &watch});
  if (table.capacity == 0) return;
  regrow(column.data, 0, std::size_t{table.capacity} * column.size);
  std::memset(column.data, 0, std::size_t{table.count} * column.size);
}

void Store::publish(Table& table) {
  TableCell* cells = cells_.data() + std::size_t{table.index} * stride_;
  for (const u32 type : table.types) cells[type].data = const_cast<std::byte*>(tag_data.bytes);
  for (Column& column : table.columns) {
    if (column.watch) continue;
    if (tracked_[column.type] && !column.stamps) {
      column.stamps = new u64[stamp_count(table.capacity)]();
      column.stamps[stamp_any] = column.stamps[stamp_all] = write_clock_;
      table.tracked = true;
    }
    cells[column.type].data = column.data;
    cells[column.type].stamps = column.stamps;
  }
}

void Store::reserve(Table& table, u32 rows) {
  if (rows <= table.capacity) return;
  const u32 capacity = std::max(rows, 2 * table.capacity);
  regrow(table.entities, table.count * sizeof(Entity), capacity * sizeof(Entity));
  for (Column& column : table.columns) {
    regrow(column.data, std::size_t{table.count} * column.size, std::size_t{capacity} * column.size);
    // `publish` makes new stamps that count every row as written.
    delete[] std::exchange(column.stamps, nullptr);
  }
  table.capacity = capacity;
  publish(table);
}

void Store::track(u32 type) {
  declare(type);
  tracked_[type] = true;
  for (Table* table : sorted_) publish(*table);
}

const Recipe& Store::learn_recipe(u32 list, std::span<const u32> types) {
  if (list == 0) fail_before_main();
  Recipe recipe{&table_for({types.begin(), types.end()})};
  for (const u32 type : recipe.table->types) {
    if (types_[type]->size > 0 && std::ranges::find(types, type) == types.end()) recipe.defaults.push_back(type);
  }
  if (list >= recipes_.size()) recipes_.resize(list + 1);
  return recipes_[list] = std::move(recipe);
}

const Move& Store::move_between(Table& from, Table& to) {
  for (const auto& move : from.moves) {
    if (move->to == &to) return *move;
  }
  Move& move = *from.moves.emplace_back(std::make_unique<Move>(Move{&from, &to}));
  const auto twin_in = [](const Table& table, const Column& column) -> const Column* {
    for (const Column& other : table.columns) {
      if (other.type == column.type && other.watch == column.watch) return &other;
    }
    return nullptr;
  };
  for (const Column& column : from.columns) {
    const Column* twin = twin_in(to, column);
    move.carries.push_back({&column.data, twin ? &twin->data : nullptr, column.size});
  }
  for (const Column& column : to.columns) {
    if (!twin_in(from, column)) move.fresh.push_back(&column);
  }
  return move;
}

const Move& Store::learn_toggle(Table& from, u32 type) {
  declare(type);
  std::vector<u32> types = from.types;
  if (std::erase(types, type) == 0) {
    types.push_back(type);
  } else {
    // These come back if another component still needs them.
    std::erase_if(types, [&](u32 other) { return types_[other]->managed && contains(types_[type]->needs, other); });
    for (const u32 other : types) {
      if (contains(types_[other]->needs, type)) {
        fail("{0} can't be removed while the entity has {1}, which needs it. Remove {1} first.", types_[type]->name,
             types_[other]->name);
      }
    }
  }
  const Move& move = move_between(from, table_for(std::move(types)));
  cells_[std::size_t{from.index} * stride_ + type].toggle = &move;
  return move;
}

}  // namespace reprise::detail
