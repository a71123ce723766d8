#pragma once

#include <map>
#include <vector>

#include <reprise/draw/canvas.hpp>

#include "feel/setting.hpp"

namespace reprise::detail {

/// The ways that a world's Trails have come, in either dimension.
class Trails {
 public:
  struct Point {
    Vec3 at;
    float age;
  };
  struct Ribbon {
    [[nodiscard]] bool shows() const {
      return points.size() > 2 || (points.size() == 2 && points[0].at != points[1].at);
    }
    /// The share of its width at a point. A young one comes to a point too, and one that was left behind grows thin.
    [[nodiscard]] float left_at(const Point& point) const {
      return clamp01(1 - point.age / clamp(points[0].age, 1e-3f, 1));
    }

    Trail look;
    /// Oldest first. The last is where its entity is.
    std::vector<Point> points;
  };

  void advance(const EffectSetting& setting, Sight sight, float seconds);
  void forget() { ribbons_.clear(); }
  [[nodiscard]] const std::map<u64, Ribbon>& ribbons() const { return ribbons_; }

 private:
  std::map<u64, Ribbon> ribbons_;
};

void draw_flat(const Trails& trails, const EffectSetting& setting, Canvas& canvas);

}  // namespace reprise::detail
