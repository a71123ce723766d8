#pragma once

#include <functional>

namespace reprise::lab::explore {

/// Runs jobs 0 to `count` - 1 on up to this many threads, or one a core for 0. If any throw, so does this, with the
/// error of the lowest.
void run_jobs(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job);

}  // namespace reprise::lab::explore
