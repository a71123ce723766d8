#include "server/log.hpp"

#include <fmt/chrono.h>

namespace reprise::server {

void log_line(std::string_view event, std::initializer_list<LogField> fields) {
  std::string line = fmt::format("{:%FT%TZ} {}", fmt::gmtime(std::time(nullptr)), event);
  for (const auto& [name, value] : fields) line += fmt::format(" {}={:?}", name, value);
  std::fputs((line + '\n').c_str(), stderr);
}

}  // namespace reprise::server
