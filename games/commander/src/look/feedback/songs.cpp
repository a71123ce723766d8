// All four grow from one tune, which rises by a fifth from D. Each bar has six steps.

#include "look/feedback/parts.hpp"

namespace commander::feedback {
namespace {

Song title_song() {
  return {
      .beats_per_minute = 50,
      .steps_per_beat = 3,
      .tracks = {{.instrument = Instrument::flute,
                  .pattern = ".:24 | D5:3 A5:2 G5 | F5:2 E5 C5:3 | D5:2 F5 G5:2 B5 | A5:6 |"
                             "C6:3 A5:2 F5 | G5:2 E5 C5:3 | D5:2 G5 F5:2 E5 | D5:6",
                  .volume = 0.8f,
                  .echo = 0.35f},
                 {.instrument = Instrument::pluck,
                  .pattern = "D3 A3 D4 F4 D4 A3 | C3 G3 C4 E4 C4 G3 | G2 D3 G3 B3 G3 D3 | D3 A3 D4 E4 D4 A3",
                  .volume = 0.7f,
                  .pan = -0.25f,
                  .echo = 0.25f},
                 {.instrument = Instrument::pad, .pattern = "D3+A3:6 | C3+G3:6 | G2+D3:6 | D3+A3:6", .volume = 0.5f}}};
}

Song battle_song() {
  return {.beats_per_minute = 108,
          .steps_per_beat = 3,
          .tracks = {
              {.instrument = Instrument::pad, .pattern = "D3+A3:12 | C3+G3:12 | Bb2+F3:12 | A2+E3:12", .volume = 0.6f},
              {.instrument = Instrument::kick, .pattern = "x . . o . . | x . o x . .", .volume = 0.8f},
              {.instrument = Instrument::bass,
               .pattern = "D2 . D2 D2 . A1 | D2 . D2 F2 E2 D2 | C2 . C2 C2 . G1 | C2 . C2 E2 D2 C2 |"
                          "Bb1 . Bb1 Bb1 . F2 | Bb1 . Bb1 D2 C2 Bb1 | A1 . A1 A1 . E2 | A1 . A1 A1 B1 C#2",
               .volume = 0.75f,
               .least_intensity = 0.3f},
              {.instrument = Instrument::snare,
               .pattern = ". . o x . o | . . o x o o",
               .volume = 0.45f,
               .least_intensity = 0.3f},
              {.instrument = Instrument::pluck,
               .pattern = "D4 A4 F4 D4 A4 F4 | D4 A4 F4 D5 A4 F4 | C4 G4 E4 C4 G4 E4 | C4 G4 E4 C5 G4 E4 |"
                          "Bb3 F4 D4 Bb3 F4 D4 | Bb3 F4 D4 Bb4 F4 D4 | A3 E4 C#4 A3 E4 C#4 | A3 E4 C#4 A4 E4 C#4",
               .volume = 0.5f,
               .pan = 0.3f,
               .least_intensity = 0.55f},
              {.instrument = Instrument::lead,
               .pattern = "D4:3 A4:2 G4 | F4:2 E4 D4:3 | E4:3 G4:2 F4 | E4:2 D4 C4:3 |"
                          "D4:3 F4:2 G4 | Bb4:3 A4:2 G4 | A4:9 .:3 |"
                          "D5:3 A4:2 D5 | F5:2 E5 D5:3 | E5:3 C5:2 G4 | C5:2 D5 E5:3 |"
                          "F5:3 D5:2 Bb4 | G4:2 A4 Bb4:2 D5 | C#5:3 A4:6 .:3 | .:48",
               .volume = 0.5f,
               .echo = 0.3f,
               .least_intensity = 0.75f},
              {.instrument = Instrument::cymbal, .pattern = "x .:47", .volume = 0.4f, .least_intensity = 0.9f}}};
}

Song victory_song() {
  return {
      .beats_per_minute = 76,
      .steps_per_beat = 3,
      .tracks = {
          {.instrument = Instrument::lead,
           .pattern = "D4:3 A4:2 G4 | F#4:2 A4 D5:3 | B4:2 D5 G5:2 F#5 | E5:6 |"
                      "F#5:3 D5:2 A4 | B4:2 D5 G5:3 | F#5:2 D5 E5:2 C#5 | D5:6 | .:48",
           .volume = 0.55f,
           .echo = 0.3f},
          {.instrument = Instrument::bell,
           .pattern = ".:48 | D5:3 A5:3 | F#5:3 D6:3 | B5:3 G5:3 | A5:6 | F#5:3 D5:3 | G5:3 B5:3 | A5:3 E5:3 | D5:6",
           .volume = 0.5f,
           .echo = 0.4f},
          {.instrument = Instrument::pad,
           .pattern = "D3+F#3+A3:12 | G3+B3+D4:6 | A3+C#4+E4:6 | D3+F#3+A3:6 | G3+B3+D4:6 | A3+E4:6 | D3+F#3+A3:6",
           .volume = 0.6f},
          {.instrument = Instrument::bass, .pattern = "D2:6 D2:6 G2:6 A2:6 D2:6 G2:6 A2:6 D2:6", .volume = 0.6f},
          {.instrument = Instrument::snare, .pattern = "x . o o . o", .volume = 0.3f}}};
}

Song defeat_song() {
  return {.beats_per_minute = 36,
          .steps_per_beat = 3,
          .tracks = {{.instrument = Instrument::flute,
                      .pattern = "D4:3 A4:2 G4 | F4:3 D4:3 | G4:2 F4 Eb4:3 | D4:6 | .:24",
                      .volume = 0.7f,
                      .echo = 0.45f},
                     {.instrument = Instrument::pad,
                      .pattern = "D3+F3+A3:6 | Bb2+D3+F3:6 | G2+Eb3+Bb3:6 | D3+A3:6",
                      .volume = 0.6f},
                     {.instrument = Instrument::bell, .pattern = "D3:12", .volume = 0.5f, .echo = 0.5f}}};
}

}  // namespace

void provide_songs(Assets& assets) {
  assets.provide("ford_at_evening", title_song());
  assets.provide("hold_the_ford", battle_song());
  assets.provide("standard_stands", victory_song());
  assets.provide("standard_falls", defeat_song());
}

}  // namespace commander::feedback
