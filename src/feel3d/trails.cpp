#include <cmath>

#include <reprise/core/detail/world_access.hpp>

#include "feel3d/effects.hpp"

namespace reprise::detail {

bool has_leapt(const World& holder, Entity entity, Vec3 from, Vec3 to) {
  // A slow frame has steps after the teleport, so the sign of one is a move that its speed can't explain.
  const auto* poses = holder.find<Interpolated3D>(entity);
  const float stride =
      poses != nullptr && poses->placed ? distance(poses->previous.position, poses->current.position) : 0;
  const Time time = subject_of(holder).time();
  return distance(from, to) > 2 + 2 * stride * (1 + time.frame_dt / time.dt);
}

void Trails3D::advance(const EffectSetting& setting, float seconds) {
  constexpr std::size_t point_limit = 512;
  for (auto& [key, ribbon] : ribbons_) {
    for (Point& point : ribbon.points) point.age += seconds / (ribbon.look.seconds * (setting.gentle() ? 0.5f : 1));
  }
  setting.each_holder([&](const World& holder) {
    holder.each<With<Transform>>([&](Entity entity, const Trail& trail) {
      if (!trail.active) return;
      if (const auto problem = validate(trail)) return setting.warn_of(*problem);
      const Vec3 at = drawn_transform(holder, entity).position;
      if (!std::isfinite(length(at))) return;
      Ribbon& ribbon = ribbons_[cosmetic_key(holder, entity)];
      ribbon.look = trail;
      std::vector<Point>& points = ribbon.points;
      if (!points.empty() && has_leapt(holder, entity, points.back().at, at)) points.clear();
      // The head slides until it is far enough from the point behind to give a steady direction.
      if (points.size() > 1 && distance(points.back().at, points.end()[-2].at) < trail.width / 4) points.pop_back();
      points.push_back({at, 0});
    });
  });
  for (auto& [key, ribbon] : ribbons_) {
    std::vector<Point>& points = ribbon.points;
    // One that has expired stays as the tip, until the next has too.
    while (!points.empty() && (points.size() > point_limit || points[points.size() > 1 ? 1 : 0].age >= 1)) {
      points.erase(points.begin());
    }
  }
  std::erase_if(ribbons_, [](const auto& each) { return each.second.points.empty(); });
}

void Trails3D::draw(Canvas3D& canvas) {
  for (const auto& [key, ribbon] : ribbons_) {
    const std::vector<Point>& points = ribbon.points;
    if (points.size() < 2 || (points.size() == 2 && points[0].at == points[1].at)) continue;
    // A young one comes to a point too, and one that has been left behind grows thin.
    const float oldest = clamp(points[0].age, 1e-3f, 1);
    drawn_.clear();
    for (const Point& point : points) {
      const float left = clamp01(1 - point.age / oldest);
      drawn_.push_back({point.at, ribbon.look.width * left, ribbon.look.color.faded(2 * left)});
    }
    canvas.ribbon(drawn_, ribbon.look.blend);
  }
}

}  // namespace reprise::detail
