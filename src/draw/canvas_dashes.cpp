#include <algorithm>

#include <reprise/draw/canvas.hpp>

namespace reprise {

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

  // From the start of the present piece of the path to where the next dash's body starts.
  float start = std::fmod(dash.offset * stretch + width / 2, period);
  if (start > 0) start -= period;
  for (std::size_t end = 1; end < path.size(); ++end) {
    const Vec2 from = path[end - 1], along = direction(path[end] - from);
    const float span = distance(from, path[end]);
    while (start < span) {
      if (start + body >= 0 && span > 0) {
        line(from + along * std::max(start, 0.f), from + along * std::min(start + body, span), width, paint);
      }
      if (start + body > span) break;
      start += period;
    }
    start -= span;
  }
}

}  // namespace reprise
