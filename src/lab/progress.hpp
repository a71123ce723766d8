#pragma once

#include <chrono>
#include <string_view>

namespace reprise::lab {

/// One line on standard error, when that is a terminal. It is wiped at the end.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::string_view text) const;
  /// For a loop too quick to show each turn of: true at first, and then ten times a second.
  [[nodiscard]] bool due();

 private:
  bool on_terminal_;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace reprise::lab
