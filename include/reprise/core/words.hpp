#pragma once

// Names in messages and in paths.

#include <functional>
#include <string>
#include <string_view>

namespace reprise {

/// "a, b, c", or "(none)": `listed(worlds, &World::name)`.
template <class Range, class NameOf = std::identity>
std::string listed(const Range& all, NameOf name_of = {}) {
  std::string list;
  for (const auto& each : all) list.append(list.empty() ? "" : ", ").append(std::invoke(name_of, each));
  return list.empty() ? "(none)" : list;
}

/// One or more of the letters A to Z, digits, '-' and '_', so that it can name a file anywhere.
constexpr bool is_plain_name(std::string_view name) {
  return !name.empty() &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") == name.npos;
}

}  // namespace reprise
