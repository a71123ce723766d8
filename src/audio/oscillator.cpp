#include "audio/oscillator.hpp"

#include <algorithm>

#include <reprise/core/error.hpp>

#include "audio/stream.hpp"

namespace reprise {
namespace detail {
namespace {

float fraction(float x) { return x - static_cast<float>(static_cast<int>(x)); }

/// For a phase from 0 to 1. It starts at 0 and rises.
float triangle_at(float phase) { return 1 - 4 * std::abs(fraction(phase + 0.25f) - 0.5f); }

float sine_at(float phase) {
  const float x = triangle_at(phase);
  const float square = x * x;
  return x * (1.570791f + square * (-0.645893f + square * (0.079434f - square * 0.004333f)));
}

/// Its jump is rounded over two samples, or the harmonics past half the sample rate would fold back out of tune.
float saw_at(float phase, float step) {
  const float after = std::max(0.f, 1 - phase / step);
  const float before = std::max(0.f, 1 - (1 - phase) / step);
  return 2 * phase - 1 + after * after - before * before;
}

float glided(float from, float to, float progress) {
  if (to <= 0 || from <= 0) return from;
  return progress >= 1 ? to : from * pow(to / from, progress);
}

}  // namespace

Oscillator::Oscillator(const Tone& tone, u32 seed)
    : tone_(tone),
      at_(-static_cast<int>(tone.start_seconds * mix_rate)),
      length_(static_cast<int>(tone.seconds * mix_rate) / stretch * stretch),
      noise_(seed * 2654435761U | 1),
      floor_(1 - exp(-tau * tone.floor_hertz / mix_rate)) {}

float Oscillator::loudness_at(int frame) const {
  constexpr float shortest_seconds = stretch / mix_rate;
  const float now = frame / mix_rate;
  // Stopping short of zero keeps slow, subnormal numbers out of the mix.
  const float decay = tone_.decay_seconds > 0 ? exp(-std::min(now / tone_.decay_seconds, 20.f)) : 1;
  return tone_.volume * decay * smoothstep(0, std::max(tone_.attack_seconds, shortest_seconds), now) *
         smoothstep(0, std::max(tone_.release_seconds, shortest_seconds), (length_ - frame) / mix_rate);
}

void Oscillator::steer() {
  const float now = at_ / mix_rate;
  const auto progress = [&](float seconds) { return now / (seconds > 0 ? seconds : tone_.seconds); };
  const float waver = 1 + tone_.vibrato * sine_at(fraction(now * tone_.vibrato_hertz));
  const float hertz = glided(tone_.hertz, tone_.end_hertz, progress(tone_.glide_seconds)) * waver;
  phase_step_ = bounded(hertz, 1, 20'000) / mix_rate;
  loudness_step_ = (loudness_at(at_ + stretch) - loudness_) / stretch;
  if (tone_.wave == Wave::bell) shimmer_ = 0.03f + 0.2f / (1 + 14 * now);
  if (tone_.cutoff_hertz > 0) {
    const float cutoff = glided(tone_.cutoff_hertz, tone_.end_cutoff_hertz, progress(tone_.sweep_seconds));
    cutoff_ = tan(pi * bounded(cutoff, 10, 20'000) / mix_rate);
  }
}

template <Wave Shape>
void Oscillator::run(float* out, int frames) {
  float wave[stretch];
  for (int frame = 0; frame < frames; ++frame) {
    const float phase = fraction(phase_ + frame * phase_step_);
    if constexpr (Shape == Wave::sine) wave[frame] = sine_at(phase);
    if constexpr (Shape == Wave::triangle) wave[frame] = triangle_at(phase);
    if constexpr (Shape == Wave::saw) wave[frame] = saw_at(phase, phase_step_);
    if constexpr (Shape == Wave::square) {
      wave[frame] = saw_at(fraction(phase + 0.5f), phase_step_) - saw_at(phase, phase_step_);
    }
    if constexpr (Shape == Wave::bell) wave[frame] = sine_at(1 + phase + shimmer_ * sine_at(3 * phase));
    if constexpr (Shape == Wave::noise) {
      noise_ = noise_ * 1664525 + 1013904223;
      wave[frame] = static_cast<float>(static_cast<i32>(noise_)) * 0x1p-31f;
    }
  }
  phase_ = fraction(phase_ + frames * phase_step_);

  if (cutoff_ > 0) {
    constexpr float damping = 1.1f;
    const float scale = 1 / (1 + cutoff_ * (cutoff_ + damping));
    for (int frame = 0; frame < frames; ++frame) {
      const float band = scale * (band_ + cutoff_ * (wave[frame] - low_));
      wave[frame] = low_ + cutoff_ * band;
      band_ = 2 * band - band_;
      low_ = 2 * wave[frame] - low_;
    }
  }
  if (floor_ > 0) {
    for (int frame = 0; frame < frames; ++frame) {
      const float above = wave[frame] - below_floor_;
      below_floor_ += floor_ * above;
      wave[frame] = above * (1 - floor_ / 2);
    }
  }
  const float loudness = loudness_, step = loudness_step_;
  for (int frame = 0; frame < frames; ++frame) out[frame] += wave[frame] * (loudness + frame * step);
  loudness_ += frames * step;
}

void Oscillator::add_to(float* out, int frames) {
  int filled = std::clamp(-at_, 0, frames);
  at_ += filled;
  while (filled < frames && !done()) {
    if (at_ % stretch == 0) steer();
    const int count = std::min(frames - filled, stretch - at_ % stretch);
    switch (tone_.wave) {
      case Wave::sine:
        run<Wave::sine>(out + filled, count);
        break;
      case Wave::triangle:
        run<Wave::triangle>(out + filled, count);
        break;
      case Wave::square:
        run<Wave::square>(out + filled, count);
        break;
      case Wave::saw:
        run<Wave::saw>(out + filled, count);
        break;
      case Wave::bell:
        run<Wave::bell>(out + filled, count);
        break;
      case Wave::noise:
        run<Wave::noise>(out + filled, count);
        break;
    }
    filled += count;
    at_ += count;
  }
}

}  // namespace detail

Sound synthesize(const SoundRecipe& recipe) {
  if (recipe.tones.size() > SoundRecipe::most_tones) {
    fail("The recipe has {} tones. Keep to {}.", recipe.tones.size(), SoundRecipe::most_tones);
  }
  Sound sound{.frames_per_second = SoundOutput::frames_per_second};
  u32 number = 0;
  for (const Tone& tone : recipe.tones) {
    ++number;
    for (const float value :
         {tone.hertz, tone.end_hertz, tone.glide_seconds, tone.start_seconds, tone.seconds, tone.volume,
          tone.attack_seconds, tone.decay_seconds, tone.release_seconds, tone.cutoff_hertz, tone.end_cutoff_hertz,
          tone.sweep_seconds, tone.floor_hertz, tone.vibrato, tone.vibrato_hertz}) {
      if (!(value >= 0 && value <= 24'000))
        fail("Tone {} has the number {}. Keep each from 0 to 24000.", number, value);
    }
    const float end = tone.start_seconds + tone.seconds;
    if (end > SoundRecipe::longest_seconds) {
      fail("Tone {} ends after {} seconds. Keep within {}.", number, end, SoundRecipe::longest_seconds);
    }
    const int frames = static_cast<int>(end * detail::mix_rate) + 1;
    if (std::ssize(sound.samples) < frames) sound.samples.resize(frames);
    detail::Oscillator(tone, number).add_to(sound.samples.data(), frames);
  }
  return sound;
}

}  // namespace reprise
