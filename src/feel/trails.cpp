#include <algorithm>

#include "feel/scene.hpp"

namespace reprise::detail {

bool has_leapt(const EffectSetting& setting, const World& holder, Entity entity, Vec2 from, Vec2 to) {
  // A teleport leaves nothing to blend between. So does standing still, but that isn't far from the last frame's place.
  const auto* poses = holder.find<Interpolated>(entity);
  const bool is_blended = poses != nullptr && poses->placed && poses->previous.origin != poses->current.origin;
  return !is_blended && distance(from, to) > 2 * setting.unit;
}

void TrailEffects::advance(const EffectSetting& setting, float seconds) {
  constexpr std::size_t point_limit = 512;
  for (auto& [key, ribbon] : ribbons_) {
    for (Point& point : ribbon.points) point.age += seconds / (ribbon.look.seconds * (setting.gentle() ? 0.5f : 1));
  }
  setting.each_holder([&](const World& holder) {
    holder.each<With<Transform>>([&](Entity entity, const Trail& trail) {
      if (!trail.active) return;
      if (const auto problem = validate(trail)) return setting.warn_of(*problem);
      Ribbon& ribbon = ribbons_[cosmetic_key(holder, entity)];
      ribbon.look = trail;
      std::vector<Point>& points = ribbon.points;
      const Vec2 at = drawn_pose(holder, entity).at;
      if (!points.empty() && has_leapt(setting, holder, entity, points.back().at, at)) points.clear();
      // The head slides until it is far enough from the point behind to give a steady direction.
      const float spacing = trail.width * setting.unit / 4;
      if (points.size() > 1 && distance(points.back().at, points.end()[-2].at) < spacing) points.pop_back();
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

void TrailEffects::draw(const EffectSetting& setting, Canvas& canvas) {
  for (const auto& [key, ribbon] : ribbons_) {
    const std::vector<Point>& points = ribbon.points;
    const std::size_t count = points.size();
    if (count < 2 || (count == 2 && points[0].at == points[1].at)) continue;
    // A young one comes to a point too, and one that has been left behind grows thin.
    const float oldest = clamp(points[0].age, 1e-3f, 1);
    const auto side_at = [&](std::size_t at) {
      const Vec2 along = points[std::min(at + 1, count - 1)].at - points[at > 0 ? at - 1 : 0].at;
      return perpendicular(direction(along)) *
             (ribbon.look.width * setting.unit / 2 * clamp01(1 - points[at].age / oldest));
    };
    // One outline, since pieces that overlapped would show through each other.
    outline_.clear();
    for (std::size_t at = 0; at < count; ++at) outline_.push_back(points[at].at + side_at(at));
    for (int part = 1; part < 6; ++part) {
      outline_.push_back(points.back().at + rotated(side_at(count - 1), -pi * static_cast<float>(part) / 6));
    }
    for (std::size_t at = count; at-- > 0;) outline_.push_back(points[at].at - side_at(at));
    canvas.set_order({.layer = setting.layer(ribbon.look.layer), .z = ribbon.look.z});
    canvas.polygon(outline_, {.fill = ribbon.look.color, .blend = ribbon.look.blend});
  }
}

}  // namespace reprise::detail
