#pragma once

#include <reprise/core/error.hpp>

namespace reprise::detail {

/// The JSON library's message starts with its own code in brackets, and may quote a whole line.
inline std::string json_complaint(std::string_view what) {
  return fmt::format("It isn't valid JSON: {}. Correct it there.", what.substr(what.find("] ") + 2, 200));
}

}  // namespace reprise::detail
