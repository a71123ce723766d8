// Finds what a rig watches.

#include <cmath>

#include <reprise/render3d/pose.hpp>

#include "camera3d/frame.hpp"

namespace reprise::detail {
namespace {

bool is_finite(const Subject& subject) {
  const Gaze& gaze = subject.gaze;
  return std::isfinite(length(subject.position) + length(subject.rotation) + gaze.yaw + gaze.pitch +
                       length(gaze.footing));
}

Subject between_steps(const RigFrame3D& frame, const Subject& now) {
  SeenSteps& seen = frame.memory.steps;
  const Time time = frame.world.time();
  if (frame.fresh || time.step < seen.latest_step) {
    seen = {now, now, time.step};
  } else if (time.step > seen.latest_step) {
    seen = {seen.latest, now, time.step, static_cast<float>(time.step - seen.latest_step)};
  }
  seen.latest = now;
  const float share = 1 - (1 - time.alpha) / seen.steps_apart;
  const Subject& from = seen.earlier;
  return {lerp(from.position, now.position, share),
          slerp(from.rotation, now.rotation, share),
          {lerp_angle(from.gaze.yaw, now.gaze.yaw, share), lerp(from.gaze.pitch, now.gaze.pitch, share),
           slerp(from.gaze.footing, now.gaze.footing, share)}};
}

std::optional<Subject> named_subject(const RigFrame3D& frame) {
  const World& world = frame.world;
  const Entity target = frame.rig.target;
  if (!world.has<Transform>(target)) return {};
  const Transform drawn = drawn_transform(world, target);
  const auto* gaze = world.find<Gaze>(target);
  const Subject now{drawn.position, drawn.rotation, gaze != nullptr ? *gaze : Gaze{}};
  if (!is_finite(now)) return {};
  const Subject blended = between_steps(frame, now);
  // One that only its children draw has no poses of its own, but is still seen between steps.
  const bool drawn_by_children =
      !world.has<Interpolated3D>(target) && !world.has<NoInterpolation>(target) && world.has<Children>(target);
  return drawn_by_children ? blended : Subject{now.position, now.rotation, blended.gaze};
}

}  // namespace

std::vector<Ball> watched_balls(const RigFrame3D& frame) {
  std::vector<Ball> balls;
  const auto include = [&](const World& holder, Entity entity, float radius) {
    const Vec3 center = drawn_transform(holder, entity).position;
    if (std::isfinite(length(center) + radius)) balls.push_back({center, radius});
  };
  const World& world = frame.world;
  if (world.has<Transform>(frame.rig.target)) include(world, frame.rig.target, 0);
  for (const World* holder : std::initializer_list<const World*>{&world, &world.view()}) {
    holder->each([&](Entity entity, const CameraTarget& target) { include(*holder, entity, target.radius); });
  }
  return balls;
}

std::optional<Subject> subject_in(const RigFrame3D& frame) {
  if (frame.rig.target && frame.rig.kind != CameraRig3D::Kind::fit_all) return named_subject(frame);
  const std::vector<Ball> balls = watched_balls(frame);
  if (balls.empty()) return {};
  Vec3 lowest = balls[0].center, highest = lowest;
  for (const Ball& ball : balls) {
    lowest = min(lowest, ball.center - ball.radius);
    highest = max(highest, ball.center + ball.radius);
  }
  return Subject{.position = (lowest + highest) / 2.f};
}

}  // namespace reprise::detail
