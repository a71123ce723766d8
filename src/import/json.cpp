#include "import/json.hpp"

#include <cmath>

#include <reprise/core/error.hpp>

namespace reprise::importing {
namespace {

const Json& no_members() {
  static const Json empty = Json::object();
  return empty;
}

}  // namespace

Json parse_json(const std::string& file, std::string_view text) {
  if (detail::nests_deeper_than(deepest_json, text)) {
    throw BadInput(fmt::format("{}: It is nested over {} deep. Flatten it.", file, deepest_json));
  }
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw BadInput(fmt::format("{}: It isn't valid JSON: {}. Save it again from the editor.", file,
                               what.substr(what.find("] ") + 2, 200)));
  }
}

std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Members::Members(Loading& loading, const Json& object, std::string place)
    : loading_(&loading), object_(object.is_object() ? &object : &no_members()), place_(std::move(place)) {
  if (!object.is_object()) problem("It must be an object, in braces. Save it again from the editor.");
}

const Json* Members::find(std::string_view key) const {
  const auto found = object_->find(key);
  return found == object_->end() || found->is_null() ? nullptr : &*found;
}

bool Members::require(std::string_view key) const {
  if (!has(key)) problem(fmt::format("It has no \"{}\". Save it again from the editor.", key));
  return has(key);
}

template <class Fits>
const Json* Members::find_fitting(std::string_view key, std::string_view wanted, Fits fits) const {
  const Json* value = find(key);
  if (!value || std::invoke(fits, *value)) return value;
  const std::string found =
      value->is_primitive() ? json_text(*value).substr(0, 60) : fmt::format("an {}", value->type_name());
  problem(fmt::format("\"{}\" is {}. Make it {}.", key, found, wanted));
  return nullptr;
}

std::string Members::text(std::string_view key, std::string fallback) const {
  const Json* value = find_fitting(key, "text", &Json::is_string);
  return value ? value->get<std::string>() : std::move(fallback);
}

bool Members::flag(std::string_view key, bool fallback) const {
  const Json* value = find_fitting(key, "true or false", &Json::is_boolean);
  return value ? value->get<bool>() : fallback;
}

i64 Members::whole(std::string_view key, i64 fallback, i64 least, i64 most) const {
  const auto fits = [&](const Json& value) {
    const double number = value.is_number() ? value.get<double>() : NAN;
    return number >= static_cast<double>(least) && number <= static_cast<double>(most) && std::floor(number) == number;
  };
  const Json* value = find(key);
  if (value && !fits(*value)) value = find_fitting(key, fmt::format("a whole number from {} to {}", least, most), fits);
  return value ? value->get<i64>() : fallback;
}

float Members::real(std::string_view key, float fallback) const {
  const Json* value = find_fitting(key, "a number from -1e9 to 1e9", [](const Json& each) {
    return each.is_number() && std::abs(each.get<double>()) <= 1e9;
  });
  return value ? value->get<float>() : fallback;
}

std::span<const Json> Members::list(std::string_view key) const {
  const Json* value = find_fitting(key, "a list", &Json::is_array);
  return value ? std::span<const Json>(value->get_ref<const Json::array_t&>()) : std::span<const Json>();
}

Members Members::object(std::string_view key) const {
  const Json* value = find(key);
  return within(value ? *value : no_members(), key);
}

Members Members::within(const Json& other, std::string_view name) const {
  return {*loading_, other, fmt::format("{}: {}", place_, name)};
}

void Members::problem(std::string_view message) const { loading_->problem(fmt::format("{}: {}", place_, message)); }
void Members::warn(std::string_view message) const { loading_->warn(fmt::format("{}: {}", place_, message)); }

}  // namespace reprise::importing
