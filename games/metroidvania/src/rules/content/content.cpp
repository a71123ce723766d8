#include "rules/content/content.hpp"

namespace metroidvania {

void add_content(Game&) {}
Content read_content(const RuleAssets&) { fail("The maps can't be read yet."); }

}  // namespace metroidvania
