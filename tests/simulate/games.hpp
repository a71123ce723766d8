#pragma once

#include <reprise/app/program.hpp>

namespace reprise::test {

/// One for each FlowShape, in its order: the party template and the examples.
std::array<Program, 5> games_of_each_shape();

}  // namespace reprise::test
