#pragma once

#include <functional>
#include <string>

namespace reprise::server {

struct LogField {
  std::string_view name;
  std::string_view value;
};

/// Takes one event, and what there is to say of it.
using Log = std::function<void(std::string_view event, std::initializer_list<LogField> fields)>;

/// One line on standard error: the time, the event, and each value in quotes, escaped.
void log_line(std::string_view event, std::initializer_list<LogField> fields);

}  // namespace reprise::server
