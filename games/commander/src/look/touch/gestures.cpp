#include "look/touch/gestures.hpp"

#include <algorithm>
#include <utility>

namespace commander {

bool Gestures::follow(const TouchEvent& event, const World& world, Overhead& overhead) {
  if (event.phase == TouchPhase::began) {
    std::erase_if(fingers_, [&](const Finger& each) { return each.id == event.finger; });
    if (fingers_.size() < 2) fingers_.push_back({event.finger, event.position});
    for (Finger& each : fingers_) each.steers = fingers_.size() > 1;
    return false;
  }
  const auto finger = std::ranges::find(fingers_, event.finger, &Finger::id);
  if (finger == fingers_.end()) return false;
  if (event.phase != TouchPhase::cancelled) move(*finger, event.position, world, overhead);
  if (event.phase == TouchPhase::moved) return false;
  const bool tapped = event.phase == TouchPhase::ended && !finger->steers;
  fingers_.erase(finger);
  return tapped;
}

void Gestures::move(Finger& finger, Vec2 to, const World& world, Overhead& overhead) {
  const float slop = overhead_tuning::finger_slop * overhead.mark_scale();
  finger.steers = finger.steers || distance(finger.at, to) > slop;
  if (!finger.steers) return;
  const Vec2 from = std::exchange(finger.at, to);
  Vantage& vantage = overhead.vantage;
  vantage.focus += flat(ground_under(world, overhead, from) - ground_under(world, overhead, to)) /
                   static_cast<float>(fingers_.size());
  for (const Finger& other : fingers_) {
    const Vec2 before = from - other.at, now = to - other.at;
    // Between fingers that all but meet, there is no telling the angle.
    if (std::min(length(before), length(now)) < slop) continue;
    vantage.wanted_distance *= length(before) / length(now);
    vantage.yaw = wrap_angle(vantage.yaw + angle_delta(angle_of(before), angle_of(now)));
  }
}

}  // namespace commander
