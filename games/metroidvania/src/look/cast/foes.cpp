#include "look/cast/cast.hpp"

namespace metroidvania {

void add_foe_look(Game&) {}

}  // namespace metroidvania
