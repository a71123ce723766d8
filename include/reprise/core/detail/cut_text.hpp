#pragma once

#include <string_view>

namespace reprise::detail {

/// The whole UTF-8 letters that fit in so many bytes.
constexpr std::string_view cut_text(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80) --bytes;
  return text.substr(0, bytes);
}

}  // namespace reprise::detail
