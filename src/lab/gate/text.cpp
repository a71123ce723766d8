#include "lab/gate/text.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>

#include "app/desktop/html.hpp"

namespace reprise::lab::gate {
namespace {

/// The size in bytes of the text's first character, or 0 if that isn't printable.
std::size_t printable_size(std::string_view text) {
  const u8 lead = text[0];
  if (lead < 0x80) return (lead >= ' ' && lead != 0x7f) || lead == '\n' || lead == '\t' ? 1 : 0;
  const std::size_t size = std::countl_one(lead);
  if (size < 2 || size > 4 || size > text.size()) return 0;
  u32 point = lead & (0x7fU >> size);
  for (const u8 next : text.substr(1, size - 1)) {
    if (next >> 6 != 2) return 0;
    point = point << 6 | (next & 0x3fU);
  }
  constexpr std::array<u32, 3> lowest{0xa0, 0x800, 0x10000};
  const bool reserved = (point >= 0xd800 && point <= 0xdfff) || point == 0xfffe || point == 0xffff;
  return point >= lowest[size - 2] && point <= 0x10ffff && !reserved ? size : 0;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t size = printable_size(text);
    result += size == 0 ? "\xef\xbf\xbd" : text.substr(0, size);
    text.remove_prefix(size == 0 ? 1 : size);
  }
  return result;
}

std::string excerpt(std::string_view text, std::size_t longest) {
  return printable(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

std::string escaped(std::string_view text) { return detail::as_html(printable(text)); }

std::string_view log_ending(std::string_view log) {
  constexpr std::size_t longest = 16384;
  return log.substr(log.size() > longest ? log.size() - longest : 0);
}

std::string data_uri(std::string_view media_type, ByteSpan bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string result = fmt::format("data:{};base64,", media_type);
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t left = bytes.size() - at;
    u32 group = 0;
    for (std::size_t part = 0; part < 3; ++part) group = group << 8 | (part < left ? bytes[at + part] : 0U);
    for (std::size_t part = 0; part < 4; ++part) result += part <= left ? digits[group >> (18 - 6 * part) & 63] : '=';
  }
  return result;
}

}  // namespace reprise::lab::gate
