#include "lab/commands.hpp"

namespace reprise::lab {
int explore_command(const Lab&, const ExploreCall&) { fail("PLACEHOLDER"); }
int batch_command(const Lab&, const BatchCall&) { fail("PLACEHOLDER"); }
int promote_command(const Lab&, const std::string&, const std::string&, const std::string&) { fail("PLACEHOLDER"); }
std::vector<Scenario> promoted_scenarios(const Lab&) { return {}; }
}  // namespace reprise::lab
