#include <algorithm>
#include <cmath>

#include <reprise/lab3d/camera.hpp>

namespace reprise {
namespace {

/// For a search for the highest. With no samples it has no value, and so fails.
Measure camera_measure(std::string_view prefix, const Trace& trace) {
  return {std::string(prefix) + trace.name(), trace.samples().empty() ? NAN : 0.0};
}

void keep_worst_camera_value(Measure& worst, double value, double time) {
  if (std::isnan(worst.value) || value <= worst.value) return;
  worst.value = value;
  worst.time = time;
}

double camera_frame_scale(Sample before, Sample after) { return std::max(1.0, 60 * (after.time - before.time)); }

Trace camera_trace_beside(const Drive& drive, std::string_view probe, const Trace& other) {
  Trace trace = drive.trace(probe);
  if (!std::ranges::equal(trace.samples(), other.samples(), {}, &Sample::time, &Sample::time)) {
    fail("The probes '{}' and '{}' were read in different frames. Make them silent at the same times.", probe,
         other.name());
  }
  return trace;
}

}  // namespace

void expect_boom_continuous(Drive& drive, const BoomLimits& limits) {
  const Trace boom = drive.trace(limits.length), obstructed = camera_trace_beside(drive, limits.obstructed, boom);
  const std::span<const Sample> lengths = boom.samples();
  Measure growth = camera_measure("the growth a frame of ", boom);
  for (std::size_t at = 1; at < lengths.size(); ++at) {
    const Sample before = lengths[at - 1], now = lengths[at];
    keep_worst_camera_value(growth, (now.value - before.value) / camera_frame_scale(before, now), now.time);
  }
  drive.expect(growth, "boom_jumped").at_most(limits.growth_a_frame);

  std::vector<Sample> run;
  for (std::size_t at = 0; at <= lengths.size(); ++at) {
    if (at < lengths.size() && obstructed.samples()[at].value != 0) {
      run.push_back(lengths[at]);
    } else if (!run.empty()) {
      drive.expect(Trace(boom.name(), run), "boom_pumping").no_pumping(limits.reversals, limits.noise);
      run.clear();
    }
  }
}

void expect_no_uncommanded_turn(Drive& drive, const ViewTurnLimits& limits) {
  const Trace asked = drive.trace(limits.asked);
  for (const std::string_view probe : {limits.yaw, limits.pitch}) {
    const Trace angle = camera_trace_beside(drive, probe, asked);
    Measure worst = camera_measure("the unasked change a frame in ", angle);
    for (std::size_t at = 1; at < angle.samples().size(); ++at) {
      if (asked.samples()[at].value != asked.samples()[at - 1].value) continue;
      const Sample before = angle.samples()[at - 1], now = angle.samples()[at];
      const double turn = std::abs(std::remainder(now.value - before.value, 360.0));
      keep_worst_camera_value(worst, turn / camera_frame_scale(before, now), now.time);
    }
    drive.expect(worst, "uncommanded_turn").at_most(limits.degrees_a_frame);
  }
}

void expect_subject_in_sight(Drive& drive, const SubjectSightLimits& limits) {
  const Trace seen = drive.trace(limits.seen);
  Measure longest = camera_measure("the longest time at 0 of ", seen);
  const Sample* hidden_since = nullptr;
  for (const Sample& each : seen.samples()) {
    if (hidden_since != nullptr) keep_worst_camera_value(longest, each.time - hidden_since->time, each.time);
    hidden_since = each.value != 0 ? nullptr : hidden_since != nullptr ? hidden_since : &each;
  }
  drive.expect(longest, "subject_hidden").at_most(limits.longest_hidden_seconds);
}

void expect_eye_clear(Drive& drive, const EyeClearanceLimits& limits) {
  const Measure lowest = drive.trace(limits.clearance).lowest();
  drive.expect(lowest, lowest.value < 0 ? "eye_inside_solid" : "eye_too_close").at_least(limits.least);
}

void expect_camera_on_drawn_pose(Drive& drive, const PoseAgreementLimits& limits) {
  drive.expect(drive.trace(limits.offset).peak(), "pose_disagrees").at_most(limits.metres);
  drive.expect(drive.trace(limits.turn).peak(), "pose_disagrees").at_most(limits.degrees);
}

}  // namespace reprise
