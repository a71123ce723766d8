#pragma once

#include <chrono>
#include <string_view>

namespace reprise::detail {

/// One line on standard error, when that is a terminal. It is wiped at the end.
class Progress {
 public:
  /// `due` waits this long at first, so that a quick job shows nothing.
  explicit Progress(std::chrono::milliseconds patience = {});
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { wipe(); }

  void show(std::string_view text) const;
  /// Call it before printing anything else.
  void wipe() const { show({}); }
  /// For a loop too quick to show each turn of: true ten times a second.
  [[nodiscard]] bool due();

 private:
  bool on_terminal_;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace reprise::detail
