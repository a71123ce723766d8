#pragma once

#include "lab/gate/manifest.hpp"

namespace reprise::lab::gate {

struct UnitTestRun {
  UnitTests tests;
  std::size_t passed = 0;
};

/// Throws BadInput, naming the manifest and the place in it, if a program is missing, fails, or runs no test.
std::vector<UnitTestRun> run_unit_tests(const std::string& manifest, std::span<const UnitTests> all,
                                        double timeout_seconds);

}  // namespace reprise::lab::gate
