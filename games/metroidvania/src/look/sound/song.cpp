// The courier's call, a rising fifth, a step up and a fall back, opens the title and comes back in each area.

#include "look/sound/sound.hpp"

namespace metroidvania {
namespace {

using enum Instrument;

/// The intensity from which a track that waits for a fight is heard.
constexpr float in_a_fight = 0.6f;

std::string repeated(std::initializer_list<std::string_view> figures, int times) {
  std::string pattern;
  for (const std::string_view figure : figures) {
    for (int time = 0; time < times; ++time) pattern += fmt::format("{} ", figure);
  }
  return pattern;
}

/// A night drive in D minor, two bars a chord.
Song transit_song() {
  return {
      .beats_per_minute = 108,
      .tracks = {
          {pad, "D3+A3+F4:32 | Bb2+F3+D4:32 | G2+D3+Bb3:32 | A2+E3+C4:16 A2+E3+C#4:16", 0.45f},
          {bass,
           repeated(
               {"D2 . D2 D2 . D2 D3 .", "Bb1 . Bb1 Bb1 . Bb1 Bb2 .", "G1 . G1 G1 . G1 G2 .", "A1 . A1 A1 . A1 A2 ."},
               4),
           0.5f},
          {pluck,
           repeated({"D4 . A4 E5 . F5 . A4", "D4 . Bb4 D5 . F5 . Bb4", "D4 . G4 D5 . Bb4 . A4", "E4 . A4 E5 . A4 . G4"},
                    4),
           0.3f, -0.3f, 0.5f},
          {bell, ".:24 A5:8 | .:24 F5:8 | .:24 D5:8 | .:32 | .:24 E5:8 | .:24 D5:8 | .:24 Bb5:8 | .:16 A5:16", 0.25f,
           0.35f, 0.6f},
          {keys,
           ".:128 | D4:4 A4:8 Bb4:4 A4:12 .:4 | F4:4 Bb4:8 C5:4 D5:12 .:4 | D5:6 Bb4:6 G4:4 A4:6 Bb4:6 G4:4 | "
           "E4:12 G4:4 A4:12 .:4",
           0.32f, 0.15f, 0.5f},
          {kick, "x . . . . . . . x . o . . . . .", 0.55f},
          {hat, ". . o . . . o . . . o . . . o o", 0.3f, 0.2f},
          {kick, ". . . . x . . . . . . . x . . .", 0.55f, 0, 0, in_a_fight},
          {snare, ". . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . o o", 0.5f, 0, 0.25f, in_a_fight},
          {lead,
           "A4:6 D5:6 E5:4 | F5:10 E5:2 D5:4 | F5:6 D5:6 Bb4:4 | C5:4 D5:8 .:4 | G4:6 Bb4:6 D5:4 | G5:8 F5:4 D5:4 "
           "| E5:12 C5:4 | C#5:6 E5:6 .:4",
           0.3f, 0.1f, 0.45f, in_a_fight}}};
}

/// Slow, swung dub in G minor, in which everything echoes.
Song floodworks_song() {
  return {.beats_per_minute = 78,
          .swing = 0.22f,
          .tracks = {{sub,
                      repeated({"G1:3 G1 .:2 Bb1:2 D2:3 . C2:2 Bb1:2", "C2:3 C2 .:2 Eb2:2 G1:3 . Bb1:2 C2:2",
                                "Eb2:3 Eb2 .:2 Bb1:2 G1:3 . Bb1:2 Eb2:2", "D2:3 D2 .:2 A1:2 F#1:3 . A1:2 Ab1:2"},
                               2),
                      0.55f},
                     {keys,
                      repeated({".:4 Bb3+D4+A4 .:7 Bb3+D4+F4 .:3", ".:4 Bb3+Eb4+G4 .:7 Bb3+D4+G4 .:3",
                                ".:4 Bb3+D4+G4 .:7 G3+D4+F4 .:3", ".:4 A3+C4+F#4 .:7 A3+C4+Eb4 .:3"},
                               2),
                      0.36f, -0.25f, 0.8f},
                     {pad, "G2+D3:32 | C3+G3:32 | Eb3+Bb3:32 | D3+A3:32", 0.26f},
                     {pluck, ".:6 D6 .:10 G5 .:2 C6 .:13 F5 .:4 G6 .:4", 0.18f, 0.55f, 0.9f},
                     {flute,
                      ".:128 | G4:4 D5:8 Eb5:4 D5:10 .:6 | C5:3 Eb5:3 G5:6 F5:2 Eb5:2 C5:10 .:6 | "
                      "Bb4:4 D5:4 G5:6 F5:2 D5:12 .:4 | C5:6 A4:2 F#4:6 Eb4:2 D4:12 .:4",
                      0.3f, 0.15f, 0.65f},
                     {kick, "x . . . . . . . . . o . . . . .", 0.5f},
                     {snare, ".:8 o .:7 | .:8 o .:6 o", 0.3f, -0.1f, 0.8f},
                     {hat, "x . o o x . o o x . o o x o o o", 0.28f, 0.25f, 0, in_a_fight},
                     {snare, ". . . . x . . o . . . . x . . .", 0.45f, 0, 0.3f, in_a_fight},
                     {bass,
                      repeated({"G2 G2 . G2 . D3 G2 .", "C2 C2 . C2 . G2 C2 .", "Eb2 Eb2 . Eb2 . Bb2 Eb2 .",
                                "D2 D2 . D2 . A2 D2 ."},
                               4),
                      0.36f, 0, 0, in_a_fight}}};
}

/// Glass and signals in F sharp Phrygian, seven to the bar.
Song spire_song() {
  return {
      .beats_per_minute = 122,
      .tracks = {
          {pad, "F#2+C#3+A3:28 | G2+D3+B3:28 | E2+B2+G3:28 | D3+A3+F#4:14 C#3+G3+E4:14", 0.45f},
          {bell,
           repeated({"F#5:2 C#5:2 A5:2 C#5:2 E5:2 C#6:2 A5:2", "G5:2 D5:2 B5:2 D5:2 F#5:2 D6:2 B5:2",
                     "E5:2 B4:2 G5:2 B4:2 F#5:2 B5:2 G5:2"},
                    2) +
               "F#5:2 D5:2 A5:2 D5:2 E5:2 D6:2 A5:2 | G5:2 C#5:2 E5:2 C#5:2 G5:2 C#6:2 B5:2",
           0.17f, -0.3f, 0.55f},
          {sub,
           repeated({"F#1:6 F#1:4 F#2:4", "G1:6 G1:4 G2:4", "E1:6 E2:4 B1:4"}, 2) + "D2:6 D2:4 A1:4 C#2:6 C#2:4 G1:4",
           0.5f},
          {pluck, "F#4 . F#4 - . F#4 - . F#4 .:11", 0.2f, 0.5f, 0.6f},
          {flute,
           ".:112 | F#4:4 C#5:6 D5:4 C#5:14 | B4:4 D5:6 G5:4 F#5:14 | E5:6 G5:4 F#5:4 E5:6 B4:8 | A4:6 D5:8 C#5:10 .:4",
           0.3f, 0.1f, 0.6f},
          {kick, "x .:5 o .:3 o .:3", 0.45f},
          {hat, "x o o o x o x o o o x o x o", 0.28f, 0.25f, 0, in_a_fight},
          {snare, ".:4 x .:5 x .:3 | .:4 x .:5 x . o o", 0.48f, 0, 0.25f, in_a_fight},
          {bass,
           repeated({"F#2 F#2 F#3 F#2 . F#2 F#2", "G2 G2 G3 G2 . G2 G2", "E2 E2 E3 E2 . E2 E2"}, 4) +
               repeated({"D2 D2 D3 D2 . D2 D2", "C#2 C#2 C#3 C#2 . C#2 C#2"}, 2),
           0.42f, 0, 0, in_a_fight}}};
}

/// In E minor, with the call bent into a tritone.
Song boss_song() {
  return {
      .beats_per_minute = 156,
      .tracks = {
          {bass,
           repeated(
               {"E2 E2 E3 E2 E2 E3 E2 E2 G2 G2 E2 Bb2 - A2 G2 F2", "C2 C2 C3 C2 C2 C3 C2 C2 E2 E2 C2 G2 - F#2 E2 D2",
                "A1 A1 A2 A1 A1 A2 A1 A1 C2 C2 A1 E2 - Eb2 C2 A1", "B1 B1 B2 B1 B1 B2 B1 B1 F2 F2 B1 F#2 - A2 B2 D#2"},
               2),
           0.52f},
          {pad, "E3+B3+G4:32 | C3+G3+E4:32 | A2+E3+C4:32 | B2+F3+D#4:16 B2+F#3+D#4:16", 0.36f},
          {lead,
           "E4:4 Bb4:8 B4:4 Bb4:6 G4:6 E4:4 | E4:4 C5:8 D5:4 C5:6 B4:6 G4:4 | A4:3 C5:3 E5:6 Eb5:4 E5:6 C5:6 A4:4 | "
           "B4:6 F5:6 D#5:4 F#5:12 .:4 | E5:3 E5:3 G5:2 Bb5:6 A5:2 G5:3 E5:3 G5:2 B5:8 | C6:6 B5:2 G5:4 E5:4 F#5:6 "
           "G5:6 E5:4 | A5:3 G5:3 E5:2 C5:8 E5:3 Eb5:3 C5:2 A4:8 | B4:2 D#5:2 F5:4 B5:8 A5:4 F#5:4 D#5:4 B4:4",
           0.32f, 0.1f, 0.3f},
          {pluck, repeated({"E5 B4 G4 B4", "E5 C5 G4 C5", "E5 C5 A4 C5", "D#5 B4 A4 B4"}, 8), 0.2f, -0.4f, 0.3f},
          {kick, "x . . x . . x . x . . x . . x .", 0.6f},
          {snare, repeated({". . . . x . . . . . . . x . . o"}, 3) + ". . . . x . . o x . o o x o x x", 0.52f, 0,
           0.15f},
          {hat, "x o", 0.24f, 0.25f},
          {cymbal, "x .:63", 0.34f, -0.2f}}};
}

/// The call alone, in the rain. It ends in the major.
Song title_song() {
  return {.beats_per_minute = 70,
          .steps_per_beat = 2,
          .tracks = {{pad,
                      "D3+A3+E4:16 | Bb2+F3+D4:16 | F2+C3+A3:16 | C3+G3+E4:16 | G2+D3+Bb3:16 | Bb2+F3+D4:8 C3+G3+E4:8 "
                      "| D3+A3+F#4:16",
                      0.45f},
                     {sub, "D2:16 Bb1:16 F1:16 C2:16 G1:16 Bb1:8 C2:8 D2:16", 0.34f},
                     {keys,
                      repeated({"D3 A3 E4 F4 A4 F4 E4 A3", "Bb2 F3 C4 D4 F4 D4 C4 F3", "F3 C4 G4 A4 C5 A4 G4 C4",
                                "C3 G3 D4 E4 G4 E4 D4 G3", "G2 D3 A3 Bb3 D4 Bb3 A3 D3"},
                               2) +
                          "Bb2 F3 C4 D4 F4 D4 C4 F3 | C3 G3 D4 E4 G4 E4 D4 G3 | D3 A3 E4 F#4 A4:12",
                      0.28f, -0.2f, 0.45f},
                     {bell,
                      "D5:2 A5:4 Bb5:2 A5:8 | F5:2 Bb5:4 C6:2 D6:8 | C6:3 A5:3 F5:2 G5:4 A5:4 | G5:6 E5:2 C5:8 | "
                      "D5:2 G5:4 A5:2 Bb5:8 | A5:3 F5:3 D5:2 E5:4 G5:4 | D5:2 A5:4 B5:2 A5:8",
                      0.3f, 0.2f, 0.65f}}};
}

}  // namespace

void provide_songs(Assets& assets) {
  assets.provide("transit", transit_song());
  assets.provide("floodworks", floodworks_song());
  assets.provide("spire", spire_song());
  assets.provide("boss", boss_song());
  assets.provide("title", title_song());
}

}  // namespace metroidvania
