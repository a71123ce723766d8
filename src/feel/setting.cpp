#include "feel/setting.hpp"

namespace reprise::detail {

Sighting flat_sighting(const World& holder, Entity entity, Vec3 direction) {
  const Placement pose = drawn_pose(holder, entity);
  const auto* poses = holder.find<Interpolated>(entity);
  return {{pose.at, 0},
          poses != nullptr && poses->placed ? distance(poses->previous.origin, poses->current.origin) : 0,
          {rotated(Vec2(direction) * glm::sign(pose.stretch), pose.angle), 0}};
}

bool EffectSetting::has_leapt(Vec3 from, const Sighting& now) const {
  // A slow frame has steps after the teleport, so the sign of one is a move that its speed can't explain.
  const Time time = world.time();
  return distance(from, now.at) > 2 * unit + 2 * now.stride * (1 + time.frame_dt / time.dt);
}

void EffectSetting::warn_of(std::string problem) const {
  const std::size_t value = problem.find(" is "), rest = problem.find(" must ");
  if (value < rest && rest != std::string::npos) problem.erase(value, rest - value);
  assets.warn(problem);
}

}  // namespace reprise::detail
