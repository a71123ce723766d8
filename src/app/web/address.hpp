#pragma once

#include <span>

#include "app/flags.hpp"

namespace reprise::detail {

/// From the page's query, whose parts come as "seed=3". Those that it doesn't know are other people's. Throws BadInput
/// for a wrong value.
Flags flags_from_query(const Program& program, std::span<const char* const> parts);

}  // namespace reprise::detail
