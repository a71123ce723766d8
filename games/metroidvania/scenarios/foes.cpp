#include "lab.hpp"

namespace metroidvania {

void add_foes(Book&) {}

}  // namespace metroidvania
