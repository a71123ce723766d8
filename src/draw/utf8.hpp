#pragma once

#include <bit>
#include <string_view>

#include <reprise/core/numbers.hpp>

namespace reprise::detail {

/// Removes the first letter from `text`, which must not be empty. Bytes that aren't UTF-8 give U+FFFD.
inline char32_t take_letter(std::string_view& text) {
  constexpr char32_t replacement = 0xfffd;
  const u8 lead = static_cast<u8>(text.front());
  text.remove_prefix(1);
  const int bytes = std::countl_one(lead);
  if (bytes == 0) return lead;
  if (bytes == 1 || bytes > 4) return replacement;
  char32_t letter = lead & (0x7f >> bytes);
  for (int taken = 1; taken < bytes; ++taken) {
    if (text.empty() || (text.front() & 0xc0) != 0x80) return replacement;
    letter = letter << 6 | (text.front() & 0x3f);
    text.remove_prefix(1);
  }
  constexpr char32_t least_by_length[] = {0, 0, 0x80, 0x800, 0x10000};
  return letter >= least_by_length[bytes] && letter <= 0x10ffff ? letter : replacement;
}

}  // namespace reprise::detail
