#include "harness.hpp"

namespace reprise::bench {

void layout_cases(Harness&) {}

}  // namespace reprise::bench
