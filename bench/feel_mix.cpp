#include "harness.hpp"

namespace reprise::bench {

void mix_cases(Harness&) {}

}  // namespace reprise::bench
