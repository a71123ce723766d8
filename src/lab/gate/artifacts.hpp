#pragma once

// The files under --out.

#include "lab/gate/results.hpp"

namespace reprise::lab::gate {

/// Marks the folder as a gate's, and removes an earlier run's conclusions, so that an interrupted run leaves none.
/// Throws BadInput if it can't be written, or if a report would replace somebody else's file.
void claim_folder(const std::filesystem::path& out, const Results& results);
/// Writes the row's folder, taking the screenshots of its failures as it does.
void write_scenario_files(const std::filesystem::path& out, const Results& results, Row& row);
void write_conclusions(const std::filesystem::path& out, const Results& results);

}  // namespace reprise::lab::gate
