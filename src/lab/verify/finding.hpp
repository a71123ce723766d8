#pragma once

#include <reprise/core/type.hpp>

namespace reprise::lab {

/// What `verify` and `diff` report. As JSON, it is these fields.
struct Finding {
  bool same = true;
  /// How many steps were checked, or the one at which something first differs.
  u64 step = 0;
  /// Empty when no one system is to blame.
  std::string system;
  std::string message;
  std::vector<Difference> differences;
  /// The ordinary errors that `verify` went past: the first of each system.
  std::vector<std::string> errors;
};

/// Prints it, and returns the exit code.
int report(const Finding& finding, bool json);

}  // namespace reprise::lab
