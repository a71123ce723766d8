#pragma once

#include <filesystem>

#include <reprise/core/bytes.hpp>

namespace reprise::tool {

struct Cooked {
  Bytes bundle;
  std::size_t assets = 0;
};

/// With no folder, the bundle is empty. Shows its progress on a terminal. Throws one BadInput that lists every problem.
Cooked cook_folder(const std::filesystem::path& folder);

}  // namespace reprise::tool
