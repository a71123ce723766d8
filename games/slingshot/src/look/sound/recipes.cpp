#include "look/sound/sound.hpp"

namespace slingshot {
namespace {

Tone note(Wave wave, Vec2 hertz, float seconds, float volume, float start_seconds = 0, float vibrato = 0) {
  return {.wave = wave,
          .hertz = hertz.x,
          .end_hertz = hertz.y,
          .start_seconds = start_seconds,
          .seconds = seconds,
          .volume = volume,
          .decay_seconds = seconds / 2.5f,
          .cutoff_hertz = wave == Wave::saw ? 2800.f : 0,
          .vibrato = vibrato,
          .vibrato_hertz = 30};
}

Tone hiss(Vec2 cutoff_hertz, float seconds, float volume, float start_seconds = 0) {
  Tone tone = note(Wave::noise, {440, 440}, seconds, volume, start_seconds);
  tone.cutoff_hertz = cutoff_hertz.x;
  tone.end_cutoff_hertz = cutoff_hertz.y;
  return tone;
}

/// One wave that breaks and draws back.
Tone breaker(float start_seconds, float seconds, float volume) {
  Tone tone = hiss({1500, 350}, seconds, volume, start_seconds);
  tone.decay_seconds = 0;
  tone.attack_seconds = 0.35f * seconds;
  tone.release_seconds = 0.6f * seconds;
  return tone;
}

}  // namespace

void provide_effects(Assets& assets) {
  const std::initializer_list<std::pair<const char*, std::vector<Tone>>> effects{
      {"creak", {note(Wave::saw, {95, 130}, 0.07f, 0.1f, 0, 0.2f)}},
      {"twang", {note(Wave::triangle, {260, 120}, 0.35f, 0.4f, 0, 0.1f), hiss({900, 4000}, 0.2f, 0.25f)}},
      {"squawk", {note(Wave::saw, {620, 980}, 0.1f, 0.13f), note(Wave::saw, {1000, 700}, 0.32f, 0.14f, 0.09f, 0.05f)}},
      {"yelp",
       {note(Wave::triangle, {500, 1100}, 0.07f, 0.25f), note(Wave::triangle, {1100, 420}, 0.2f, 0.25f, 0.06f, 0.06f)}},
      {"thump", {note(Wave::sine, {170, 55}, 0.16f, 0.55f), hiss({1400, 300}, 0.08f, 0.25f)}},
      {"knock", {note(Wave::triangle, {330, 240}, 0.08f, 0.4f), hiss({2200, 700}, 0.04f, 0.25f)}},
      {"clack", {note(Wave::sine, {150, 100}, 0.09f, 0.4f), hiss({4200, 1200}, 0.05f, 0.35f)}},
      {"tink", {note(Wave::bell, {2350, 2330}, 0.2f, 0.16f), note(Wave::sine, {3520, 3500}, 0.1f, 0.08f)}},
      {"snap",
       {hiss({5000, 1200}, 0.07f, 0.45f), hiss({3000, 500}, 0.2f, 0.35f, 0.05f),
        note(Wave::triangle, {280, 110}, 0.18f, 0.3f)}},
      {"crumble",
       {note(Wave::sine, {120, 40}, 0.3f, 0.45f), hiss({1500, 180}, 0.5f, 0.45f),
        hiss({2400, 500}, 0.1f, 0.25f, 0.16f)}},
      {"smash",
       {hiss({12000, 5000}, 0.25f, 0.2f), note(Wave::bell, {2640, 2640}, 0.25f, 0.1f),
        note(Wave::bell, {3320, 3320}, 0.2f, 0.08f, 0.06f), note(Wave::bell, {2090, 2090}, 0.3f, 0.08f, 0.13f)}},
      {"splash", {note(Wave::sine, {140, 520}, 0.13f, 0.3f), hiss({5000, 700}, 0.55f, 0.3f, 0.04f)}},
      {"chime", {note(Wave::bell, {784, 784}, 0.7f, 0.25f), note(Wave::sine, {1568, 1568}, 0.4f, 0.1f)}},
      {"surf", {breaker(0, 5, 0.1f), breaker(3, 4, 0.06f), breaker(5.5f, 5.5f, 0.12f)}}};
  for (const auto& [name, tones] : effects) assets.provide(name, SoundRecipe{.tones = tones});
}

}  // namespace slingshot
