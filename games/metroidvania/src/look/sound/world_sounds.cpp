#include "look/paint.hpp"
#include "look/sound/tones.hpp"

namespace metroidvania {
namespace {

/// An ambience's length. Its hums fit a whole number of cycles into it, so that it loops without a click.
constexpr float ambience_seconds = 8;

std::vector<Tone> arpeggio(std::initializer_list<float> notes, float gap_seconds, float ring_seconds, float volume) {
  std::vector<Tone> tones;
  for (const float hertz : notes) tones.push_back(chime(hertz, ring_seconds, volume, gap_seconds * tones.size()));
  return tones;
}

Tone bed(Wave wave, float hertz, float cutoff_hertz, float volume) {
  return {.wave = wave,
          .hertz = hertz,
          .seconds = ambience_seconds,
          .volume = volume,
          .attack_seconds = 0.001f,
          .release_seconds = 0.001f,
          .cutoff_hertz = cutoff_hertz,
          .floor_hertz = wave == Wave::noise ? cutoff_hertz / 6 : 0};
}

Tone gust(float start_seconds, float seconds, float from_hertz, float to_hertz, float volume) {
  Tone tone = hiss(from_hertz, to_hertz, seconds, volume, seconds / 2);
  tone.start_seconds = start_seconds;
  tone.decay_seconds = 0;
  tone.release_seconds = seconds / 2;
  return tone;
}

std::vector<Tone> rain() {
  std::vector<Tone> tones{bed(Wave::noise, 440, 5200, 0.07f), bed(Wave::noise, 440, 420, 0.09f),
                          gust(0.5f, 4, 900, 2400, 0.06f), gust(4.4f, 3.4f, 220, 90, 0.2f)};
  for (int drop = 0; drop < 48; ++drop) {
    const float hertz = 1700 + 2600 * white_noise(drop, 1);
    tones.push_back(glide(Wave::sine, hertz, hertz * 0.7f, 0.025f, 0.01f + 0.025f * white_noise(drop, 2),
                          (ambience_seconds - 0.1f) * white_noise(drop, 3)));
  }
  return tones;
}

std::vector<Tone> drips() {
  std::vector<Tone> tones{bed(Wave::noise, 440, 300, 0.1f), bed(Wave::sine, 49, 0, 0.025f),
                          gust(2, 5, 500, 900, 0.035f)};
  for (int drip = 0; drip < 11; ++drip) {
    const float hertz = 520 + 900 * white_noise(drip, 4), start = 0.64f * drip + 0.5f * white_noise(drip, 5);
    for (int echo = 0; echo < 3; ++echo)
      tones.push_back(
          glide(Wave::sine, hertz, hertz * 2.1f, 0.07f, 0.11f / (1 + 3 * echo * echo), start + 0.23f * echo));
  }
  return tones;
}

std::vector<Tone> hum() {
  std::vector<Tone> tones{bed(Wave::saw, 46.25f, 260, 0.05f), bed(Wave::sine, 92.5f, 0, 0.03f),
                          bed(Wave::sine, 92.875f, 0, 0.025f), gust(1, 3, 5000, 1400, 0.02f),
                          swell(Wave::sine, 1480, 1110, 1.6f, 0.006f, 0.01f)};
  float start = 4.5f;
  for (const float length : {0.06f, 0.18f, 0.18f, 0.06f, 0.18f, 0.06f, 0.06f}) {
    tones.push_back({.hertz = 740, .start_seconds = start, .seconds = length, .volume = 0.012f});
    start += length + 0.09f;
  }
  return tones;
}

}  // namespace

void provide_world_sounds(Assets& assets) {
  using enum Wave;
  const auto add = [&](std::string_view name, std::vector<Tone> tones) {
    assets.provide(name, SoundRecipe{.tones = std::move(tones), .pitch_variation = 0});
  };
  add("rain", rain());
  add("drips", drips());
  add("hum", hum());

  add("clink", arpeggio({1976, 2637}, 0.035f, 0.12f, 0.06f));
  add("purse", arpeggio({1568, 1976, 2637, 2349, 3136}, 0.045f, 0.2f, 0.09f));
  add("spill", arpeggio({1976, 1661, 1397, 1047, 831}, 0.07f, 0.2f, 0.07f));
  add("find", arpeggio({784, 1175, 1568}, 0.07f, 0.6f, 0.14f));
  add("upgrade", arpeggio({440, 587, 740, 880, 1175}, 0.08f, 0.9f, 0.14f));
  add("delivered", arpeggio({587, 880, 784, 1175, 1480}, 0.13f, 1, 0.13f));
  add("noted", arpeggio({880, 1319}, 0.1f, 0.4f, 0.09f));
  add("secret", arpeggio({1245, 1397, 1760, 1865, 2489}, 0.09f, 0.8f, 0.08f));
  add("beacon", {swell(sine, 294, 587, 0.7f, 0.09f, 0), chime(2349, 0.9f, 0.05f, 0.4f)});
  add("stored", {glide(sine, 1175, 0, 0.05f, 0.025f, 0.5f), glide(sine, 1760, 0, 0.08f, 0.025f, 0.57f)});
  add("incoming", {hiss(6000, 1800, 0.22f, 0.1f), glide(square, 1319, 0, 0.05f, 0.05f, 0.2f),
                   glide(square, 1760, 0, 0.09f, 0.05f, 0.28f)});
  std::vector<Tone> awakening = arpeggio({294, 440, 587, 659, 880, 1175, 1480}, 0.11f, 1.6f, 0.12f);
  awakening.insert(awakening.end(), {swell(saw, 73, 147, 0.8f, 0.1f, 0.01f), hiss(800, 9000, 0.8f, 0.12f, 0.5f)});
  add("awakening", std::move(awakening));

  add("lever", {glide(square, 260, 140, 0.05f, 0.14f), glide(sine, 150, 60, 0.18f, 0.36f, 0.16f),
                chime(440, 0.25f, 0.12f, 0.16f)});
  add("winch",
      {swell(saw, 62, 98, 0.6f, 0.14f, 0.2f), hiss(700, 1800, 0.6f, 0.16f, 0.05f), chime(196, 0.3f, 0.14f, 0.55f)});
  add("crumble", {hiss(2600, 200, 0.7f, 0.42f), glide(sine, 100, 36, 0.3f, 0.42f),
                  glide(triangle, 210, 90, 0.06f, 0.2f, 0.2f), glide(triangle, 170, 80, 0.06f, 0.16f, 0.33f)});
  add("fizzle", {swell(saw, 240, 180, 0.12f, 0.035f, 0.3f), hiss(7000, 4000, 0.1f, 0.04f)});
  add("spring", {swell(triangle, 140, 520, 0.28f, 0.24f, 0.12f)});
}

}  // namespace metroidvania
