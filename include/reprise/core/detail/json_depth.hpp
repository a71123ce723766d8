#pragma once

#include <string_view>

namespace reprise::detail {

inline constexpr int deepest_json = 256;

/// Ask before parsing: each level takes tens of bytes for its one, and copying and printing a value both recurse.
bool nests_deeper_than(int levels, std::string_view json);

}  // namespace reprise::detail
