#pragma once

#include <string>
#include <vector>

#include <reprise/core/type.hpp>

namespace reprise {

/// As `assign_json`, but a field or item that can't be read is left as it was, at any depth, and the rest are set.
/// Returns what was wrong with each. Throws when the text isn't JSON, or has over 1,000 such faults.
std::vector<std::string> salvage_json(const Type& type, void* value, std::string_view json);

}  // namespace reprise
