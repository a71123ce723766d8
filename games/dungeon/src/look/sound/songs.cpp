// All three are in D minor, so that any one can fade into another.

#include <reprise/action/timing.hpp>

#include "look/sound/sound.hpp"
#include "rules/boss/boss.hpp"

namespace dungeon {
namespace {

Song gatehouse_song() {
  return {.beats_per_minute = 72,
          .steps_per_beat = 2,
          .tracks = {{Instrument::pad, "D3+F3+A3:8 | Bb2+D3+F3:8 | G2+Bb2+D3:8 | A2+C#3+E3:8", 0.7f},
                     {Instrument::sub, "D2:8 | Bb1:8 | G1:8 | A1:8", 0.6f},
                     {Instrument::pluck,
                      "D3 A3 D4 F4 E4 D4 A3 F3 | Bb2 F3 Bb3 D4 F4 D4 Bb3 F3 | "
                      "G2 D3 G3 Bb3 D4 Bb3 G3 D3 | A2 E3 A3 C#4 E4 C#4 A3 E3",
                      0.55f, -0.3f, 0.4f},
                     {Instrument::flute,
                      "A4:4 D5:3 E5 | F5:6 D5:2 | G5:3 F5 E5:2 D5:2 | E5:6 .:2 | "
                      "F5:3 E5 D5:2 A4:2 | Bb4:4 D5:4 | D5:2 Bb4:2 G4:3 Bb4 | A4:6 .:2",
                      0.6f, 0.2f, 0.5f}}};
}

/// Drips and a drone while exploring; drums, a bass and a tune in a fight.
Song halls_song() {
  return {.beats_per_minute = 116,
          .steps_per_beat = 2,
          .tracks = {
              {Instrument::pad, "D3+A3:16 | Eb3+Bb3:8 | D3+A3:8 | Bb2+F3:16 | G2+D3:8 | A2+E3:8", 0.6f},
              {Instrument::sub, "D2:16 | Eb2:8 | D2:8 | Bb1:16 | G1:8 | A1:8", 0.5f},
              {Instrument::bell, "D5:3 A4:5 | .:4 F5:4 | G5:3 Eb5:5 | D5:8 | .:2 F5:3 D5:3 | .:8 | Bb4:3 D5:5 | C#5:8",
               0.4f, 0.3f, 0.7f},
              {Instrument::kick, "x . . x . . x .", 0.8f, 0, 0, 0.5f},
              {Instrument::bass,
               "D2 D2 . D2 F2 . D2 C2 | D2 D2 . D2 A2 . F2 D2 | Eb2 Eb2 . Eb2 G2 . Bb2 G2 | D2 D2 . D2 F2 . D2 C2 | "
               "Bb1 Bb1 . Bb1 D2 . F2 D2 | Bb1 Bb1 . Bb1 F2 . D2 Bb1 | G1 G1 . G1 Bb1 . D2 G2 | A1 A1 . A1 C#2 . E2 A2",
               0.7f, 0, 0, 0.5f},
              {Instrument::hat, "o . x o . o x o", 0.4f, 0.25f, 0, 0.5f},
              {Instrument::snare, ". . x . . . x . | . . x . . o x o", 0.55f, 0, 0.1f, 0.75f},
              {Instrument::pluck,
               "D4 . F4 A4 - G4 F4 E4 | D4:2 A3 D4 F4:4 | G4 . Bb4 G4 - Eb4 G4 Bb4 | A4:6 .:2 | "
               "Bb4 . A4 F4 - D4 F4 A4 | Bb4:2 D5:2 F4:4 | G4 Bb4 D5 Bb4 G4 D4 G4 Bb4 | A4:2 E4:2 C#4:2 E4:2",
               0.7f, -0.2f, 0.3f, 0.75f}}};
}

/// The tune and the cymbals come in when he is enraged.
Song king_song() {
  return {.beats_per_minute = 152,
          .steps_per_beat = 2,
          .tracks = {{Instrument::bass,
                      "D2 D2 D3 D2 Eb2 D2 C3 D2 | D2 D2 D3 D2 Ab2 G2 F2 Eb2 | "
                      "Bb1 Bb1 Bb2 Bb1 D2 Bb1 F2 Bb1 | A1 A1 A2 A1 Bb2 A2 G2 E2",
                      0.8f},
                     {Instrument::pad, "D3+F3+A3:8 | D3+F3+Ab3:8 | D3+F3+Bb3:8 | C#3+E3+A3:8", 0.65f},
                     {Instrument::bell, "D4:16 | Bb3:8 A3:8", 0.55f, -0.3f, 0.5f},
                     {Instrument::kick, "x . . x x . . o", 0.9f},
                     {Instrument::snare, ". . x . . . x . | . . x . . o x x", 0.6f},
                     {Instrument::hat, "x o", 0.35f, 0.25f},
                     {Instrument::cymbal, "x .:15", 0.45f, 0, 0, 0.9f},
                     {Instrument::lead,
                      "D5:3 A4 D5 Eb5 D5 A4 | F5:3 D5 Ab5:2 G5 F5 | F5:3 D5 Bb4 D5 F5 Bb5 | A5:4 G5 F5 E5 C#5 | "
                      "D5:2 F5:2 A5:3 F5 | Ab5:2 F5:2 D5:4 | Bb4 D5 F5 D5 Bb5:2 F5:2 | E5:2 C#5:2 A4:4",
                      0.5f, 0.15f, 0.25f, 0.9f}}};
}

}  // namespace

void provide_songs(Assets& assets) {
  assets.provide("gatehouse", gatehouse_song());
  assets.provide("halls", halls_song());
  assets.provide("cinder_king", king_song());
}

void choose_music(Sounds& sounds, const World& world, const Run& run, const Floor& floor) {
  const float volume = is_paused(world) ? 0.4f : 1;
  if (run.phase != Phase::playing) {
    sounds.music(run.phase == Phase::lost ? "" : "gatehouse", {.fade_seconds = 2});
  } else if (const Entity king = world.query<const Boss>().first()) {
    const bool enraged = is_enraged(world.get<Health>(king), world.resource<BossTuning>());
    sounds.music("cinder_king", {.intensity = enraged ? 1 : 0.5f, .volume = volume});
  } else {
    const float fight = world.query<const Enemy>().count() > 1 ? 1 : 0.6f;
    sounds.music("halls", {.intensity = floor.here().cleared ? 0 : fight, .volume = volume});
  }
}

}  // namespace dungeon
