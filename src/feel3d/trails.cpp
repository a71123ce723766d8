#include "feel3d/effects.hpp"

namespace reprise::detail {

void draw_deep(const Trails& trails, Canvas3D& canvas) {
  std::vector<RibbonPoint> drawn;
  for (const auto& [key, ribbon] : trails.ribbons()) {
    if (!ribbon.shows()) continue;
    drawn.clear();
    drawn.reserve(ribbon.points.size());
    for (const Trails::Point& point : ribbon.points) {
      const float left = ribbon.left_at(point);
      drawn.push_back({point.at, ribbon.look.width * left, ribbon.look.color.faded(2 * left)});
    }
    canvas.ribbon(drawn, ribbon.look.blend);
  }
}

}  // namespace reprise::detail
