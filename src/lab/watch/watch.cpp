#include "lab/commands.hpp"

namespace reprise::lab {
int watch_command(const Lab&, const WatchCall&) { fail("PLACEHOLDER"); }
}  // namespace reprise::lab
