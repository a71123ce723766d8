#include <cmath>

#include "core/schema/access.hpp"

namespace reprise {
namespace detail {
namespace {

using Problem = std::optional<std::string>;

/// Calls `check` on each number, enum and other leaf, with the field it is in, until one has a problem.
template <class Check>
Problem check_leaves(const Type& type, const void* value, const Field* field, const Path& path, const Check& check) {
  if (type.kind == Kind::structure) {
    for (const Field& each : type.fields) {
      Problem problem = check_leaves(*each.type, shifted(value, each.offset), &each, path.field(each.name), check);
      if (problem) return problem;
    }
    return {};
  }
  if (!type.item) return check(type, value, field, path);
  const Items items = type.items(value);
  for (std::size_t at = 0; at < items.count; ++at) {
    const void* item = shifted(items.data, at * stride_of(*type.item));
    Problem problem = check_leaves(*type.item, item, field, path.item(at), check);
    if (problem) return problem;
  }
  return {};
}

Problem check_number(const Type& type, const void* value, const Field* field, const Path& path) {
  double number = 0;
  if (type.kind == Kind::real) {
    number = load_real(type, value);
  } else {
    const i64 whole = load_whole(type, value);
    number = type.is_signed ? static_cast<double>(whole) : static_cast<double>(static_cast<u64>(whole));
  }
  if (std::isnan(number)) return fmt::format("{} is not a number.", path.text());
  if (!field) return {};
  // A range of 0 to 0.1 must allow 0.1f, which is a little more.
  const bool narrow = type.kind == Kind::real && type.size == sizeof(float);
  const double min = narrow ? static_cast<float>(field->min) : field->min;
  const double max = narrow ? static_cast<float>(field->max) : field->max;
  if (number >= min && number <= max) return {};
  const auto shown = [&](double end) {
    return narrow ? fmt::format("{}", static_cast<float>(end)) : fmt::format("{}", end);
  };
  return fmt::format("{} is {}, but it must be from {} to {}.", path.text(), to_json(type, value, Fields::all),
                     shown(field->min), shown(field->max));
}

Problem check_leaf(const Type& type, const void* value, const Field* field, const Path& path) {
  if (type.kind == Kind::whole || type.kind == Kind::real) return check_number(type, value, field, path);
  // An enum with no members is a number with a type of its own.
  if (type.enumerators.empty() || find_enumerator(type, load_whole(type, value))) return {};
  const i64 number = load_whole(type, value);
  const bool findable = type.is_signed ? number >= -enumerator_limit / 2 && number < enumerator_limit / 2
                                       : static_cast<u64>(number) < enumerator_limit;
  return fmt::format(
      "{} is {}, but it must be one of {}.{}", path.text(), number, listed(type.enumerators, &Enumerator::name),
      findable ? "" : " An enum's members must fit in a byte. For more, or for flags, use a whole number.");
}

}  // namespace

std::optional<std::string> find_invalid(const Type& type, const void* value, const Field* field, const Path& path) {
  return check_leaves(type, value, field, path, check_leaf);
}

std::optional<std::string> find_nan(const Type& type, const void* value, const Path& path) {
  return check_leaves(
      type, value, nullptr, path, [](const Type& leaf, const void* at, const Field*, const Path& place) {
        return leaf.kind == Kind::real && std::isnan(load_real(leaf, at)) ? Problem(place.text()) : Problem();
      });
}

void fail_nan(const std::string& place) {
  fail(
      "{} is a NaN, whose bits differ between machines. Look for a division by zero, the root of a negative number, "
      "or normalize() of a zero vector (direction() is safe).",
      place);
}

}  // namespace detail

std::optional<std::string> validate(const Type& type, const void* value) {
  return detail::find_invalid(type, value, nullptr, detail::Path::root(type));
}

}  // namespace reprise
