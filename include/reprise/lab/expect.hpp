#pragma once

#include <reprise/lab/trace.hpp>

namespace reprise {

/// The values that are allowed, with both ends included.
struct Limit {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();

  [[nodiscard]] bool allows(double value) const { return value >= low && value <= high; }
  /// Such as "at most 3".
  [[nodiscard]] std::string text() const;
};

inline Limit at_most(double high) { return {.high = high}; }
inline Limit at_least(double low) { return {.low = low}; }
inline Limit between(double low, double high) { return {low, high}; }
inline Limit near(double value, double tolerance) { return {value - tolerance, value + tolerance}; }
inline Limit exactly(double value) { return {value, value}; }

/// An expectation that didn't hold.
struct Failure {
  /// Stable, for the manifest's `issue_codes`.
  std::string code;
  /// The probe or the measure that it is about.
  std::string subject;
  double time = 0;
  /// NaN when there was none.
  double value = 0;
  Limit limit;
  /// The limit is on the subject's own values, and not on a rate, a count or a time that comes from them.
  bool limits_subject = true;
  /// A sentence that holds all of the above.
  std::string message;
};

/// Expectations about one number. Unless it was given a code, a failure's is "out_of_range".
class MeasureCheck {
 public:
  MeasureCheck(Measure measure, std::string code, std::vector<Failure>& failures)
      : measure_(std::move(measure)), code_(std::move(code)), failures_(&failures) {}

  const MeasureCheck& is(Limit limit) const;
  const MeasureCheck& near(double value, double tolerance) const { return is(reprise::near(value, tolerance)); }
  const MeasureCheck& at_most(double high) const { return is(reprise::at_most(high)); }
  const MeasureCheck& at_least(double low) const { return is(reprise::at_least(low)); }
  const MeasureCheck& equals(double value) const { return is(exactly(value)); }

 private:
  Measure measure_;
  std::string code_;
  std::vector<Failure>* failures_;
};

/// Expectations about a trace. Each names its own code, for when it wasn't given one. An empty trace fails them all,
/// with "no_samples".
class TraceCheck {
 public:
  TraceCheck(Trace trace, std::string code, std::vector<Failure>& failures)
      : trace_(std::move(trace)), code_(std::move(code)), failures_(&failures) {}

  /// "left_range"
  const TraceCheck& always(Limit limit) const;
  /// "never_reached"
  const TraceCheck& eventually(Limit limit) const;
  /// Counted from the trace's first sample. "too_late"
  const TraceCheck& within(double seconds, Limit limit) const;
  /// It comes into the range on no more than this many separate occasions. "too_many"
  const TraceCheck& at_most_times(int times, Limit limit) const;
  /// "wrong_peak"
  const TraceCheck& peak(Limit limit) const;
  /// Its change a second between any two samples, so a long frame is allowed a longer stride. "too_fast"
  const TraceCheck& rate(Limit per_second) const;
  /// It turns round no more than this many times. A turn counts once it has gone back by more than `noise`. "pumping"
  const TraceCheck& no_pumping(int reversals, double noise) const;

 private:
  [[nodiscard]] bool has_samples() const;
  void add(const char* code, Sample at, Limit limit, std::string_view derived, std::string_view demand) const;

  Trace trace_;
  std::string code_;
  std::vector<Failure>* failures_;
};

}  // namespace reprise
