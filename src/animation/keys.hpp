#pragma once

// A track's value between its keys.

#include <algorithm>
#include <cmath>

#include <reprise/content/model.hpp>

#include "animation/four.hpp"

namespace reprise::detail {

/// `share` of the way from one key to the next. Beyond a track's ends, both are the same key.
struct KeySpan {
  std::size_t from = 0;
  std::size_t to = 0;
  float share = 0;
  float seconds = 0;
};

/// A clip's tracks mostly have the same times, so `guess` holds the last one's key, and is tried first.
inline KeySpan span_at(const std::vector<float>& times, float seconds, std::size_t& guess) {
  const std::size_t last = times.size() - 1;
  if (!(guess < last && times[guess] <= seconds && seconds < times[guess + 1])) {
    if (!(seconds >= times[0])) return {};
    if (!(seconds < times[last])) return {last, last};
    guess = 0;
    for (std::size_t left = last; left > 1; left -= left / 2) {
      guess += times[guess + left / 2] <= seconds ? left / 2 : 0;
    }
  }
  const float length = times[guess + 1] - times[guess];
  return {guess, guess + 1, (seconds - times[guess]) / length, length};
}

/// `load(n)` gives the track's nth value or tangent.
template <class Load>
auto cubic_at(const KeySpan& span, Load load) {
  const float t = span.share, left = 1 - t;
  const auto from = load(3 * span.from + 1);
  return from + (load(3 * span.to + 1) - from) * (t * t * (3 - 2 * t)) +
         (load(3 * span.from + 2) * left - load(3 * span.to) * t) * (span.seconds * t * left);
}

template <class Load>
auto value_at(ClipTrack::Interpolation interpolation, const KeySpan& span, Load load) {
  if (interpolation == ClipTrack::Interpolation::cubic) return cubic_at(span, load);
  const auto from = load(span.from);
  return interpolation == ClipTrack::Interpolation::step ? from : from + (load(span.to) - from) * span.share;
}

/// Slerp, by the series of sin(t a) / sin(a) in cos(a) - 1. It needs no trigonometry, and is within 0.0001 radians.
inline FourFloats turn_between(FourFloats from, FourFloats to, float share) {
  const float along = dot_four(from, to);
  const float gap = std::abs(along) - 1;
  const FourFloats shares{1 - share, share, 0, 0};
  const FourFloats squares = shares * shares;
  const auto term = [&](float n, float tail = 1) { return (squares - n * n) * (gap * (tail / (n * (2 * n + 1)))); };
  FourFloats series = term(2);
  if (gap < -0.02f) {
    // The last term is scaled up, to stand for all that would follow it.
    const FourFloats far = 1.f + term(6) * (1.f + term(7) * (1.f + term(8, 1.853f)));
    series *= 1.f + term(3) * (1.f + term(4) * (1.f + term(5) * far));
  }
  series = shares * (1.f + term(1) * (1.f + series));
  return from * series[0] + to * std::copysign(series[1], along);
}

inline FourFloats rotation_at(const ClipTrack& track, const KeySpan& span) {
  const auto load = [&](std::size_t at) { return load_four(track.values.data() + 4 * at); };
  if (track.interpolation == ClipTrack::Interpolation::linear) {
    return turn_between(load(span.from), load(span.to), span.share);
  }
  if (track.interpolation == ClipTrack::Interpolation::step) return load(span.from);
  const FourFloats curved = cubic_at(span, load);
  const float size = std::sqrt(dot_four(curved, curved));
  return size > 1e-6f ? curved / size : load(3 * span.from + 1);
}

}  // namespace reprise::detail
