#pragma once

#include "lab/gate/results.hpp"

namespace reprise::lab::gate {

/// report.json
std::string scenario_report(const Row& row);
/// run_config.json
std::string scenario_config(const Results& results, const Row& row);
/// gate_run.json
std::string run_report(const Results& results, bool finished);
/// gate_summary.json
std::string summary_report(const Results& results);
/// junit.xml
std::string junit_report(const Results& results);
/// index.html
std::string page_report(const Results& results);

}  // namespace reprise::lab::gate
