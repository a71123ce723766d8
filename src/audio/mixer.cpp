#include "audio/mixer.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace reprise::detail {
namespace {

static_assert(std::atomic<float>::is_always_lock_free && std::atomic<Voice::Phase>::is_always_lock_free);

using Four [[gnu::vector_size(16)]] = float;
using FourWholes [[gnu::vector_size(16)]] = u32;
using FourSigned [[gnu::vector_size(16)]] = i32;

constexpr int fraction_bits = 20;
constexpr u32 whole_frame = 1U << fraction_bits;

Four four_at(const float* from) {
  Four four;
  std::memcpy(&four, from, sizeof four);
  return four;
}

void add_four(float* to, Four four) {
  four += four_at(to);
  std::memcpy(to, &four, sizeof four);
}

/// Four frames of output, each on a Catmull-Rom curve through four of the source.
[[gnu::always_inline]] inline Four interpolate(const float* source, u32 at, u32 step, Four t) {
  const Four first = four_at(source + (at >> fraction_bits));
  const Four second = four_at(source + ((at + step) >> fraction_bits));
  const Four third = four_at(source + ((at + 2 * step) >> fraction_bits));
  const Four fourth = four_at(source + ((at + 3 * step) >> fraction_bits));
  const Four low = __builtin_shufflevector(first, second, 0, 4, 1, 5);
  const Four high = __builtin_shufflevector(first, second, 2, 6, 3, 7);
  const Four later_low = __builtin_shufflevector(third, fourth, 0, 4, 1, 5);
  const Four later_high = __builtin_shufflevector(third, fourth, 2, 6, 3, 7);
  const Four a = __builtin_shufflevector(low, later_low, 0, 1, 4, 5);
  const Four b = __builtin_shufflevector(low, later_low, 2, 3, 6, 7);
  const Four c = __builtin_shufflevector(high, later_high, 0, 1, 4, 5);
  const Four d = __builtin_shufflevector(high, later_high, 2, 3, 6, 7);
  const Four cubic = 3 * (b - c) + d - a;
  return b + 0.5f * t * (c - a + t * (a + c - b - b - cubic + t * cubic));
}

/// Adds a block, with gains that slide from `from` to `to`.
template <bool Stereo>
void add_resampled(const float* left, const float* right, u32 at, u32 step, Ears from, Ears to, float* left_sum,
                   float* right_sum) {
  const float left_step = (to.left - from.left) / block_frames, right_step = (to.right - from.right) / block_frames;
  Four left_gain = from.left + left_step * Four{0, 1, 2, 3};
  Four right_gain = from.right + right_step * Four{0, 1, 2, 3};
  FourWholes places = at + step * FourWholes{0, 1, 2, 3};
  for (int frame = 0; frame < block_frames; frame += 4) {
    const Four t =
        __builtin_convertvector(std::bit_cast<FourSigned>(places & (whole_frame - 1)), Four) * (1.f / whole_frame);
    const Four sample = interpolate(left, at, step, t);
    add_four(left_sum + frame, sample * left_gain);
    add_four(right_sum + frame, (Stereo ? interpolate(right, at, step, t) : sample) * right_gain);
    left_gain += 4 * left_step;
    right_gain += 4 * right_step;
    at += 4 * step;
    places += 4 * step;
  }
}

/// Closes most of the gap in 30 ms, which also hides the steps of a value that is set once a frame.
float smoothed(float value, float target) {
  return std::abs(target - value) < 1e-5f ? target : lerp(value, target, 0.2f);
}

}  // namespace

bool Mixer::add_voice(Voice& voice) {
  constexpr auto relaxed = std::memory_order_relaxed;
  Voice::Progress& now = voice.progress;
  const float fade_out_seconds = voice.fade_out_seconds.load(relaxed);
  if (fade_out_seconds > 0 && !now.begun) return false;
  if (now.delay_blocks > 0) {
    --now.delay_blocks;
    return true;
  }

  const float bus_gain = bus_gains[static_cast<int>(voice.bus)].load(relaxed);
  const Ears target{voice.left.load(relaxed) * bus_gain, voice.right.load(relaxed) * bus_gain};
  if (!now.begun) {
    now.begun = true;
    now.smoothed = target;
    now.pitch = voice.pitch.load(relaxed);
    now.fade = now.fade_in_seconds > 0 ? 0 : 1;
    if (now.fade == 1) now.gains = target;
  }
  now.smoothed = {smoothed(now.smoothed.left, target.left), smoothed(now.smoothed.right, target.right)};
  now.pitch = smoothed(now.pitch, voice.pitch.load(relaxed));
  if (fade_out_seconds > 0) {
    now.fade = approach(now.fade, 0, block_seconds / fade_out_seconds);
  } else if (now.fade < 1) {
    now.fade = approach(now.fade, 1, block_seconds / now.fade_in_seconds);
  }
  // A quarter of a sine keeps the power of a crossfade even.
  const float fade = now.fade < 1 ? sin(now.fade * pi / 2) : 1;
  const Ears gains{now.smoothed.left * fade, now.smoothed.right * fade};

  Stream& stream = *voice.stream;
  const float speed = std::min<float>(now.pitch * stream.frames_per_second / mix_rate, longest_step);
  const auto step = static_cast<u32>(speed * whole_frame);
  const u32 end = now.fraction + block_frames * step;
  const int needed = static_cast<int>(end >> fraction_bits);
  const int got = stream.read(source_[0] + 4, source_[1] + 4, needed);
  for (int channel = 0; channel < (stream.is_stereo ? 2 : 1); ++channel) {
    std::memcpy(source_[channel], now.recent[channel], sizeof now.recent[channel]);
    std::fill(source_[channel] + 4 + got, source_[channel] + 4 + needed, 0.f);
    std::memcpy(now.recent[channel], source_[channel] + needed, sizeof now.recent[channel]);
  }
  if (gains.left + gains.right + now.gains.left + now.gains.right != 0) {
    (stream.is_stereo ? add_resampled<true> : add_resampled<false>)(source_[0], source_[1], now.fraction, step,
                                                                    now.gains, gains, sum_[0], sum_[1]);
  }
  now.fraction = end % whole_frame;
  now.gains = gains;
  return now.fade > 0 && (got > 0 || needed == 0);
}

void Mixer::limit() {
  constexpr float ceiling = 0.97f;
  constexpr float release_seconds = 0.25f;
  // Positive floats are ordered as their bits are, with NaN on top.
  i32 peak_bits = 0;
  for (const auto& channel : sum_) {
    for (const float sample : channel) peak_bits = std::max(peak_bits, std::bit_cast<i32>(std::abs(sample)));
  }
  const auto peak = std::bit_cast<float>(peak_bits);
  if (!std::isfinite(peak)) std::memset(sum_, 0, sizeof sum_);
  const float room = std::isfinite(peak) && peak > ceiling ? ceiling / peak : 1;

  // Both ends of the slide leave room for the held block's peak.
  const float from = limiter_gain_;
  limiter_gain_ = std::min({room, held_room_, from + block_seconds / release_seconds * (1.01f - from)});
  const float step = (limiter_gain_ - from) / block_frames;
  for (int frame = 0; frame < block_frames; ++frame) {
    ready_[2 * frame] = clamp(held_[0][frame] * (from + frame * step), -1, 1);
    ready_[2 * frame + 1] = clamp(held_[1][frame] * (from + frame * step), -1, 1);
  }
  std::memcpy(held_, sum_, sizeof held_);
  held_room_ = room;
}

void Mixer::mix_block() {
  std::memset(sum_, 0, sizeof sum_);
  for (Voice& voice : voices) {
    Voice::Phase phase = voice.phase.load(std::memory_order_acquire);
    if (phase == Voice::Phase::idle) continue;
    if (phase == Voice::Phase::waiting && !voice.phase.compare_exchange_strong(phase, Voice::Phase::playing)) continue;
    if (!add_voice(voice)) voice.phase.store(Voice::Phase::idle, std::memory_order_release);
  }
  limit();
}

void Mixer::mix(std::span<float> out) {
  while (!out.empty()) {
    if (taken_ == ready_.size()) {
      mix_block();
      taken_ = 0;
    }
    const std::size_t count = std::min(out.size(), ready_.size() - taken_);
    std::copy_n(&ready_[taken_], count, out.data());
    taken_ += count;
    out = out.subspan(count);
  }
}

}  // namespace reprise::detail
