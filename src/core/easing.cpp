#include <reprise/core/easing.hpp>
#include <reprise/core/scalar.hpp>

namespace reprise {
namespace {

/// Parabolas under one gravity, each hop half as long as the one before.
float dropped_ball(float t) {
  const float time = t * 2.75f;
  if (time < 1) return time * time;
  float start = 1, hop = 1;
  for (; hop > 0.25f && time >= start + hop; hop /= 2) start += hop;
  return 1 - (time - start) * (start + hop - time);
}

float eased_in(Ease ease, float t) {
  constexpr float tenth_overshoot = 1.70158f;
  switch (ease) {
    case Ease::quad_in:
      return t * t;
    case Ease::cubic_in:
      return t * t * t;
    case Ease::quart_in:
      return t * t * t * t;
    case Ease::sine_in:
      return 1 - cos(t * pi / 2);
    case Ease::expo_in:
      return (pow(1024.f, t) - 1) / 1023;
    case Ease::circ_in:
      return 1 - std::sqrt(1 - t * t);
    case Ease::back_in:
      return t * t * (t + tenth_overshoot * (t - 1));
    case Ease::elastic_in:
      return eased_in(Ease::expo_in, t) * cos((1 - t) * tau / 0.3f);
    default:
      return 1 - dropped_ball(1 - t);
  }
}

}  // namespace

float eased(Ease ease, float t) {
  if (t <= 0 || t >= 1 || ease == Ease::linear) return clamp01(t);
  if (ease == Ease::smooth) return smoothstep(0, 1, t);
  // Between those two, the curves come in threes.
  const int form = (static_cast<int>(ease) - 1) % 3;
  const auto in = static_cast<Ease>(static_cast<int>(ease) - form);
  if (form == 0) return eased_in(in, t);
  if (form == 1) return 1 - eased_in(in, 1 - t);
  return t < 0.5f ? eased_in(in, 2 * t) / 2 : 1 - eased_in(in, 2 - 2 * t) / 2;
}

}  // namespace reprise
