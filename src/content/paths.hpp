#pragma once

#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

namespace reprise::detail {

/// As a folder would take it: "./art/../a.png" is "a.png".
inline std::string plain_path(std::string_view path) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
    end = std::min(path.find('/', start), path.size());
    const std::string_view part = path.substr(start, end - start);
    if (part == ".." && !parts.empty() && parts.back() != ".." && !parts.back().empty()) {
      parts.pop_back();
    } else if (part != "." && (!part.empty() || start == 0)) {
      parts.push_back(part);
    }
  }
  return fmt::format("{}", fmt::join(parts, "/"));
}

}  // namespace reprise::detail
