#include "lab.hpp"

namespace metroidvania {

void add_bosses(Book&) {}

}  // namespace metroidvania
