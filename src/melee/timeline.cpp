#include <algorithm>

#include <reprise/melee/timeline.hpp>

namespace reprise {
namespace {

bool begins_before(int step, int steps_per_second, int milliseconds) {
  return static_cast<i64>(step) * 1000 < static_cast<i64>(milliseconds) * steps_per_second;
}

Vec3 nearest_on_axis(const HurtCapsule& body, Vec3 point) {
  return {body.feet.x, clamp(point.y, body.feet.y + body.low, body.feet.y + body.high), body.feet.z};
}

Vec3 nearest_on_blade(const BladePose& blade, const HurtCapsule& body) {
  const Vec3 along = blade.tip - blade.base;
  const auto nearest_to = [&](Vec3 point, Vec3 way) {
    const float squared = length_squared(way);
    return blade.base + along * (squared > 1e-10f ? clamp01(dot(point - blade.base, way) / squared) : 0);
  };
  // Nearest to the endless axis first. If that lies past an end, the end is the nearest part of the real one.
  const Vec3 beside = nearest_to(body.feet, {along.x, 0, along.z});
  return nearest_to(nearest_on_axis(body, beside), along);
}

}  // namespace

Interruption interruption_at(const ActionMarks& marks, float phase) {
  if (phase >= marks.free) return {};
  if (phase < marks.live_from) return {.window = ActionWindow::windup, .can_chain = false};
  if (phase >= marks.live_to) {
    return {.window = ActionWindow::recovery, .redirect = 0, .can_chain = phase >= marks.chain};
  }
  const bool early = phase < lerp(marks.live_from, marks.live_to, marks.early_share);
  return {.window = early ? ActionWindow::early_strike : ActionWindow::committed,
          .redirect = early ? marks.early_redirect : 0,
          .can_dodge = early,
          .can_guard = false,
          .can_chain = false};
}

GuardWindow DefenceTimeline::guard_at(int step, int steps_per_second) const {
  if (begins_before(step, steps_per_second, guard_raise_ms)) return GuardWindow::raising;
  return begins_before(step, steps_per_second, guard_raise_ms + perfect_ms) ? GuardWindow::perfect : GuardWindow::held;
}

GuardWindow DefenceTimeline::release_at(int step, int steps_per_second) const {
  return begins_before(step, steps_per_second, guard_release_ms) ? GuardWindow::releasing : GuardWindow::down;
}

GuardWindow DefenceTimeline::break_at(int step, int steps_per_second) const {
  return begins_before(step, steps_per_second, guard_break_ms) ? GuardWindow::broken : GuardWindow::down;
}

DodgeWindow DefenceTimeline::dodge_at(int step, int steps_per_second) const {
  const auto within = [&](int length) { return begins_before(step, steps_per_second, dodge_startup_ms + length); };
  if (within(0)) return DodgeWindow::startup;
  if (within(invulnerable_ms)) return DodgeWindow::invulnerable;
  if (within(roll_ms)) return DodgeWindow::rolling;
  return within(roll_ms + dodge_recovery_ms) ? DodgeWindow::recovery : DodgeWindow::done;
}

Vec3 clamp_to(const HurtCapsule& body, Vec3 point) {
  const Vec3 axis = nearest_on_axis(body, point);
  return axis + clamp_length(point - axis, body.radius);
}

std::optional<BladeContact> sweep_blade(const BladePose& from, const BladePose& to, float radius,
                                        const HurtCapsule& body) {
  constexpr float graze = 0.002f, most_strides = 512;
  const float travel = std::max(distance(from.base, to.base), distance(from.tip, to.tip));
  for (float share = 0;;) {
    const Vec3 nearest = nearest_on_blade({lerp(from.base, to.base, share), lerp(from.tip, to.tip, share)}, body);
    const float gap = distance(nearest, nearest_on_axis(body, nearest)) - radius - body.radius;
    if (gap <= graze) return BladeContact{clamp_to(body, nearest), share};
    // No part of the blade moves further than `travel`, so it can't close the gap any sooner.
    if (!(gap - graze <= travel * (1 - share))) return {};
    share = std::min(share + std::max(gap / travel, 1 / most_strides), 1.f);
  }
}

}  // namespace reprise
