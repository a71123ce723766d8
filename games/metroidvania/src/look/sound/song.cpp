#include "look/sound/sound.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/hero/hero.hpp"

namespace metroidvania {
namespace {

std::string repeated(std::initializer_list<std::string_view> figures, int times) {
  std::string pattern;
  for (const std::string_view figure : figures) {
    for (int time = 0; time < times; ++time) pattern += fmt::format("{} ", figure);
  }
  return pattern;
}

}  // namespace

/// In D minor, two bars a chord. The drums and the tune wait for a fight.
void provide_song(Assets& assets) {
  using enum Instrument;
  assets.provide(
      "ward",
      Song{.beats_per_minute = 108,
           .tracks = {
               {pad, "D3+A3+F4:32 | Bb2+F3+D4:32 | G2+D3+Bb3:32 | A2+E3+C4:16 A2+E3+C#4:16", 0.45f},
               {bass,
                repeated({"D2 . D2 D2 . D2 D3 .", "Bb1 . Bb1 Bb1 . Bb1 Bb2 .", "G1 . G1 G1 . G1 G2 .",
                          "A1 . A1 A1 . A1 A2 ."},
                         4),
                0.5f},
               {pluck,
                repeated(
                    {"D4 . A4 E5 . F5 . A4", "D4 . Bb4 D5 . F5 . Bb4", "D4 . G4 D5 . Bb4 . A4", "E4 . A4 E5 . A4 . G4"},
                    4),
                0.3f, -0.3f, 0.5f},
               {bell, ".:24 A5:8 | .:24 F5:8 | .:24 D5:8 | .:32 | .:24 E5:8 | .:24 D5:8 | .:24 Bb5:8 | .:16 A5:16",
                0.25f, 0.35f, 0.6f},
               {kick, "x . . . . . . . x . o . . . . .", 0.55f},
               {hat, ". . o . . . o . . . o . . . o o", 0.3f, 0.2f},
               {kick, ". . . . x . . . . . . . x . . .", 0.55f, 0, 0, 0.6f},
               {snare, ". . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . o o", 0.5f, 0, 0.25f, 0.6f},
               {lead,
                "A4:6 D5:6 E5:4 | F5:10 E5:2 D5:4 | F5:6 D5:6 Bb4:4 | C5:4 D5:8 .:4 | G4:6 Bb4:6 D5:4 | G5:8 F5:4 D5:4 "
                "| E5:12 C5:4 | C#5:6 E5:6 .:4",
                0.3f, 0.1f, 0.45f, 0.6f}}});
}

void keep_sounding(const World& world, Sounds& sounds) {
  constexpr float earshot = 260;
  bool fighting = false;
  world.each([&](const Transform& hero, const Abilities& abilities) {
    world.each([&](const Transform& transform, const Enemy& enemy) {
      fighting = fighting || (enemy.temper == Temper::fights && distance(hero.xy(), transform.xy()) < earshot);
    });
    if (!abilities.is(Ability::rail) && !abilities.is(Ability::heal)) sounds.stop("charge", 0.05f);
  });
  sounds.music("ward", {.intensity = fighting ? 1 : 0.3f, .volume = 0.6f});
}

}  // namespace metroidvania
