#include "desktop/progress.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "desktop/system.hpp"

namespace reprise::detail {

Progress::Progress(std::chrono::milliseconds patience)
    : on_terminal_(errors_go_to_terminal()), next_(std::chrono::steady_clock::now() + patience) {}

void Progress::show(std::string_view text) const {
  if (on_terminal_) std::fputs(fmt::format("\r\033[K{}", text).c_str(), stderr);
}

bool Progress::due() {
  if (!on_terminal_) return false;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) return false;
  next_ = now + std::chrono::milliseconds(100);
  return true;
}

}  // namespace reprise::detail
