// How far along a tween is, from its options alone.

#include <algorithm>

#include <reprise/action/tween.hpp>
#include <reprise/core/values.hpp>

#include "action/steps.hpp"

namespace reprise {
namespace detail {
namespace {

float paced(const TweenOptions& options, float t) {
  const auto& points = options.curve.points;
  if (points.size() < 2) return eased(options.ease, t);
  if (t >= 1) return points.back();
  const float along = std::max(0.f, t) * static_cast<float>(points.size() - 1);
  const int before = std::min(static_cast<int>(along), points.size() - 2);
  return lerp(points[before], points[before + 1], along - static_cast<float>(before));
}

}  // namespace

void check_seconds(std::string_view what, float seconds) {
  constexpr float longest = 1e6f;
  if (!(seconds >= 0 && seconds <= longest))
    fail("{} can't last {} seconds. Give from 0 to {}.", what, seconds, longest);
}

void check_options(const TweenOptions& options) {
  check_seconds("A tween", options.seconds);
  check_seconds("A tween's delay", options.delay_seconds);
  if (options.repeat < TweenOptions::forever) {
    fail("A tween can't repeat {} times. Give 0 or more, or TweenOptions::forever.", options.repeat);
  }
  const auto& points = options.curve.points;
  if (points.size() == 1 || !std::ranges::all_of(points, [](float point) { return std::isfinite(point); })) {
    fail("A tween's curve needs two or more points, all finite. Check its function from 0 to 1, both included.");
  }
}

TweenProgress progress_of(const TweenOptions& options, double steps, float dt) {
  steps -= whole_steps(options.delay_seconds, dt);
  if (steps < 0) return {};
  const double leg = whole_steps(options.seconds, dt), play = options.yoyo ? 2 * leg : leg;
  const double spare = steps - play * (options.repeat + 1.0);
  // A View adds up frames, which may fall a little short.
  if (!(play > 0) || (options.repeat != TweenOptions::forever && spare > -1e-3)) {
    return {true, true, paced(options, options.yoyo ? 0 : 1), std::max(0.0, spare)};
  }
  const double along = std::fmod(steps, play) / leg;
  return {true, false, paced(options, static_cast<float>(along > 1 ? 2 - along : along))};
}

}  // namespace detail

template const Type& type_of<Cue>();
template const Type& type_of<TweenOptions>();

}  // namespace reprise
