#include <reprise/audio/module.hpp>

#include "audio/stream.hpp"

namespace reprise {

Sound record_sound(Game& game, double seconds) {
  if (!(seconds >= 0 && seconds <= 3600)) fail("A recording can't last {} seconds. Keep it from 0 to 3600.", seconds);
  const SoundOutput& output = game.service<SoundOutput>();
  output.open();
  Sound heard{.frames_per_second = SoundOutput::frames_per_second, .channels = 2};
  const double rate = game.options().steps_per_second;
  const auto samples_by = [&](i64 tick) {
    return 2 * std::llround(static_cast<double>(tick) / rate * detail::mix_rate);
  };
  const i64 ticks = std::llround(seconds * rate);
  heard.samples.resize(samples_by(ticks));
  for (i64 tick = 0; tick < ticks; ++tick) {
    game.step();
    output.mix(std::span(heard.samples).first(samples_by(tick + 1)).subspan(samples_by(tick)));
  }
  return heard;
}

Bytes wav_of(const Sound& sound) {
  Bytes file;
  file.reserve(44 + 2 * sound.samples.size());
  const auto tag = [&](std::string_view text) {
    for (const char letter : text) file.push_back(letter);
  };
  const auto number = [&](std::size_t value, int size) {
    for (int byte = 0; byte < size; ++byte) file.push_back(static_cast<u8>(value >> 8 * byte));
  };
  tag("RIFF");
  number(36 + 2 * sound.samples.size(), 4);
  tag("WAVEfmt ");
  number(16, 4);
  number(1, 2);
  number(sound.channels, 2);
  number(sound.frames_per_second, 4);
  number(2 * sound.frames_per_second * sound.channels, 4);
  number(2 * sound.channels, 2);
  number(16, 2);
  tag("data");
  number(2 * sound.samples.size(), 4);
  for (const float sample : sound.samples)
    number(static_cast<u16>(std::lround(detail::bounded(sample, -1, 1) * 32767)), 2);
  return file;
}

}  // namespace reprise
