#include <algorithm>
#include <charconv>

#include <reprise/core/inspect.hpp>

#include "core/game/state.hpp"
#include "core/schema/access.hpp"
#include "core/schema/catalog.hpp"

namespace reprise {
namespace {

AnyValue item_at(AnyValue value, std::size_t index) {
  const Type& item = *value.type->item;
  return {&item, detail::shifted(value.type->items(value.data).data, index * detail::stride_of(item))};
}

std::size_t index_named(const Type& type, std::string_view name, std::string_view path) {
  std::size_t index =
      name.size() == 1 && type.kind == Kind::array ? std::string_view("xyzw").find(name) : ~std::size_t{};
  const bool is_number =
      std::from_chars(name.data(), name.data() + name.size(), index).ptr == name.data() + name.size();
  if ((!is_number && index > 3) || index >= type.capacity) {
    fail("'{}' has no item '{}' in a list of {}. Give an index, as in [0].", path, name, type.capacity);
  }
  return index;
}

}  // namespace

std::vector<AnyValue> components_of(const World& world, Entity entity) {
  std::vector<AnyValue> found;
  if (!world.alive(entity)) return found;
  const detail::Store& store = detail::WorldAccess::store(world);
  for (const u32 type : store.table_of(entity).types) {
    found.push_back({&catalog_type(detail::Catalog::components, type), store.find_bytes(entity, type, false)});
  }
  return found;
}

std::vector<AnyValue> resources_of(const World& world) {
  std::vector<AnyValue> found;
  for (const detail::Box& resource : detail::WorldAccess::resources(world)) {
    if (resource.get()) found.push_back({&resource.type(), resource.get()});
  }
  std::ranges::sort(found, {}, [](AnyValue value) { return std::string_view(value.type->name); });
  return found;
}

std::vector<std::pair<std::string, AnyValue>> parts_of(AnyValue value) {
  std::vector<std::pair<std::string, AnyValue>> parts;
  parts.reserve(value.type->fields.size());
  for (const Field& field : value.type->fields) {
    parts.emplace_back(field.name, AnyValue{field.type, detail::shifted(value.data, field.offset)});
  }
  const std::size_t count = value.type->item ? value.type->items(value.data).count : 0;
  for (std::size_t at = 0; at < count; ++at) parts.emplace_back(fmt::format("[{}]", at), item_at(value, at));
  return parts;
}

std::optional<AnyValue> part_at(AnyValue value, std::string_view path) {
  constexpr std::string_view marks = ".[]";
  for (std::size_t begin = path.find_first_not_of(marks); begin != std::string_view::npos;) {
    const std::string_view name = path.substr(begin, path.find_first_of(marks, begin) - begin);
    begin = path.find_first_not_of(marks, begin + name.size());
    const Type& type = *value.type;
    if (type.item) {
      const std::size_t index = index_named(type, name, path);
      if (index >= type.items(value.data).count) return {};
      value = item_at(value, index);
      continue;
    }
    const auto field = std::ranges::find(type.fields, name, &Field::name);
    if (field == type.fields.end()) {
      fail("'{}' names no field '{}'. The fields there: {}.", path, name, listed(type.fields, &Field::name));
    }
    value = {field->type, detail::shifted(value.data, field->offset)};
  }
  return value;
}

std::optional<double> number_in(AnyValue value) {
  const Type& type = *value.type;
  if (type.kind == Kind::real) return detail::load_real(type, value.data);
  const bool is_whole = type.kind == Kind::boolean || type.kind == Kind::whole || type.kind == Kind::enumeration ||
                        type.kind == Kind::entity;
  if (!is_whole) return {};
  const i64 whole = detail::load_whole(type, value.data);
  return type.is_signed ? static_cast<double>(whole) : static_cast<double>(static_cast<u64>(whole));
}

}  // namespace reprise
