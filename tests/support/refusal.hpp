#pragma once

#include <gmock/gmock.h>

#include <reprise/core/error.hpp>

namespace reprise::test {

/// Matches a text that has each of the pieces in it.
template <class... Pieces>
testing::Matcher<std::string> mentions(const Pieces&... pieces) {
  return testing::AllOfArray(std::vector<testing::Matcher<std::string>>{testing::HasSubstr(pieces)...});
}

/// Matches a function that throws an error whose message has each of the pieces in it.
template <class Thrown = Error, class... Pieces>
auto refuses_with(const Pieces&... pieces) {
  return testing::ThrowsMessage<Thrown>(mentions(pieces...));
}

}  // namespace reprise::test
