#include <algorithm>

#include <reprise/draw/canvas.hpp>

namespace reprise {
namespace {

/// Leaves out points that hardly bend the path, since each joint is drawn twice and would show as a bead.
void straighten(std::vector<Vec2>& points, float tolerance) {
  std::size_t kept = 1;
  for (std::size_t from = 0, to = 2; to < points.size(); ++to) {
    const Vec2 along = direction(points[to] - points[from]);
    const auto strays = [&](std::size_t at) { return std::abs(cross(along, points[at] - points[from])) > tolerance; };
    if (!strays((from + to) / 2) && !strays(to - 1) && along != Vec2(0)) continue;
    from = to - 1;
    points[kept++] = points[from];
  }
  points[kept++] = points.back();
  points.resize(kept);
}

}  // namespace

void Canvas::dashes(std::span<const Vec2> path, float width, const Dash& dash, const Paint& paint) {
  constexpr float most_dashes = 10'000;
  if (path.size() < 2 || !(width > 0)) return;
  float total = 0;
  for (std::size_t end = 1; end < path.size(); ++end) total += distance(path[end - 1], path[end]);
  float period = std::max(dash.length, width) + dash.gap;
  if (!(total / period <= most_dashes && std::isfinite(period + dash.offset))) return polyline(path, width, paint);
  // A whole number of them go round a closed shape, so that it shows no seam.
  const bool is_closed = total > 0 && nearly(path.front(), path.back(), total * 1e-5f);
  const float stretch = is_closed ? total / std::max(1.f, std::round(total / period)) / period : 1;
  period *= stretch;
  const float body = std::max(dash.length * stretch - width, 0.f);

  std::vector<Vec2> points;
  const auto finish = [&] {
    if (points.empty()) return;
    straighten(points, width / 6);
    polyline(points, width, paint);
    points.clear();
  };
  // From the start of the present piece of the path to where the present dash's body starts.
  float start = std::fmod(dash.offset * stretch + width / 2, period);
  if (start > 0) start -= period;
  for (std::size_t end = 1; end < path.size(); ++end) {
    const Vec2 from = path[end - 1], along = direction(path[end] - from);
    const float span = distance(from, path[end]);
    while (start < span && span > 0) {
      if (start + body >= 0) {
        if (points.empty()) points.push_back(from + along * std::max(start, 0.f));
        points.push_back(from + along * std::min(start + body, span));
      }
      if (start + body > span) break;
      finish();
      start += period;
    }
    start -= span;
  }
  finish();
}

}  // namespace reprise
