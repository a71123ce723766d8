#include "lab/commands.hpp"

namespace reprise::lab {
int gate_command(const Lab&, const GateCall&) { fail("PLACEHOLDER"); }
}  // namespace reprise::lab
