#include <reprise/core/error.hpp>

namespace reprise::detail {

void throw_error(fmt::string_view format, fmt::format_args arguments) { throw Error(fmt::vformat(format, arguments)); }

}  // namespace reprise::detail
