#include "audio/instruments.hpp"

#include <algorithm>

namespace reprise::detail {

std::array<Tone, 2> tones_of(Instrument instrument, float hertz, float held_seconds) {
  const float held = std::min(held_seconds, 600.f);
  const Tone none{.seconds = 0};
  const auto doubled = [&](const Tone& tone, Wave wave, float ratio, float volume) {
    Tone second = tone;
    second.wave = wave;
    second.hertz *= ratio;
    second.volume = volume;
    return std::array{tone, second};
  };
  switch (instrument) {
    case Instrument::lead:
      return doubled({.wave = Wave::square,
                      .hertz = hertz,
                      .seconds = held + 0.02f,
                      .volume = 0.07f,
                      .attack_seconds = 0.006f,
                      .decay_seconds = 1.6f,
                      .release_seconds = 0.05f,
                      .cutoff_hertz = 4800,
                      .end_cutoff_hertz = 2600,
                      .sweep_seconds = 0.2f,
                      .vibrato = 0.004f},
                     Wave::saw, 1.004f, 0.045f);
    case Instrument::flute:
      return doubled({.wave = Wave::triangle,
                      .hertz = hertz,
                      .seconds = held + 0.06f,
                      .volume = 0.13f,
                      .attack_seconds = 0.035f,
                      .decay_seconds = 2.5f,
                      .release_seconds = 0.12f,
                      .cutoff_hertz = 3500,
                      .vibrato = 0.004f,
                      .vibrato_hertz = 5},
                     Wave::sine, 2, 0.025f);
    case Instrument::pluck:
      return {Tone{.wave = Wave::saw,
                   .hertz = hertz,
                   .seconds = std::min(held + 0.25f, 1.f),
                   .volume = 0.11f,
                   .decay_seconds = 0.2f,
                   .release_seconds = 0.15f,
                   .cutoff_hertz = 9 * hertz,
                   .end_cutoff_hertz = 1.6f * hertz,
                   .sweep_seconds = 0.16f},
              none};
    case Instrument::bell:
      return {Tone{.wave = Wave::bell,
                   .hertz = hertz,
                   .seconds = 1.5f,
                   .volume = 0.11f,
                   .decay_seconds = 0.42f,
                   .release_seconds = 0.4f},
              none};
    case Instrument::keys:
      return doubled({.wave = Wave::bell,
                      .hertz = hertz,
                      .seconds = held + 0.15f,
                      .volume = 0.04f,
                      .attack_seconds = 0.005f,
                      .decay_seconds = 1.3f,
                      .release_seconds = 0.2f,
                      .cutoff_hertz = 1900},
                     Wave::sine, 1.003f, 0.022f);
    case Instrument::pad:
      return doubled({.wave = Wave::saw,
                      .hertz = hertz * 0.997f,
                      .seconds = held + 0.45f,
                      .volume = 0.026f,
                      .attack_seconds = 0.35f,
                      .release_seconds = 0.6f,
                      .cutoff_hertz = 700,
                      .end_cutoff_hertz = 1400},
                     Wave::saw, 1.006f, 0.022f);
    case Instrument::bass:
      return doubled({.wave = Wave::saw,
                      .hertz = hertz,
                      .seconds = held,
                      .volume = 0.13f,
                      .attack_seconds = 0.004f,
                      .decay_seconds = 0.7f,
                      .release_seconds = 0.03f,
                      .cutoff_hertz = 1700,
                      .end_cutoff_hertz = 420,
                      .sweep_seconds = 0.13f},
                     Wave::sine, 2, 0.02f);
    case Instrument::sub:
      return doubled({.wave = Wave::triangle,
                      .hertz = hertz,
                      .seconds = held,
                      .volume = 0.16f,
                      .attack_seconds = 0.01f,
                      .decay_seconds = 1.4f,
                      .release_seconds = 0.07f},
                     Wave::sine, 2, 0.045f);
    case Instrument::kick:
      return {
          Tone{.hertz = 170,
               .end_hertz = 50,
               .glide_seconds = 0.055f,
               .seconds = 0.26f,
               .volume = 0.32f,
               .decay_seconds = 0.09f,
               .release_seconds = 0.08f},
          Tone{.wave = Wave::noise, .seconds = 0.03f, .volume = 0.08f, .decay_seconds = 0.006f, .cutoff_hertz = 3500}};
    case Instrument::snare:
      return {Tone{.wave = Wave::noise,
                   .seconds = 0.22f,
                   .volume = 0.26f,
                   .decay_seconds = 0.055f,
                   .release_seconds = 0.06f,
                   .cutoff_hertz = 7000,
                   .floor_hertz = 900},
              Tone{.wave = Wave::triangle,
                   .hertz = 250,
                   .end_hertz = 175,
                   .glide_seconds = 0.03f,
                   .seconds = 0.14f,
                   .volume = 0.16f,
                   .decay_seconds = 0.035f}};
    case Instrument::hat:
      return {Tone{.wave = Wave::noise,
                   .seconds = 0.08f,
                   .volume = 0.19f,
                   .attack_seconds = 0.001f,
                   .decay_seconds = 0.017f,
                   .cutoff_hertz = 13'000,
                   .floor_hertz = 9000},
              none};
    case Instrument::cymbal:
      return {Tone{.wave = Wave::noise,
                   .seconds = 1.5f,
                   .volume = 0.1f,
                   .decay_seconds = 0.4f,
                   .release_seconds = 0.5f,
                   .cutoff_hertz = 12'000,
                   .end_cutoff_hertz = 6000,
                   .floor_hertz = 5000},
              none};
  }
  return {none, none};
}

}  // namespace reprise::detail
