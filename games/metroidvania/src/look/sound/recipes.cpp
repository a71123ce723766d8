#include "look/sound/tones.hpp"

namespace metroidvania {

void provide_recipes(Assets& assets) {
  using enum Wave;
  const auto add = [&](std::string_view name, std::vector<Tone> tones) {
    assets.provide(name, SoundRecipe{.tones = std::move(tones)});
  };
  add("footstep", {hiss(2200, 600, 0.045f, 0.1f), glide(sine, 170, 90, 0.05f, 0.1f)});
  add("leap", {glide(triangle, 190, 430, 0.11f, 0.2f), hiss(900, 2600, 0.09f, 0.1f)});
  add("thrust", {glide(triangle, 300, 880, 0.17f, 0.18f), hiss(1200, 6000, 0.2f, 0.2f, 0.015f)});
  add("touch_down", {glide(sine, 140, 55, 0.11f, 0.32f), hiss(1800, 400, 0.09f, 0.16f)});
  add("scrape", {hiss(5200, 1500, 0.38f, 0.17f, 0.02f)});
  add("dash", {hiss(6500, 900, 0.22f, 0.3f, 0.012f), glide(saw, 520, 130, 0.15f, 0.08f)});

  add("swing", {hiss(2600, 8000, 0.15f, 0.62f, 0.02f), glide(saw, 900, 240, 0.11f, 0.09f)});
  add("strike",
      {glide(sine, 230, 60, 0.12f, 0.42f), hiss(7000, 1200, 0.09f, 0.32f), glide(square, 1250, 760, 0.05f, 0.07f)});
  add("wound", {glide(saw, 340, 70, 0.26f, 0.26f), glide(sine, 130, 42, 0.24f, 0.42f), hiss(3200, 400, 0.2f, 0.28f)});
  add("sidearm",
      {glide(square, 1500, 240, 0.09f, 0.12f), hiss(7000, 2000, 0.05f, 0.2f), glide(sine, 210, 90, 0.07f, 0.2f)});
  add("ricochet", {glide(sine, 2700, 1500, 0.08f, 0.09f), hiss(8000, 3000, 0.04f, 0.1f)});
  add("charge", {swell(saw, 140, 1100, 0.46f, 0.08f, 0.03f), swell(sine, 280, 2200, 0.46f, 0.08f, 0)});
  add("rail", {glide(saw, 2400, 90, 0.34f, 0.24f), glide(sine, 150, 38, 0.34f, 0.45f), hiss(9000, 700, 0.4f, 0.28f)});
  add("shield", {glide(triangle, 420, 640, 0.1f, 0.13f), glide(sine, 840, 1280, 0.1f, 0.05f)});
  add("block", {chime(520, 0.16f, 0.22f), glide(sine, 180, 90, 0.09f, 0.3f), hiss(4000, 1500, 0.05f, 0.2f)});
  add("parry", {chime(1568, 0.6f, 0.26f), chime(2349, 0.5f, 0.16f, 0.03f), hiss(10000, 4000, 0.08f, 0.28f),
                glide(sine, 200, 70, 0.14f, 0.3f)});
  add("denied", {glide(square, 170, 150, 0.07f, 0.09f), glide(square, 130, 110, 0.1f, 0.09f, 0.08f)});
  add("mend", {chime(587, 0.35f, 0.14f), chime(880, 0.35f, 0.14f, 0.06f), chime(1175, 0.5f, 0.14f, 0.12f)});

  add("warning", {glide(square, 880, 0, 0.07f, 0.16f), glide(square, 1245, 0, 0.12f, 0.16f, 0.09f)});
  add("slam", {glide(sine, 120, 34, 0.32f, 0.55f), hiss(2400, 200, 0.3f, 0.36f), chime(190, 0.25f, 0.14f)});
  add("shatter", {hiss(11000, 3000, 0.32f, 0.26f), chime(1319, 0.2f, 0.16f), chime(932, 0.25f, 0.16f, 0.06f),
                  chime(622, 0.4f, 0.18f, 0.12f)});
  add("blast", {hiss(5000, 160, 0.55f, 0.45f), glide(sine, 110, 30, 0.42f, 0.5f), glide(saw, 700, 60, 0.3f, 0.08f)});

  add("cast", {glide(saw, 500, 2100, 0.11f, 0.09f), hiss(3000, 9000, 0.13f, 0.16f)});
  add("latch", {chime(1047, 0.14f, 0.18f), glide(square, 320, 160, 0.05f, 0.12f), hiss(7000, 3000, 0.03f, 0.2f)});
  add("unlatch", {glide(triangle, 900, 380, 0.07f, 0.1f)});
  add("discharge", {swell(saw, 95, 75, 0.36f, 0.2f, 0.3f), swell(square, 1400, 900, 0.34f, 0.06f, 0.45f),
                    hiss(9000, 4000, 0.36f, 0.2f)});
  add("siphon", {swell(triangle, 900, 260, 0.48f, 0.16f, 0.08f), swell(sine, 220, 660, 0.48f, 0.12f, 0.03f)});

  add("uplink", {glide(square, 587, 0, 0.06f, 0.07f), glide(square, 698, 0, 0.06f, 0.07f, 0.07f),
                 chime(880, 0.4f, 0.14f, 0.14f), chime(1760, 0.6f, 0.1f, 0.21f)});
  add("materialise", {swell(triangle, 220, 1320, 0.26f, 0.1f, 0.06f), chime(1320, 0.3f, 0.08f, 0.22f)});
  add("flatline", {glide(saw, 440, 40, 0.7f, 0.2f),
                   hiss(6000, 300, 0.9f, 0.18f),
                   {.hertz = 988, .start_seconds = 0.35f, .seconds = 0.8f, .volume = 0.05f, .release_seconds = 0.3f}});
}

}  // namespace metroidvania
