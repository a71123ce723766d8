#pragma once

#include <algorithm>
#include <complex>
#include <numbers>

#include <reprise/audio.hpp>
#include <reprise/content/sound_output.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

inline Sound sine(double hertz, double seconds, float volume = 0.5f, int rate = 48'000) {
  Sound sound{.frames_per_second = rate};
  for (int frame = 0; frame < seconds * rate; ++frame) {
    sound.samples.push_back(volume * static_cast<float>(std::sin(2 * std::numbers::pi * hertz * frame / rate)));
  }
  return sound;
}

/// One ear's samples.
struct Ear {
  std::vector<float> samples;

  [[nodiscard]] Ear part(double from_seconds, double to_seconds) const {
    return {{samples.begin() + std::lround(from_seconds * 48'000), samples.begin() + std::lround(to_seconds * 48'000)}};
  }
  [[nodiscard]] float peak() const {
    float most = 0;
    for (const float sample : samples) most = std::max(most, std::abs(sample));
    return most;
  }
  [[nodiscard]] double power() const {
    double sum = 0;
    for (const float sample : samples) sum += sample * sample;
    return sum / samples.size();
  }
  /// The height of the sine of this pitch that is in it.
  [[nodiscard]] double level(double hertz) const {
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hertz / 48'000);
    std::complex<double> sum;
    for (const float sample : samples) sum = sum * turn + double{sample};
    return 2 * std::abs(sum) / samples.size();
  }
  [[nodiscard]] double hertz() const {
    std::vector<double> rises;
    for (std::size_t at = 1; at < samples.size(); ++at) {
      if (samples[at - 1] < 0 && samples[at] >= 0)
        rises.push_back(at - samples[at] / double{samples[at] - samples[at - 1]});
    }
    return rises.size() < 2 ? 0 : 48'000.0 * (rises.size() - 1) / (rises.back() - rises.front());
  }
  /// The sharpest bend. A low tone has next to none, and a click has about its own height.
  [[nodiscard]] float click() const {
    float most = 0;
    for (std::size_t at = 2; at < samples.size(); ++at) {
      most = std::max(most, std::abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
    }
    return most;
  }
};

struct Stereo {
  Ear left;
  Ear right;
};

/// A game with its output open, and the looping tones "low" (200 Hz) and "high" (500 Hz), both 0.5 high.
struct Studio {
  explicit Studio(bool open = true, const GameOptions& options = {}) : game(options) {
    game.use(Audio{});
    assets().on_warning([this](const std::string& warning) { warnings.push_back(warning); });
    assets().provide("low", sine(200, 0.1));
    assets().provide("high", sine(500, 0.1));
    preferences_of(game).music_volume = 1;
    if (open) game.service<SoundOutput>().open();
  }

  Sounds& sounds() const { return game.service<Sounds>(); }
  Assets& assets() { return assets_of(game); }

  /// Measures a WAV file of the next stretch.
  Stereo hear(double seconds) {
    const Bytes file = wav_of(record_sound(game, seconds));
    Stereo heard;
    for (std::size_t at = 44; at < file.size(); at += 2) {
      (at % 4 == 0 ? heard.left : heard.right)
          .samples.push_back(static_cast<i16>(file[at] | file[at + 1] << 8) / 32767.f);
    }
    all.samples.insert(all.samples.end(), heard.left.samples.begin(), heard.left.samples.end());
    return heard;
  }
  /// A tenth of a second, once changes have taken effect.
  Stereo settled() {
    hear(0.15);
    return hear(0.1);
  }

  std::vector<std::string> warnings;
  /// All that the left ear has heard.
  Ear all;
  Game game;
};

}  // namespace reprise::test
