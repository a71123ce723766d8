#pragma once

#include <filesystem>

#include <reprise/core/bytes.hpp>

namespace reprise::tool {

/// The bundle of a folder's assets; with no folder, an empty one. Throws one BadInput that lists every problem.
Bytes cook_folder(const std::filesystem::path& folder);

}  // namespace reprise::tool
