#include <algorithm>
#include <tuple>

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

/// Where the bodies of dashes lie along a path, without their round ends.
struct Spacing {
  Spacing(float total, bool is_closed, float width, const Dash& dash)
      : period(std::max(dash.length, width) + dash.gap) {
    constexpr float most_dashes = 10'000;
    can_be_seen = total / period <= most_dashes && std::isfinite(period + dash.offset);
    // A whole number of them go round a closed shape, so that it shows no seam.
    const float stretch = is_closed ? total / std::max(1.f, std::round(total / period)) / period : 1;
    period *= stretch;
    body = std::max(dash.length * stretch - width, 0.f);
    start = std::fmod(dash.offset * stretch + width / 2, period);
    if (start > 0) start -= period;
  }

  float period;
  float body = 0;
  /// Of the first, at or before the path's own start.
  float start = 0;
  bool can_be_seen = false;
};

}  // namespace

void Canvas::dashes(const Bend& bend, float width, const Dash& dash, const Paint& paint) {
  const float sweep = bend.to_angle - bend.from_angle, total = std::abs(sweep) * bend.radius;
  if (!(total > 0 && width > 0)) return;
  const bool is_closed = std::abs(sweep) > tau - 1e-5f;
  const Spacing spacing(total, is_closed, width, dash);
  if (!spacing.can_be_seen) return arc(bend.center, bend.radius, bend.from_angle, bend.to_angle, width, paint);
  for (int index = is_closed ? 1 : 0;; ++index) {
    float from = spacing.start + static_cast<float>(index) * spacing.period, to = from + spacing.body;
    if (from >= total + (is_closed ? spacing.start + spacing.period / 2 : 0)) return;
    if (to < 0) continue;
    if (!is_closed) std::tie(from, to) = std::pair(std::max(from, 0.f), std::min(to, total));
    const float first = bend.from_angle + sweep * from / total;
    // Even a dot needs some sweep.
    arc(bend.center, bend.radius, first, first + std::copysign(std::max((to - from) / bend.radius, 1e-4f), sweep),
        width, paint);
  }
}

void Canvas::dashes(std::span<const Vec2> path, float width, const Dash& dash, const Paint& paint) {
  if (path.size() < 2 || !(width > 0)) return;
  float total = 0;
  for (std::size_t end = 1; end < path.size(); ++end) total += distance(path[end - 1], path[end]);
  const Spacing spacing(total, total > 0 && nearly(path.front(), path.back(), total * 1e-5f), width, dash);
  if (!spacing.can_be_seen) return polyline(path, width, paint);
  const float body = spacing.body;

  std::vector<Vec2> points;
  const auto finish = [&] {
    if (points.empty()) return;
    straighten(points, width / 6);
    polyline(points, width, paint);
    points.clear();
  };
  // From the start of the present piece of the path to where the present dash's body starts.
  float start = spacing.start;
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
      start += spacing.period;
    }
    start -= span;
  }
  finish();
}

}  // namespace reprise
