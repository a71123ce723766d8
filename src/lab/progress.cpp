#include "lab/progress.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "desktop/system.hpp"

namespace reprise::lab {

Progress::Progress() : on_terminal_(detail::errors_go_to_terminal()) {}

Progress::~Progress() {
  if (on_terminal_) std::fputs("\r\033[K", stderr);
}

void Progress::show(std::string_view text) const {
  if (on_terminal_) fmt::print(stderr, "\r\033[K{}", text);
}

bool Progress::due() {
  if (!on_terminal_) return false;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) return false;
  next_ = now + std::chrono::milliseconds(100);
  return true;
}

}  // namespace reprise::lab
