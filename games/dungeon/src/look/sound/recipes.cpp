#include "look/sound/sound.hpp"

namespace dungeon {
namespace {

/// A pitch that slides as it dies away.
Tone sliding(Wave wave, float from_hertz, float to_hertz, float seconds, float volume) {
  return {.wave = wave,
          .hertz = from_hertz,
          .end_hertz = to_hertz,
          .seconds = seconds,
          .volume = volume,
          .decay_seconds = seconds / 2.5f,
          .cutoff_hertz = 5000};
}

/// Noise whose brightness slides.
Tone rushing(float from_hertz, float to_hertz, float seconds, float volume, float start_seconds = 0) {
  return {.wave = Wave::noise,
          .start_seconds = start_seconds,
          .seconds = seconds,
          .volume = volume,
          .decay_seconds = seconds / 3,
          .cutoff_hertz = from_hertz,
          .end_cutoff_hertz = to_hertz};
}

SoundRecipe winch_recipe() {
  SoundRecipe recipe;
  for (int link = 0; link < 6; ++link) recipe.tones.push_back(rushing(2400, 900, 0.05f, 0.3f, 0.07f * link));
  for (const float hertz : {587.f, 880.f}) {
    recipe.tones.push_back({.wave = Wave::bell,
                            .hertz = hertz,
                            .start_seconds = hertz / 2000,
                            .seconds = 0.7f,
                            .volume = 0.16f,
                            .decay_seconds = 0.25f});
  }
  return recipe;
}

}  // namespace

void provide_effects(Assets& assets) {
  const auto provide = [&](const char* name, std::vector<Tone> tones) {
    assets.provide(name, SoundRecipe{.tones = std::move(tones)});
  };
  provide("shot", {sliding(Wave::square, 760, 170, 0.1f, 0.11f), rushing(6000, 900, 0.08f, 0.2f)});
  provide("clang", {sliding(Wave::bell, 1760, 1700, 0.22f, 0.14f), sliding(Wave::triangle, 2490, 2400, 0.1f, 0.07f)});
  provide("crumble", {sliding(Wave::sine, 150, 45, 0.25f, 0.4f), rushing(1800, 200, 0.35f, 0.45f),
                      rushing(1200, 300, 0.15f, 0.3f, 0.12f)});
  provide("screech", {sliding(Wave::saw, 2100, 700, 0.2f, 0.14f), rushing(4000, 500, 0.2f, 0.25f)});
  provide("wound", {sliding(Wave::saw, 330, 80, 0.3f, 0.3f), sliding(Wave::sine, 120, 50, 0.2f, 0.4f),
                    rushing(3000, 400, 0.12f, 0.3f)});
  provide("flare", {rushing(600, 4200, 0.35f, 0.45f), sliding(Wave::triangle, 110, 220, 0.25f, 0.2f)});
  provide("toll", {sliding(Wave::bell, 147, 147, 2, 0.35f), sliding(Wave::bell, 220, 220, 1.4f, 0.15f)});
  provide("roar", {{.wave = Wave::saw,
                    .hertz = 70,
                    .end_hertz = 135,
                    .seconds = 0.7f,
                    .attack_seconds = 0.12f,
                    .release_seconds = 0.2f,
                    .cutoff_hertz = 400,
                    .end_cutoff_hertz = 1600,
                    .vibrato = 0.12f,
                    .vibrato_hertz = 27}});
  assets.provide("winch", winch_recipe());
}

}  // namespace dungeon
