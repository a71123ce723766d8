#pragma once

#include <reprise/lab/expect.hpp>

#include "rules/hero/motor_log.hpp"
#include "rules/hero/presses.hpp"

namespace commander {

/// A number from the rules' own records, and the most that it may be.
struct Bound {
  [[nodiscard]] bool holds() const { return at_most(most).allows(value); }

  const char* code;
  const char* name;
  double value;
  double most;
};

inline std::vector<Bound> motor_bounds(const MotorLog& log) {
  return {{"speed_discontinuous", "the commander's acceleration", log.worst_acceleration, 40},
          {"motor_correction", "the commander's correction in a step", log.worst_correction, 0.08},
          {"push_not_owned", "pushes while something else steered him", static_cast<double>(log.foreign_pushes), 0},
          {"inside_obstacle", "steps that he spent inside something", static_cast<double>(log.steps_inside), 0}};
}

/// `waiting` presses are still in a buffer.
inline std::vector<Bound> edge_bounds(const Edges& edges, int waiting) {
  const double unanswered = edges.total().unanswered() - waiting;
  return {{"press_lost", "presses with no answer", unanswered, 0},
          {"press_doubled", "answers with no press", -unanswered, 0},
          {"press_dropped", "presses dropped with control still held", static_cast<double>(edges.stray_drops), 0}};
}

}  // namespace commander
