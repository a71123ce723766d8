#pragma once

#include <reprise/lab.hpp>

namespace reprise::test {

/// A small game with a scenario for each rule of determinism, in the order of docs/architecture.md. `winds` is the
/// text of the one asset that its rules read.
Lab rules_lab(const std::string& winds = "[0.5, 1, 2]");

}  // namespace reprise::test
