#pragma once

#include "look/sound/sound.hpp"

namespace metroidvania {

/// A pitch that glides as it dies away.
inline Tone glide(Wave wave, float from_hertz, float to_hertz, float seconds, float volume, float start_seconds = 0) {
  return {.wave = wave,
          .hertz = from_hertz,
          .end_hertz = to_hertz,
          .start_seconds = start_seconds,
          .seconds = seconds,
          .volume = volume,
          .decay_seconds = seconds / 2.5f,
          .cutoff_hertz = 5200};
}

/// Noise through a filter that sweeps.
inline Tone hiss(float from_hertz, float to_hertz, float seconds, float volume, float attack_seconds = 0.002f) {
  return {.wave = Wave::noise,
          .seconds = seconds,
          .volume = volume,
          .attack_seconds = attack_seconds,
          .decay_seconds = seconds / 2.5f,
          .cutoff_hertz = from_hertz,
          .end_cutoff_hertz = to_hertz,
          .floor_hertz = std::min(from_hertz, to_hertz) / 4};
}

inline Tone chime(float hertz, float seconds, float volume, float start_seconds = 0) {
  return glide(Wave::bell, hertz, 0, seconds, volume, start_seconds);
}

inline Tone swell(Wave wave, float from_hertz, float to_hertz, float seconds, float volume, float vibrato) {
  return {.wave = wave,
          .hertz = from_hertz,
          .end_hertz = to_hertz,
          .seconds = seconds,
          .volume = volume,
          .attack_seconds = seconds / 3,
          .cutoff_hertz = 3200,
          .vibrato = vibrato,
          .vibrato_hertz = 32};
}

}  // namespace metroidvania
