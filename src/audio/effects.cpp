// The built-in effects. The tuneful ones are in C major, so that they agree with each other.

#include <algorithm>
#include <array>

#include <reprise/audio/recipe.hpp>

namespace reprise {
namespace {

/// A struck note that rings.
Tone struck(Wave wave, float hertz, float start_seconds, float decay_seconds, float volume) {
  return {.wave = wave,
          .hertz = hertz,
          .start_seconds = start_seconds,
          .seconds = 5 * decay_seconds,
          .volume = volume,
          .decay_seconds = decay_seconds,
          .release_seconds = decay_seconds,
          .cutoff_hertz = 7000};
}

/// A sine whose pitch falls or rises as it dies.
Tone thump(float hertz, float end_hertz, float decay_seconds, float volume) {
  return {.hertz = hertz,
          .end_hertz = end_hertz,
          .glide_seconds = 2 * decay_seconds,
          .seconds = 5 * decay_seconds,
          .volume = volume,
          .decay_seconds = decay_seconds,
          .release_seconds = decay_seconds};
}

/// Noise that dulls as it dies.
Tone burst(float cutoff_hertz, float end_cutoff_hertz, float decay_seconds, float volume) {
  return {.wave = Wave::noise,
          .seconds = 5 * decay_seconds,
          .volume = volume,
          .decay_seconds = decay_seconds,
          .release_seconds = decay_seconds,
          .cutoff_hertz = cutoff_hertz,
          .end_cutoff_hertz = end_cutoff_hertz,
          .floor_hertz = 40};
}

Tone held(Wave wave, float hertz, float start_seconds, float seconds, float volume, float cutoff_hertz) {
  return {.wave = wave,
          .hertz = hertz,
          .start_seconds = start_seconds,
          .seconds = seconds,
          .volume = volume,
          .attack_seconds = 0.005f,
          .release_seconds = 0.4f * seconds,
          .cutoff_hertz = cutoff_hertz};
}

Tone brass(float hertz, float start_seconds, float seconds, float volume) {
  return {.wave = Wave::saw,
          .hertz = hertz,
          .start_seconds = start_seconds,
          .seconds = seconds,
          .volume = volume,
          .attack_seconds = 0.015f,
          .decay_seconds = 1.2f,
          .release_seconds = 0.45f * seconds,
          .cutoff_hertz = 1200,
          .end_cutoff_hertz = 3600,
          .sweep_seconds = 0.06f,
          .vibrato = 0.004f};
}

SoundRecipe powerup_recipe() {
  SoundRecipe recipe;
  float start = 0;
  for (const float hertz : {261.6f, 329.6f, 392.f, 523.3f, 659.3f, 784.f}) {
    recipe.tones.push_back(held(Wave::square, hertz, start, 0.08f, 0.15f, 5 * hertz));
    start += 0.055f;
  }
  recipe.tones.push_back(struck(Wave::bell, 1046.5f, start, 0.11f, 0.24f));
  recipe.tones.push_back(struck(Wave::sine, 1568, start + 0.05f, 0.1f, 0.12f));
  return recipe;
}

SoundRecipe lose_recipe() {
  Tone last = held(Wave::saw, 261.6f, 0.57f, 0.75f, 0.26f, 1500);
  last.end_hertz = 233.1f;
  last.end_cutoff_hertz = 300;
  last.vibrato = 0.018f;
  return {{held(Wave::saw, 392, 0, 0.2f, 0.24f, 1700), held(Wave::saw, 349.2f, 0.19f, 0.2f, 0.24f, 1500),
           held(Wave::saw, 311.1f, 0.38f, 0.2f, 0.24f, 1300), last, struck(Wave::sine, 130.8f, 0.57f, 0.15f, 0.16f)}};
}

SoundRecipe fanfare_recipe() {
  return {
      .tones = {brass(392, 0, 0.11f, 0.24f), brass(523.3f, 0.11f, 0.11f, 0.24f), brass(659.3f, 0.22f, 0.11f, 0.24f),
                brass(784, 0.33f, 0.24f, 0.22f), brass(493.9f, 0.33f, 0.24f, 0.11f), brass(698.5f, 0.55f, 0.11f, 0.22f),
                brass(880, 0.66f, 0.11f, 0.22f), brass(1046.5f, 0.77f, 0.95f, 0.17f), brass(784, 0.77f, 0.95f, 0.1f),
                brass(659.3f, 0.77f, 0.95f, 0.1f), brass(261.6f, 0.77f, 0.95f, 0.12f),
                struck(Wave::sine, 130.8f, 0.77f, 0.19f, 0.18f), struck(Wave::bell, 2093, 0.77f, 0.19f, 0.06f)},
      .duck = true};
}

struct Effect {
  std::string_view name;
  SoundRecipe (*make)();
};

constexpr Effect effect_table[] = {
    {"blip", [] { return SoundRecipe{{held(Wave::square, 784, 0, 0.07f, 0.17f, 3500)}}; }},
    {"coin",
     [] {
       return SoundRecipe{{held(Wave::square, 1046.5f, 0, 0.065f, 0.15f, 6000),
                           struck(Wave::square, 1568, 0.06f, 0.08f, 0.17f),
                           struck(Wave::sine, 3136, 0.06f, 0.06f, 0.06f)}};
     }},
    {"jump",
     [] {
       return SoundRecipe{{{.wave = Wave::square,
                            .hertz = 210,
                            .end_hertz = 640,
                            .seconds = 0.18f,
                            .volume = 0.22f,
                            .decay_seconds = 0.16f,
                            .release_seconds = 0.07f,
                            .cutoff_hertz = 1400,
                            .end_cutoff_hertz = 3000}}};
     }},
    {"land", [] { return SoundRecipe{{thump(190, 70, 0.035f, 0.38f), burst(1700, 400, 0.04f, 0.7f)}}; }},
    {"step", [] { return SoundRecipe{{burst(2400, 700, 0.018f, 0.55f), thump(210, 130, 0.012f, 0.16f)}}; }},
    {"hit",
     [] {
       return SoundRecipe{{burst(6500, 900, 0.03f, 0.42f),
                           thump(260, 100, 0.035f, 0.26f),
                           {.wave = Wave::square,
                            .hertz = 480,
                            .end_hertz = 110,
                            .seconds = 0.13f,
                            .volume = 0.18f,
                            .decay_seconds = 0.05f,
                            .cutoff_hertz = 2600}}};
     }},
    {"impact",
     [] {
       return SoundRecipe{
           {thump(140, 42, 0.09f, 0.33f), burst(3400, 250, 0.1f, 0.52f), struck(Wave::bell, 173, 0, 0.05f, 0.11f)}};
     }},
    {"whoosh",
     [] {
       return SoundRecipe{{{.wave = Wave::noise,
                            .seconds = 0.22f,
                            .volume = 0.5f,
                            .attack_seconds = 0.14f,
                            .release_seconds = 0.08f,
                            .cutoff_hertz = 500,
                            .end_cutoff_hertz = 4200,
                            .floor_hertz = 400},
                           {.wave = Wave::noise,
                            .start_seconds = 0.13f,
                            .seconds = 0.26f,
                            .volume = 0.45f,
                            .attack_seconds = 0.06f,
                            .release_seconds = 0.2f,
                            .cutoff_hertz = 3600,
                            .end_cutoff_hertz = 600,
                            .floor_hertz = 400}}};
     }},
    {"explosion",
     [] {
       return SoundRecipe{.tones = {burst(7000, 500, 0.05f, 0.32f), burst(1900, 90, 0.3f, 0.85f),
                                    burst(260, 90, 0.32f, 1.3f), thump(105, 32, 0.2f, 0.36f)},
                          .duck = true};
     }},
    {"powerup", powerup_recipe},
    {"pickup",
     [] {
       return SoundRecipe{{struck(Wave::triangle, 659.3f, 0, 0.04f, 0.3f),
                           struck(Wave::triangle, 880, 0.05f, 0.04f, 0.28f),
                           struck(Wave::triangle, 1318.5f, 0.1f, 0.05f, 0.26f)}};
     }},
    {"pop", [] { return SoundRecipe{{thump(330, 1150, 0.02f, 0.45f), burst(3000, 1500, 0.004f, 0.15f)}}; }},
    {"click", [] { return SoundRecipe{{thump(1500, 850, 0.008f, 0.32f), burst(6000, 2500, 0.004f, 0.2f)}}; }},
    {"tick",
     [] {
       return SoundRecipe{{struck(Wave::sine, 2637, 0, 0.006f, 0.26f), struck(Wave::sine, 4186, 0, 0.003f, 0.1f)}};
     }},
    {"select",
     [] {
       return SoundRecipe{
           {struck(Wave::bell, 523.3f, 0, 0.035f, 0.24f), struck(Wave::bell, 784, 0.065f, 0.055f, 0.26f)}};
     }},
    {"error",
     [] {
       return SoundRecipe{
           {held(Wave::square, 196, 0, 0.11f, 0.18f, 1600), held(Wave::saw, 207.7f, 0, 0.11f, 0.1f, 1300),
            held(Wave::square, 146.8f, 0.13f, 0.2f, 0.2f, 1400), held(Wave::saw, 155.6f, 0.13f, 0.2f, 0.1f, 1100)}};
     }},
    {"lose", lose_recipe},
    {"countdown",
     [] {
       return SoundRecipe{
           {held(Wave::triangle, 523.3f, 0, 0.2f, 0.3f, 0), struck(Wave::sine, 1046.5f, 0, 0.04f, 0.08f)}};
     }},
    {"go",
     [] {
       return SoundRecipe{{held(Wave::triangle, 1046.5f, 0, 0.55f, 0.22f, 0),
                           held(Wave::square, 523.3f, 0, 0.5f, 0.07f, 3000), struck(Wave::bell, 1568, 0, 0.11f, 0.1f)}};
     }},
    {"fanfare", fanfare_recipe},
};

constexpr auto effect_names = [] {
  std::array<std::string_view, std::size(effect_table)> names;
  std::ranges::transform(effect_table, names.begin(), &Effect::name);
  return names;
}();

}  // namespace

std::span<const std::string_view> built_in_effects() { return effect_names; }

std::optional<SoundRecipe> built_in_effect(std::string_view name) {
  const Effect* found = std::ranges::find(effect_table, name, &Effect::name);
  if (found == std::end(effect_table)) return std::nullopt;
  return found->make();
}

}  // namespace reprise
