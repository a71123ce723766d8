#include "animation/blend_space.hpp"

#include <algorithm>

namespace reprise::detail {

BlendSpace::BlendSpace(std::vector<Vec2> points, bool on_plane)
    : points_(std::move(points)), box_{points_[0], points_[0]} {
  for (const Vec2 point : points_) box_ = {glm::min(box_.min, point), glm::max(box_.max, point)};
  if (!on_plane) return;
  // Measured against the box, so that the parameters' units don't matter.
  const Vec2 size = glm::max(box_.size(), Vec2(1e-6f));
  for (const Vec2 from : points_) {
    for (const Vec2 to : points_) {
      const Vec2 way = (to - from) / size;
      slopes_.push_back(way / (size * std::max(length_squared(way), 1e-12f)));
    }
  }
}

void BlendSpace::weigh(Vec2 point, ClipWeights& weights) const {
  const std::size_t count = points_.size();
  if (count < 2) {
    weights[0] = 1;
    return;
  }
  if (slopes_.empty()) {
    weights = {};
    std::size_t above = 1;
    while (above + 1 < count && points_[above].x < point.x) ++above;
    weights[above] = clamp01(inverse_lerp(points_[above - 1].x, points_[above].x, point.x));
    weights[above - 1] = 1 - weights[above];
    return;
  }
  // Gradient bands: a clip's weight falls to 0 toward each of the others, and the steepest fall counts.
  float total = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const Vec2 away = point - points_[at];
    float fall = 0;
    for (std::size_t other = 0; other < count; ++other) fall = std::max(fall, dot(away, slopes_[at * count + other]));
    weights[at] = fall < 0.999999f ? 1 - fall : 0;
    total += weights[at];
  }
  for (std::size_t at = 0; at < count && total > 0; ++at) weights[at] /= total;
}

}  // namespace reprise::detail
