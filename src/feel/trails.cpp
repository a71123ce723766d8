#include "feel/trails.hpp"

#include <algorithm>
#include <cmath>

namespace reprise::detail {

void Trails::advance(const EffectSetting& setting, Sight sight, float seconds) {
  constexpr std::size_t point_limit = 512;
  for (auto& [key, ribbon] : ribbons_) {
    for (Point& point : ribbon.points) point.age += seconds / (ribbon.look.seconds * (setting.gentle() ? 0.5f : 1));
  }
  setting.each_holder([&](const World& holder) {
    holder.each<With<Transform>>([&](Entity entity, const Trail& trail) {
      if (!trail.active) return;
      if (const auto problem = validate(trail)) return setting.warn_of(*problem);
      const Sighting now = sight(holder, entity, {});
      if (!std::isfinite(length(now.at))) return;
      Ribbon& ribbon = ribbons_[cosmetic_key(holder, entity)];
      ribbon.look = trail;
      std::vector<Point>& points = ribbon.points;
      if (!points.empty() && setting.has_leapt(points.back().at, now)) points.clear();
      // The head slides until it is far enough from the point behind to give a steady direction.
      const float spacing = trail.width * setting.unit / 4;
      if (points.size() > 1 && distance(points.back().at, points.end()[-2].at) < spacing) points.pop_back();
      points.push_back({now.at, 0});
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

void draw_flat(const Trails& trails, const EffectSetting& setting, Canvas& canvas) {
  std::vector<Vec2> outline;
  for (const auto& each : trails.ribbons()) {
    const Trails::Ribbon& ribbon = each.second;
    if (!ribbon.shows()) continue;
    const std::size_t count = ribbon.points.size();
    const auto place = [&](std::size_t at) { return Vec2(ribbon.points[at].at); };
    const auto side_at = [&](std::size_t at) {
      const Vec2 along = place(std::min(at + 1, count - 1)) - place(at > 0 ? at - 1 : 0);
      return perpendicular(direction(along)) *
             (ribbon.look.width * setting.unit / 2 * ribbon.left_at(ribbon.points[at]));
    };
    // One outline, since pieces that overlapped would show through each other.
    outline.clear();
    outline.reserve(2 * count + 5);
    for (std::size_t at = 0; at < count; ++at) outline.push_back(place(at) + side_at(at));
    for (int part = 1; part < 6; ++part) {
      outline.push_back(place(count - 1) + rotated(side_at(count - 1), -pi * static_cast<float>(part) / 6));
    }
    for (std::size_t at = count; at > 0; --at) outline.push_back(place(at - 1) - side_at(at - 1));
    canvas.set_order({.layer = setting.layer(ribbon.look.layer), .z = ribbon.look.z});
    canvas.polygon(outline, {.fill = ribbon.look.color, .blend = ribbon.look.blend});
  }
}

}  // namespace reprise::detail
