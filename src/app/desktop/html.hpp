#pragma once

#include <array>
#include <string>
#include <string_view>

namespace reprise::detail {

/// Text that stays text in an element or a quoted attribute.
inline std::string as_html(std::string_view text) {
  constexpr std::string_view marks = "&<>\"'";
  constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string html;
  for (const char letter : text) {
    const std::size_t mark = marks.find(letter);
    mark == std::string_view::npos ? html += letter : html += entities[mark];
  }
  return html;
}

}  // namespace reprise::detail
