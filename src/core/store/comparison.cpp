// Where two stores differ, in everything that the hash covers.

#include <algorithm>

#include "core/schema/access.hpp"
#include "core/store/internals.hpp"

namespace reprise::detail {
namespace {

std::string ids_text(std::span<const Entity> entities) {
  std::string text;
  for (const Entity entity : entities) text += fmt::format("{}{}", text.empty() ? "" : ", ", entity.id);
  return "[" + text + "]";
}

const char* presence(bool present) { return present ? "present" : "absent"; }

}  // namespace

void Store::compare_entity(const Store& other, Entity entity, std::vector<Difference>& found, std::size_t limit) const {
  const std::size_t first = found.size();
  const Table& mine = table_of(entity);
  const Table& theirs = other.table_of(entity);
  for (const u32 type : mine.types) {
    if (types_[type]->look) continue;
    if (const void* right = other.find_bytes(entity, type, false)) {
      reprise::find_differences(*types_[type], find_bytes(entity, type, false), right, found, limit);
    } else {
      found.push_back({{}, {}, types_[type]->name, presence(true), presence(false)});
    }
  }
  for (const u32 type : theirs.types) {
    if (other.types_[type]->look || find_bytes(entity, type, false)) continue;
    found.push_back({{}, {}, other.types_[type]->name, presence(false), presence(true)});
  }
  for (std::size_t at = first; at < found.size(); ++at) found[at].entity = entity;
}

void Store::compare_bookkeeping(const Store& other, std::vector<Difference>& found) const {
  if (slot_count_ != other.slot_count_) {
    found.push_back({{}, {}, "(ids used)", std::to_string(slot_count_ - 1), std::to_string(other.slot_count_ - 1)});
  }
  if (free_ != other.free_) found.push_back({{}, {}, "(free ids)", ids_text(free_), ids_text(other.free_)});

  const auto order_of = [](const Store& store) {
    std::vector<Entity> order;
    for (const Table* table : store.sorted_) {
      // Nobody marks where one table ends.
      order.insert(order.end(), table->entities, table->entities + table->count);
      if (table->count > 0) order.emplace_back();
    }
    return order;
  };
  const std::vector<Entity> left = order_of(*this), right = order_of(other);
  if (left != right) {
    const auto at = std::ranges::mismatch(left, right);
    const auto from = [](const std::vector<Entity>& order, auto start) {
      return ids_text({start, std::min<std::size_t>(8, order.end() - start)});
    };
    found.push_back({{}, {}, "(order of entities)", from(left, at.in1), from(right, at.in2)});
    return;
  }

  for (const auto& watch : watches_) {
    if (!is_hashed(*watch)) continue;
    const std::string path =
        fmt::format("({} as system '{}' last saw it)", types_[watch->type]->name, watch->reader_name);
    const auto twin = std::ranges::find(other.watches_, watch->key, [](const auto& each) { return each->key; });
    if (twin == other.watches_.end()) {
      found.push_back({{}, {}, path, presence(true), presence(false)});
      continue;
    }
    if (watch->removed != (*twin)->removed) {
      found.push_back({{}, {}, path, ids_text(watch->removed), ids_text((*twin)->removed)});
    }
    for (const Table* table : sorted_) {
      const Column* mine = shadow_of(*table, *watch);
      for (u32 row = 0; mine && row < table->count; ++row) {
        const Column* theirs = shadow_of(other.table_of(table->entities[row]), **twin);
        if (std::memcmp(cell_at(*mine, row), cell_at(*theirs, row), mine->size) == 0) continue;
        found.push_back({{}, table->entities[row], path, "one value", "another"});
        return;
      }
    }
  }
}

void Store::find_differences(const Store& other, std::vector<Difference>& found, std::size_t limit) const {
  const std::size_t first = found.size();
  for (const Table* table : sorted_) {
    for (u32 row = 0; row < table->count && found.size() < limit; ++row) {
      const Entity entity = table->entities[row];
      other.alive(entity) ? compare_entity(other, entity, found, limit)
                          : found.push_back({{}, entity, "(entity)", presence(true), presence(false)});
    }
  }
  for (const Table* table : other.sorted_) {
    for (u32 row = 0; row < table->count && found.size() < limit; ++row) {
      const Entity entity = table->entities[row];
      if (!alive(entity)) found.push_back({{}, entity, "(entity)", presence(false), presence(true)});
    }
  }
  // These mostly follow from the differences above, so they are worth telling only alone.
  if (found.size() == first && first < limit) compare_bookkeeping(other, found);
}

}  // namespace reprise::detail
