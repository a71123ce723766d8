#include "rules/sight/boom.hpp"

#include <algorithm>

#include "rules/sight/tuning.hpp"

namespace commander {
namespace {

float height_over_ground(const Field& field, Vec3 point) { return point.y - field.ground_at(flat(point)); }

float room_among_pieces(const Field& field, Vec3 pivot, Vec3 way, float reach) {
  using namespace sight_tuning;
  float clear = field.clear_distance(pivot, way, reach, eye_margin);
  // The field's answer may be a centimetre short, which would make a boom shiver along a wall.
  for (float stride = 0.008f; clear > 0 && clear < reach && stride > 0.0002f; stride /= 2) {
    if (field.clearance(pivot + way * (clear + stride)).distance >= eye_margin) clear += stride;
  }
  return std::min(clear, reach);
}

float room_over_ground(const Field& field, Vec3 pivot, Vec3 way, float reach) {
  using namespace sight_tuning;
  const auto spare_at = [&](float along) { return height_over_ground(field, pivot + way * along) - ground_gap; };
  if (spare_at(0) <= 0) return 0;
  for (int sample = 1; sample <= ground_samples; ++sample) {
    float clear = reach * (sample - 1) / ground_samples, sunk = reach * sample / ground_samples;
    if (spare_at(sunk) >= 0) continue;
    // The ground may crease between two samples.
    for (int halving = 0; halving < 4; ++halving) {
      const float middle = (clear + sunk) / 2;
      (spare_at(middle) >= 0 ? clear : sunk) = middle;
    }
    return lerp(clear, sunk, inverse_lerp(spare_at(clear), spare_at(sunk), 0));
  }
  return reach;
}

}  // namespace

float ground_lift(const Field& field, Vec3 pivot, Vec3 arm) {
  using namespace sight_tuning;
  float lift = 0;
  for (int sample = 1; sample <= ground_samples; ++sample) {
    const float share = static_cast<float>(sample) / ground_samples;
    lift = std::max(lift, (ground_gap + ground_slack - height_over_ground(field, pivot + arm * share)) / share);
  }
  return std::min(lift, most_lift);
}

float boom_room(const Field& field, Vec3 pivot, Vec3 way, float reach) {
  return std::min(room_among_pieces(field, pivot, way, reach), room_over_ground(field, pivot, way, reach));
}

Vec3 eye_on_boom(const Field& field, Vec3 pivot, Vec3 way, float boom, float room) {
  using namespace sight_tuning;
  if (room >= shortest_boom) return pivot + way * boom;
  Vec2 out = flat(way) * room;
  if (field.clearance(pivot).distance < eye_margin) {
    const Vec2 plain = flat(way) * shortest_boom;
    const Field::Clearance gap = field.clearance(pivot + way * shortest_boom);
    out = clamp_length(plain + gap.away * std::max(eye_margin - gap.distance, 0.f), length(plain));
  }
  return pivot + raised(out, std::sqrt(std::max(shortest_boom * shortest_boom - length_squared(out), 0.f)));
}

}  // namespace commander
