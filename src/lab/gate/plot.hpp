#pragma once

#include <reprise/lab/expect.hpp>

namespace reprise::lab::gate {

/// Inline SVG of a failure against its limit: its trace where it has one, and a scale where the limit is on something
/// else. Empty for a failure with neither, such as an error.
std::string failure_plots(const Failure& failure, std::span<const Trace> traces);
/// Inline SVG of a trace by itself. Empty if it has no finite sample.
std::string trace_plot(const Trace& trace);

}  // namespace reprise::lab::gate
