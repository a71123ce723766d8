#include "render3d/flats.hpp"

#include <reprise/core/detail/radix.hpp>

namespace reprise::render3d {
namespace {

void add_ribbon(std::span<const RibbonPoint> points, bool additive, const Viewer& viewer,
                std::vector<FlatCorner>& corners) {
  FlatCorner left, right;
  Vec3 across{0};
  for (std::size_t place = 0; place < points.size(); ++place) {
    const RibbonPoint& point = points[place];
    const Vec3 along = direction(point.at - points[std::max<std::size_t>(place, 1) - 1].at) +
                       direction(points[std::min(place + 1, points.size() - 1)].at - point.at);
    const Vec3 side = direction(cross(along, viewer.toward_it(point.at)));
    // It would cross over itself where it turns back.
    if (side != Vec3(0)) across = dot(side, across) < 0 ? -side : side;
    const Vec3 half = across * point.width / 2.f;
    const float adds = additive ? 1 : 0;
    const FlatCorner next_left{point.at - half, point.color, adds}, next_right{point.at + half, point.color, adds};
    if (place > 0) corners.insert(corners.end(), {left, right, next_right, left, next_right, next_left});
    left = next_left;
    right = next_right;
  }
}

}  // namespace

void Flats::list(std::span<const detail::CanvasList3D* const> canvases, const Viewer& viewer, SceneThings& things) {
  things.triangles.clear();
  ranks_.clear();
  for (u32 number = 0; number < canvases.size(); ++number) {
    const detail::CanvasList3D& canvas = *canvases[number];
    things.triangles.insert(things.triangles.end(), canvas.corners.begin(), canvas.corners.end());
    for (const detail::CanvasList3D::Ribbon& ribbon : canvas.ribbons) {
      add_ribbon(std::span(canvas.points).subspan(ribbon.first_point, ribbon.point_count), ribbon.additive, viewer,
                 things.triangles);
    }
    for (u32 place = 0; place < canvas.specks.size(); ++place) {
      const Speck& speck = canvas.specks[place];
      // Twice, for its corners and its blur.
      const float reach = 2 * speck.radius * std::max(speck.flatness, 1.f) + length(speck.streak);
      if (viewer.frustum.touches({speck.at, reach})) ranks_.push_back({viewer.order_of(speck.at), place, number});
    }
  }
  detail::radix_sort(ranks_, spare_ranks_, &Ranked::order);
  things.specks.clear();
  for (const Ranked& rank : ranks_) things.specks.push_back(canvases[rank.bin]->specks[rank.place]);
}

}  // namespace reprise::render3d
