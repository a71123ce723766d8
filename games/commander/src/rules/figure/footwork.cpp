#include "rules/figure/footwork.hpp"

#include <algorithm>

#include "rules/figure/pose_tuning.hpp"

namespace commander {
namespace {

void swing_foot(Foot& foot, const FootWish& wish, const Footfall& footfall) {
  using namespace pose_tuning;
  foot.air_steps = std::min(foot.air_steps + 1, air_steps);
  const float share = 1 / static_cast<float>(air_steps + 1 - foot.air_steps);
  foot.offset = lerp(foot.offset, footfall.lead, share);
  foot.at = wish.at + foot.offset;
  foot.yaw = wrap_angle(lerp_angle(foot.yaw, footfall.yaw, share));
  const float through = static_cast<float>(foot.air_steps) / air_steps;
  foot.height = std::max(wish.height, free_height + 4 * step_arc * through * (1 - through));
  foot.stepping = foot.air_steps < air_steps || wish.height >= clip_lands;
}

void step_foot(Foot& foot, const Foot& other, const FootWish& wish, const Footfall& footfall) {
  using namespace pose_tuning;
  if (foot.stepping && foot.height >= free_height) return swing_foot(foot, wish, footfall);

  const float stray = distance(foot.at, wish.at), twist = std::abs(angle_delta(foot.yaw, footfall.yaw));
  const bool must = stray > stray_limit || twist > twist_limit;
  const bool down = foot.height < clip_lifts;
  const bool may = down && !other.stepping && other.height < clip_lifts;
  if (wish.height > clip_lifts || must || (may && (stray > footfall.tolerance || twist > twist_standing))) {
    foot.stepping = true;
  }
  foot.air_steps = 0;
  foot.offset = foot.at - wish.at;
  if (foot.stepping) {
    foot.height = std::max(wish.height, must ? free_height : foot.height + rise_a_step);
  } else {
    foot.height = std::max(wish.height, foot.height - rise_a_step);
  }
}

}  // namespace

void step_feet(std::array<Foot, 2>& feet, const Footfall& footfall) {
  const auto stray = [&](int side) { return distance(feet[side].at, footfall.wishes[side].at); };
  // The one that is farther astray has the first turn.
  const int first = stray(1) > stray(0) ? 1 : 0;
  for (const int side : {first, 1 - first}) step_foot(feet[side], feet[1 - side], footfall.wishes[side], footfall);
}

}  // namespace commander
