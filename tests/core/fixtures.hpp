#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <reprise/core.hpp>

namespace reprise {

inline void PrintTo(Entity entity, std::ostream* out) { *out << "entity " << entity.id; }

namespace test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

struct Position {
  float x = 0, y = 0;
};
struct Velocity {
  float x = 0, y = 0;
};
struct Health {
  float hp = 100;
  float most = 100;
};
/// Three bytes of it are padding.
struct Padded {
  u8 small = 0;
  int large = 0;
};
struct Frozen {};
struct Enemy {};

struct Tint {
  Color color;
};
inline void describe(Schema<Tint>& schema) { schema.look(); }

struct Score {
  int points = 0;
  int best = 5;
};
struct Hit {
  Entity target;
  int amount = 0;
};

enum class Mode : u8 { idle, run, fly = 7 };

/// The message of the Error that `action` throws.
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

}  // namespace test
}  // namespace reprise

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define EXPECT_ERROR(statement, text) \
  EXPECT_THAT(reprise::test::error_of([&] { (void)(statement); }), testing::HasSubstr(text))
