#include <gmock/gmock.h>

#include <reprise/lab/expect.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

class Expectations : public testing::Test {
 public:
  /// One sample a second.
  static Trace trace_of(const std::vector<double>& values) {
    std::vector<Sample> samples;
    samples.reserve(values.size());
    for (const double value : values) samples.push_back({static_cast<double>(samples.size()), value});
    return {"x", samples};
  }
  TraceCheck check(const std::vector<double>& values) { return {trace_of(values), "", failures}; }

  /// What has failed since the last call.
  std::string failed() {
    std::string text;
    for (const Failure& each : std::exchange(failures, {})) {
      text += fmt::format("{} at {}: {}, {}", each.code, each.time, each.value, each.limit.text());
    }
    return text;
  }

  std::vector<Failure> failures;
};

TEST_F(Expectations, Always) {
  check({1, 2, 3}).always(between(1, 3));
  EXPECT_EQ(failed(), "");
  check({1, 4, 5}).always(at_most(3));
  EXPECT_EQ(failures.at(0).message, "left_range: at 1.000 s, x was 4, but it must always be at most 3.");
  EXPECT_EQ(failed(), "left_range at 1: 4, at most 3");
  check({1, NAN}).always(at_most(3));
  EXPECT_THAT(failed(), mentions("left_range at 1"));
}

TEST_F(Expectations, Eventually) {
  check({0, 9, 0}).eventually(at_least(9));
  EXPECT_EQ(failed(), "");
  check({0, 8, 0}).eventually(at_least(9));
  EXPECT_EQ(failed(), "never_reached at 1: 8, at least 9");
}

TEST_F(Expectations, WithinATime) {
  check({0, 0, 1}).within(2, exactly(1));
  EXPECT_EQ(failed(), "");
  check({0, 0, 1}).within(1.5, exactly(1));
  EXPECT_EQ(failed(), "too_late at 1: 0, 1");
}

TEST_F(Expectations, AtMostSoMany) {
  check({1, 1, 0, 1, 1}).at_most_times(2, exactly(1));
  EXPECT_EQ(failed(), "");
  check({1, 0, 1, 1, 0, 1}).at_most_times(1, exactly(1));
  EXPECT_EQ(failed(), "too_many at 2: 3, at most 1");
  check({1, 1}).at_most_times(0, exactly(1));
  EXPECT_EQ(failed(), "too_many at 0: 1, at most 0");
}

TEST_F(Expectations, Peak) {
  check({0, 2.5, 1}).peak(near(2.6, 0.2));
  EXPECT_EQ(failed(), "");
  check({0, 2.5, 1}).peak(near(3, 0.25));
  EXPECT_EQ(failed(), "wrong_peak at 1: 2.5, from 2.75 to 3.25");
}

TEST_F(Expectations, BoundedRateOfChange) {
  // A frame with no tick, and then a long one.
  TraceCheck({"x", {{0, 0}, {0, 0}, {0.1, 0.2}, {1.1, 2.2}}}, "", failures).rate(between(-2.01, 2.01));
  EXPECT_EQ(failed(), "");
  check({0, 1, -3, -9}).rate(between(-2, 2));
  EXPECT_EQ(failed(), "too_fast at 2: -4, from -2 to 2");
}

TEST_F(Expectations, NoPumping) {
  check({0, 1, 0.9, 2, 1.9, 3, 0}).no_pumping(1, 0.2);
  EXPECT_EQ(failed(), "");
  check({0, 1, 0, 1, 2, 3, 0}).no_pumping(1, 0.2);
  EXPECT_EQ(failed(), "pumping at 3: 3, at most 1");
}

TEST_F(Expectations, OneNumber) {
  const Trace trace = trace_of({5, 1, 7, 2});
  MeasureCheck(trace.since(1).change(), "", failures).equals(1).at_least(1).at_most(1).near(1.5, 0.5);
  MeasureCheck(trace.lowest(), "", failures).equals(1);
  EXPECT_EQ(failed(), "");
  MeasureCheck(trace.between(1, 3).peak(), "too_high", failures).at_most(6);
  EXPECT_EQ(failed(), "too_high at 2: 7, at most 6");
}

TEST_F(Expectations, NothingMeasuredIsAFailure) {
  check({}).always(at_most(1));
  EXPECT_THAT(failed(), mentions("no_samples"));
  MeasureCheck(trace_of({}).peak(), "", failures).at_most(1);
  EXPECT_THAT(failures.at(0).message, mentions("x had no value"));
}

}  // namespace
}  // namespace reprise::test
