#pragma once

#include <reprise/audio/recipe.hpp>

namespace reprise::detail {

/// Plays one Tone.
class Oscillator {
 public:
  Oscillator() = default;
  Oscillator(const Tone& tone, u32 seed);

  [[nodiscard]] bool done() const { return at_ >= length_; }
  /// Adds its next frames to those in `out`.
  void add_to(float* out, int frames);

 private:
  /// Pitch, loudness and cutoff are worked out once in this many frames.
  static constexpr int stretch = 32;

  void steer();
  [[nodiscard]] float loudness_at(int frame) const;
  template <Wave Shape>
  void run(float* out, int frames);

  Tone tone_;
  /// Below 0 until it starts.
  int at_ = 0;
  int length_ = 0;
  u32 noise_ = 1;
  float phase_ = 0;
  float phase_step_ = 0;
  float loudness_ = 0;
  float loudness_step_ = 0;
  float shimmer_ = 0;
  // A two-pole low-pass filter, and a one-pole high-pass.
  float cutoff_ = 0;
  float band_ = 0;
  float low_ = 0;
  float floor_ = 0;
  float below_floor_ = 0;
};

}  // namespace reprise::detail
