#pragma once

#include <fmt/core.h>

#include <stdexcept>

namespace reprise {

/// What the engine throws. The message says what went wrong and what to do about it.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An error in what a player or a script gave the program, such as a flag or a file, and not in the program itself.
class BadInput : public Error {
 public:
  using Error::Error;
};

namespace detail {
[[noreturn]] void throw_error(fmt::string_view format, fmt::format_args arguments);
}

/// Throws an Error with a formatted message: `fail("Room {} has no door.", index)`.
template <class... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  detail::throw_error(format, fmt::make_format_args(arguments...));
}

}  // namespace reprise
