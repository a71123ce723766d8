#include "look/feedback/parts.hpp"

namespace commander::feedback {
namespace {

Tone thump(float hertz, float end_hertz, float seconds, float volume, float start = 0) {
  return {.hertz = hertz,
          .end_hertz = end_hertz,
          .start_seconds = start,
          .seconds = seconds,
          .volume = volume,
          .decay_seconds = seconds / 3};
}

/// Noise that starts at once and dies away.
Tone scuff(float cutoff, float end_cutoff, float seconds, float volume, float start = 0) {
  return {.wave = Wave::noise,
          .start_seconds = start,
          .seconds = seconds,
          .volume = volume,
          .decay_seconds = seconds / 3,
          .cutoff_hertz = cutoff,
          .end_cutoff_hertz = end_cutoff,
          .floor_hertz = 60};
}

/// Noise that swells and fades.
Tone gust(float cutoff, float end_cutoff, float seconds, float volume, float start = 0) {
  return {.wave = Wave::noise,
          .start_seconds = start,
          .seconds = seconds,
          .volume = volume,
          .attack_seconds = 0.35f * seconds,
          .release_seconds = 0.6f * seconds,
          .cutoff_hertz = cutoff,
          .end_cutoff_hertz = end_cutoff,
          .floor_hertz = std::min(cutoff, end_cutoff) / 4};
}

Tone steel(float hertz, float seconds, float volume, float start = 0) {
  return {.wave = Wave::bell,
          .hertz = hertz,
          .start_seconds = start,
          .seconds = seconds,
          .volume = volume,
          .decay_seconds = seconds / 4};
}

/// A horn, or with a falling pitch a shout.
Tone blown(float hertz, float end_hertz, float seconds, float volume, float start = 0) {
  return {.wave = Wave::saw,
          .hertz = hertz,
          .end_hertz = end_hertz,
          .glide_seconds = std::min(seconds, 0.25f),
          .start_seconds = start,
          .seconds = seconds,
          .volume = volume,
          .attack_seconds = std::min(0.12f, seconds / 5),
          .release_seconds = 0.4f * seconds,
          .cutoff_hertz = 600,
          .end_cutoff_hertz = 1300,
          .sweep_seconds = seconds / 3,
          .vibrato = 0.005f};
}

Tone hum_of_noise(float cutoff, float seconds, float volume) {
  return {.wave = Wave::noise,
          .seconds = seconds,
          .volume = volume,
          .release_seconds = 0.002f,
          .cutoff_hertz = cutoff,
          .floor_hertz = 70};
}

SoundRecipe din_recipe() {
  constexpr float seconds = 7;
  Random random(4);
  SoundRecipe recipe{.tones = {hum_of_noise(520, seconds, 0.3f)}, .pitch_variation = 0};
  for (int each = 0; each < 60; ++each) {
    const float start = random.between(0, seconds - 0.6f), pitch = random.between(0.7f, 1.4f);
    const float volume = random.between(0.02f, 0.06f);
    recipe.tones.push_back(each % 3 == 0   ? blown(210 * pitch, 160 * pitch, 0.55f, volume, start)
                           : each % 3 == 1 ? steel(1500 * pitch, 0.25f, volume, start)
                                           : scuff(1500 * pitch, 300, 0.12f, 5 * volume, start));
  }
  return recipe;
}

SoundRecipe wind_recipe() {
  SoundRecipe recipe{.tones = {hum_of_noise(280, 14, 0.14f), gust(350, 800, 6, 0.13f), gust(900, 300, 5, 0.1f, 4.5f),
                               gust(400, 1100, 5.5f, 0.11f, 8.4f)},
                     .pitch_variation = 0};
  for (const float start : {2.f, 2.16f, 2.3f, 9.1f, 9.3f})
    recipe.tones.push_back(thump(2900, 3700, 0.09f, 0.012f, start));
  return recipe;
}

}  // namespace

void provide_sound_recipes(Assets& assets) {
  const auto provide = [&](std::string_view name, std::vector<Tone> tones, float variation = 0.06f) {
    assets.provide(name, SoundRecipe{.tones = std::move(tones), .pitch_variation = variation});
  };
  provide("cut", {thump(190, 60, 0.16f, 0.42f), scuff(5200, 700, 0.14f, 0.55f), steel(2300, 0.12f, 0.07f)});
  provide("arrow_hit", {thump(300, 110, 0.1f, 0.4f), scuff(3200, 900, 0.06f, 0.5f)});
  provide("wound", {thump(130, 42, 0.28f, 0.5f), scuff(2400, 300, 0.2f, 0.55f), blown(290, 200, 0.2f, 0.1f, 0.03f)});
  provide("block", {thump(240, 130, 0.12f, 0.38f), scuff(3600, 900, 0.08f, 0.45f), steel(830, 0.3f, 0.15f),
                    steel(1290, 0.2f, 0.08f)});
  provide(
      "parry",
      {scuff(9000, 3000, 0.06f, 0.4f), steel(1568, 0.9f, 0.2f), steel(2349, 0.7f, 0.12f), thump(200, 90, 0.12f, 0.25f)},
      0.02f);
  provide("guard_break", {thump(150, 38, 0.45f, 0.48f), scuff(4200, 300, 0.35f, 0.5f), steel(415, 0.6f, 0.13f),
                          steel(587, 0.5f, 0.1f, 0.06f)});
  provide("posture_break", {steel(660, 0.5f, 0.16f), steel(440, 0.7f, 0.16f, 0.08f), thump(110, 45, 0.35f, 0.35f)});
  provide("miss", {gust(5200, 1200, 0.22f, 0.4f)});
  provide("fall", {thump(110, 50, 0.2f, 0.34f), scuff(1200, 250, 0.22f, 0.4f), steel(1900, 0.1f, 0.04f, 0.05f)});
  provide("far_clash", {steel(1400, 0.22f, 0.13f), scuff(4200, 1200, 0.06f, 0.3f)}, 0.25f);
  provide("far_thud", {thump(170, 70, 0.12f, 0.26f), scuff(2200, 500, 0.1f, 0.3f)}, 0.2f);

  provide("swing", {gust(3600, 700, 0.2f, 0.5f)});
  provide("guard", {scuff(1800, 600, 0.08f, 0.25f), steel(1100, 0.08f, 0.03f)});
  provide("stance", {gust(2500, 8000, 0.22f, 0.16f), steel(2640, 0.35f, 0.06f, 0.16f)});
  provide("bow_draw", {blown(62, 95, 0.42f, 0.07f), gust(700, 1900, 0.42f, 0.13f)});
  provide("bow", {thump(260, 150, 0.2f, 0.3f), scuff(5200, 1500, 0.22f, 0.3f)});
  provide("far_bow", {thump(240, 150, 0.12f, 0.12f), gust(4200, 1800, 0.3f, 0.12f)}, 0.15f);
  provide("arrow_land", {thump(340, 160, 0.07f, 0.22f), scuff(2400, 700, 0.05f, 0.25f)}, 0.15f);
  provide("bash", {gust(700, 2200, 0.2f, 0.4f), blown(280, 220, 0.2f, 0.1f), thump(120, 55, 0.2f, 0.35f, 0.16f)});
  provide("rush", {gust(400, 3200, 0.55f, 0.5f), blown(220, 294, 0.45f, 0.12f)});
  provide("second_wind",
          {gust(600, 2400, 0.6f, 0.2f), steel(587, 0.9f, 0.1f, 0.15f), steel(740, 0.9f, 0.1f, 0.27f),
           steel(880, 1.1f, 0.1f, 0.39f)},
          0);
  provide("winded", {gust(1500, 700, 0.22f, 0.26f), gust(1100, 500, 0.3f, 0.22f, 0.26f)});
  provide("warning", {steel(1976, 0.3f, 0.22f), gust(3000, 7000, 0.18f, 0.2f)}, 0);
  provide("dread", {blown(98, 104, 0.75f, 0.22f), blown(139, 147, 0.75f, 0.16f), steel(698, 0.6f, 0.12f)}, 0);

  provide("step_grass",
          {scuff(2600, 900, 0.09f, 0.17f), thump(120, 70, 0.06f, 0.1f), steel(3100, 0.05f, 0.008f, 0.02f)}, 0.14f);
  provide("step_earth", {scuff(1500, 500, 0.07f, 0.26f), thump(150, 80, 0.06f, 0.16f)}, 0.14f);
  provide("step_water", {gust(1400, 4800, 0.2f, 0.24f), thump(420, 900, 0.07f, 0.06f, 0.04f)}, 0.18f);
  provide("roll",
          {gust(1900, 500, 0.24f, 0.45f), thump(130, 60, 0.14f, 0.28f, 0.1f), steel(2500, 0.08f, 0.03f, 0.14f)});
  provide("leap", {scuff(1500, 500, 0.08f, 0.3f), gust(700, 1800, 0.2f, 0.2f)});

  provide("lock", {steel(1175, 0.12f, 0.1f), steel(1760, 0.18f, 0.08f, 0.05f)}, 0);
  provide("unlock", {steel(1175, 0.1f, 0.06f), steel(880, 0.14f, 0.06f, 0.05f)}, 0);
  provide("refused", {thump(196, 185, 0.09f, 0.2f), thump(147, 139, 0.14f, 0.2f, 0.09f)}, 0);
  provide("descend", {gust(3200, 400, 0.45f, 0.3f), thump(110, 55, 0.3f, 0.3f, 0.32f), steel(1175, 0.4f, 0.05f, 0.32f)},
          0);
  provide("ascend", {gust(400, 3200, 0.5f, 0.3f), steel(880, 0.6f, 0.05f, 0.25f)}, 0);
  assets.provide("horn",
                 SoundRecipe{.tones = {blown(98, 110, 1.1f, 0.24f), blown(147, 165, 2.2f, 0.24f, 0.9f),
                                       blown(99, 110.6f, 2.2f, 0.16f, 0.9f), blown(147, 165, 1.9f, 0.06f, 1.7f)},
                             .pitch_variation = 0,
                             .duck = true});
  assets.provide("din", din_recipe());
  assets.provide("wind", wind_recipe());
}

}  // namespace commander::feedback
