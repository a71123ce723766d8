#include "lab.hpp"

namespace metroidvania {

void add_screens(Book&) {}

}  // namespace metroidvania
