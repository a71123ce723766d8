#pragma once

// A track's value between its keys.

#include <array>
#include <cmath>
#include <limits>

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

/// Finds one moment in track after track. Those of a clip mostly have the same times, so the last answer is tried
/// first.
class KeyCursor {
 public:
  explicit KeyCursor(float seconds) : seconds_(seconds) {}

  [[nodiscard]] const KeySpan& span() const { return span_; }

  void seek(const std::vector<float>& times) {
    if (span_.from + 1 < times.size() && times[span_.from] == start_ && times[span_.from + 1] == end_) return;
    const std::size_t last = times.size() - 1;
    if (!(seconds_ >= times[0] && seconds_ < times[last])) {
      const std::size_t key = seconds_ >= times[last] ? last : 0;
      span_ = {key, key};
      start_ = end_ = std::numeric_limits<float>::quiet_NaN();
      series_ = {FourFloats{1, 0, 0, 0}};
      return;
    }
    std::size_t key = 0;
    for (std::size_t left = last; left > 1; left -= left / 2) key += times[key + left / 2] <= seconds_ ? left / 2 : 0;
    start_ = times[key];
    end_ = times[key + 1];
    span_ = {key, key + 1, (seconds_ - start_) / (end_ - start_), end_ - start_};
    series_[0] = FourFloats{1 - span_.share, span_.share, 0, 0};
    series_[1] = series_[0] * ratio(1);
    series_[2] = series_[1] * ratio(2);
  }

  /// Slerp, by the series of sin(t a) / sin(a) in cos(a) - 1. It needs no trigonometry, and is within 0.0001 radians.
  [[nodiscard]] FourFloats turn_between(FourFloats from, FourFloats to) const {
    const float along = dot_four(from, to);
    const float gap = std::abs(along) - 1;
    FourFloats rest = series_[2];
    if (gap < -0.02f) {
      // The last term is scaled up, to stand for all that would follow it.
      const FourFloats far = 1.f + ratio(6) * gap * (1.f + ratio(7) * gap * (1.f + ratio(8) * (gap * 1.853f)));
      rest *= 1.f + ratio(3) * gap * (1.f + ratio(4) * gap * (1.f + ratio(5) * gap * far));
    }
    const FourFloats shares = (series_[0] + series_[1] * gap) + rest * (gap * gap);
    return from * shares[0] + to * std::copysign(1.f, along) * shares[1];
  }

 private:
  /// Of the series' nth coefficient to the one before.
  [[nodiscard]] FourFloats ratio(float n) const { return (series_[0] * series_[0] - n * n) * (1 / (n * (2 * n + 1))); }

  float seconds_;
  KeySpan span_;
  /// The times of the span's keys. Beyond a track's ends, they equal nothing.
  float start_ = std::numeric_limits<float>::quiet_NaN();
  float end_ = std::numeric_limits<float>::quiet_NaN();
  /// The first three coefficients, for the key before and the key after.
  std::array<FourFloats, 3> series_{};
};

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

inline FourFloats rotation_at(const ClipTrack& track, const KeyCursor& cursor) {
  const KeySpan& span = cursor.span();
  const auto load = [&](std::size_t at) { return load_four(track.values.data() + 4 * at); };
  if (track.interpolation == ClipTrack::Interpolation::linear) {
    return cursor.turn_between(load(span.from), load(span.to));
  }
  if (track.interpolation == ClipTrack::Interpolation::step) return load(span.from);
  const FourFloats curved = cubic_at(span, load);
  const float size = std::sqrt(dot_four(curved, curved));
  return size > 1e-6f ? curved / size : load(3 * span.from + 1);
}

}  // namespace reprise::detail
