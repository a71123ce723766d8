#include <fmt/format.h>

#include "commands.hpp"

namespace reprise::tool {

std::string printable(std::string_view text) {
  const std::string quoted = fmt::format("{:?}", text);
  std::string plain;
  for (std::size_t at = 1; at + 1 < quoted.size(); ++at) {
    if (quoted[at] == '\\' && (quoted[at + 1] == '"' || quoted[at + 1] == '\\')) ++at;
    plain += quoted[at];
  }
  return plain;
}

void say(std::string_view message) {
  std::string lines = "reprise: ";
  for (std::size_t start = 0, end = 0; start < message.size(); start = end + 1) {
    end = std::min(message.find('\n', start), message.size());
    lines += printable(message.substr(start, end - start)) + '\n';
  }
  std::fputs(lines.c_str(), stderr);
}

}  // namespace reprise::tool
