#pragma once

#include <ctime>

namespace reprise::test {

/// For showing that a job doesn't grow with the square of its input. Other programs' load doesn't count.
template <class Job>
double processor_seconds(Job job) {
  const std::clock_t began = std::clock();
  job();
  return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

}  // namespace reprise::test
