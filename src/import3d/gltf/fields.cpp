#include "import3d/gltf/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace reprise::importing::gltf {
namespace {

std::string spelled(const Json& value) {
  return value.is_primitive() ? json_text(value).substr(0, 60) : fmt::format("an {}", value.type_name());
}

bool is_whole_under(const Json& value, u64 end) {
  const double number = value.is_number() ? value.get<double>() : -1;
  return number >= 0 && number < static_cast<double>(end) && std::floor(number) == number;
}

const Json& required(const Members& item, std::string_view key) {
  const Json* value = item.find(key);
  if (!value) refuse(item, fmt::format("It has no \"{}\".", key));
  return *value;
}

float finite_from(const Members& item, std::string_view key, const Json& value) {
  if (!value.is_number() || std::abs(value.get<double>()) > std::numeric_limits<float>::max()) {
    refuse(item, fmt::format("\"{}\" has {}.", key, spelled(value)), "Make it a finite number.");
  }
  return value.get<float>();
}

}  // namespace

void refuse(const Members& item, std::string_view why, std::string_view fix) {
  throw BadInput(fmt::format("{}: {} {}", item.place(), why, fix));
}

int index_from(const Members& item, std::string_view key, const Json& value, std::size_t count,
               std::string_view things) {
  if (!is_whole_under(value, count)) {
    const std::string range = count == 0 ? fmt::format("the file has no {}", things)
                                         : fmt::format("its {} go from 0 to {}", things, count - 1);
    refuse(item, fmt::format("\"{}\" names {}, but {}.", key, spelled(value), range));
  }
  return value.get<int>();
}

int index_of(const Members& item, std::string_view key, std::size_t count, std::string_view things) {
  return index_from(item, key, required(item, key), count, things);
}

int optional_index(const Members& item, std::string_view key, std::size_t count, std::string_view things) {
  return item.has(key) ? index_of(item, key, count, things) : -1;
}

u64 size_of(const Members& item, std::string_view key) {
  const Json& value = required(item, key);
  if (!is_whole_under(value, u64{1} << 40)) {
    refuse(item, fmt::format("\"{}\" is {}, which isn't a whole number from 0 to 2^40.", key, spelled(value)));
  }
  return value.get<u64>();
}

u64 optional_size(const Members& item, std::string_view key) { return item.has(key) ? size_of(item, key) : 0; }

std::vector<float> numbers_of(const Members& item, std::string_view key, std::size_t count) {
  const Json* list = item.find(key);
  if (!list) return {};
  if (!list->is_array() || list->size() != count) refuse(item, fmt::format("\"{}\" must list {} numbers.", key, count));
  std::vector<float> numbers;
  numbers.reserve(count);
  for (const Json& value : *list) numbers.push_back(finite_from(item, key, value));
  return numbers;
}

float number_of(const Members& item, std::string_view key, float fallback) {
  const Json* value = item.find(key);
  return value ? finite_from(item, key, *value) : fallback;
}

int choice_of(const Members& item, std::string_view key, std::initializer_list<std::string_view> choices) {
  const std::string text = item.text(key, std::string(*choices.begin()));
  const auto* found = std::ranges::find(choices, text);
  if (found == choices.end()) {
    refuse(item, fmt::format("\"{}\" is '{:.60}'.", key, text),
           fmt::format("Use one of {}.", fmt::join(choices, ", ")));
  }
  return static_cast<int>(found - choices.begin());
}

Members extension_of(const Members& item, std::string_view name) {
  const Json* found = item.object("extensions").find(name);
  return found ? item.within(*found, name) : item.object("extensions").object(name);
}

bool has_extension(const Members& item, std::string_view name) {
  return item.has("extensions") && item.object("extensions").has(name);
}

Members item_of(const Members& holder, std::string_view list, std::string_view noun, std::size_t index) {
  const Json& item = holder.list(list)[index];
  const auto name = item.find("name");
  // Many things can use one item, so its name must cost no more for being long.
  const std::string text =
      name != item.end() && name->is_string() ? name->get_ref<const std::string&>().substr(0, 240) : "";
  return holder.within(item, text.empty() ? fmt::format("{} {}", noun, index)
                                          : fmt::format("{} {} '{:.60}'", noun, index, text.c_str()));
}

void read_each(Loading& loading, const Members& holder, std::string_view list, std::string_view noun,
               const std::function<void(const Members&, int index)>& visit) {
  const std::size_t count = holder.list(list).size();
  for (std::size_t index = 0, failures = 0; index < count && failures < Loading::most_notes; ++index) {
    try {
      visit(item_of(holder, list, noun, index), static_cast<int>(index));
    } catch (const ModelTooLarge&) {
      throw;
    } catch (const BadInput& error) {
      loading.problem(error.what());
      ++failures;
    }
  }
  loading.require_no_problems();
}

}  // namespace reprise::importing::gltf
