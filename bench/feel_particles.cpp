#include "harness.hpp"

namespace reprise::bench {

void particle_cases(Harness&) {}

}  // namespace reprise::bench
