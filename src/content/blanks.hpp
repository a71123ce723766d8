#pragma once

#include <string>

#include <reprise/core/words.hpp>

namespace reprise::detail {

/// Replaces each `{name}` with what `filling` gives for it, braces and all. What goes in isn't looked at again.
template <class Fill>
std::string fill_blanks(std::string_view text, Fill filling) {
  std::string filled;
  for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
    const std::size_t open = text.rfind('{', close);
    const bool is_blank = open != std::string_view::npos && is_plain_name(text.substr(open + 1, close - open - 1));
    filled += text.substr(0, is_blank ? open : close + 1);
    if (is_blank) filled += filling(text.substr(open, close + 1 - open));
    text.remove_prefix(close + 1);
  }
  return filled += text;
}

}  // namespace reprise::detail
