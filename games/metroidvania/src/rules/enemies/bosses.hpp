#pragma once

#include "rules/enemies/enemies.hpp"

namespace metroidvania {

struct Boss {
  /// From 1 to 3.
  int phase = 1;
  /// Blows can hurt it now.
  bool exposed = false;
};

}  // namespace metroidvania
