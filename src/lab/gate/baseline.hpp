#pragma once

#include "lab/gate/results.hpp"

namespace reprise::lab::gate {

/// Throws BadInput unless the folder holds the summary of a run of this game's gate.
Baseline read_baseline(const std::filesystem::path& folder, std::string_view game);
/// Fills in the row's `earlier` and `changes`.
void compare_with(const Baseline& baseline, Row& row);

}  // namespace reprise::lab::gate
