#pragma once

#include <string>

#include <reprise/core/bytes.hpp>

namespace reprise::lab::gate {

/// UTF-8 that any terminal or document can hold. Bad bytes, and controls other than tab and line feed, become U+FFFD.
std::string printable(std::string_view text);
/// Printable, and cut short if it is long.
std::string excerpt(std::string_view text, std::size_t longest = 80);
/// Printable, and nothing but text in an element or a quoted attribute of HTML or XML.
std::string escaped(std::string_view text);
/// As much of the end of a log as belongs in a report.
std::string_view log_ending(std::string_view log);
std::string data_uri(std::string_view media_type, ByteSpan bytes);

}  // namespace reprise::lab::gate
