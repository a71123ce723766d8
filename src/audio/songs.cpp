// The built-in songs. Each is sixteen bars long, and a line of a pattern is two or four bars.

#include <fmt/core.h>

#include <array>

#include <reprise/audio/song.hpp>

namespace reprise {
namespace {

using Chord = std::array<const char*, 4>;

/// Plays a figure on each chord in turn. In it, {0} to {3} are the chord's notes.
std::string figured(std::span<const Chord> chords, std::string_view figure) {
  std::string pattern;
  for (const Chord& notes : chords)
    pattern += fmt::format(fmt::runtime(figure), notes[0], notes[1], notes[2], notes[3]) + " | ";
  return pattern;
}

std::string repeated(std::string_view bar, int times) {
  std::string pattern;
  for (int count = 0; count < times; ++count) pattern.append(bar).append(" | ");
  return pattern;
}

/// D major: a flute's tune over a harp.
Song menu_song() {
  constexpr Chord d{"D2", "A3", "D4", "F#4"}, a{"A2", "A3", "C#4", "E4"}, a_over_c{"C#2", "A3", "C#4", "E4"},
      b_minor{"B1", "B3", "D4", "F#4"}, g{"G2", "B3", "D4", "G4"}, f_minor{"F#2", "A3", "C#4", "F#4"},
      e_minor{"E2", "B3", "E4", "G4"}, a_suspended{"A2", "A3", "D4", "E4"};
  const Chord chords[] = {d, a_over_c, b_minor, g, d, f_minor, g, a, b_minor, g, d, a, e_minor, g, a_suspended, a};
  return {.beats_per_minute = 100,
          .steps_per_beat = 2,
          .tracks = {
              {.instrument = Instrument::pad, .pattern = figured(chords, "{1}+{2}+{3}:8"), .pan = 0.2f},
              {.instrument = Instrument::sub, .pattern = figured(chords, "{0}:3 {0}:3 {0}:2"), .volume = 0.8f},
              {.instrument = Instrument::pluck,
               .pattern = figured(chords, "{1} {2} {3} {2} {1} {3} {2} {3}"),
               .volume = 0.8f,
               .pan = -0.4f,
               .echo = 0.3f},
              {.instrument = Instrument::flute,
               .pattern = "F#5:3 E5 D5:2 A4:2 | E5:3 D5 C#5:2 A4:2 | B4:2 D5:2 F#5:2 A5:2 | G5:3 F#5 D5:4 |"
                          "F#5:3 G5 A5:2 D5:2 | C#5:3 E5 F#5:2 A5:2 | B5:2 A5 G5 F#5:2 D5:2 | E5:6 .:2 |"
                          ". F#5 F#5 A5 B5:3 A5 | G5:2 F#5 G5 D5:4 | . D5 F#5 G5 A5:3 F#5 | E5:2 F#5 E5 C#5:4 |"
                          ". B4 E5 F#5 G5:3 B5 | A5:2 G5 F#5 G5:2 D5:2 | E5:3 D5 E5:2 A5:2 | E5:4 C#5:2 E5:2",
               .echo = 0.3f,
               .least_intensity = 0.25f},
              {.instrument = Instrument::kick, .pattern = "x . . o x . . .", .volume = 0.5f, .least_intensity = 0.5f},
              {.instrument = Instrument::hat,
               .pattern = ". o x o . o x .",
               .volume = 0.55f,
               .pan = 0.3f,
               .least_intensity = 0.5f},
              {.instrument = Instrument::bell,
               .pattern = "D6:8 | .:8 | .:8 | .:5 G5 B5 D6 | F#6:8 | .:8 | .:8 | .:4 A5 C#6 E6 A6 |"
                          "F#6:8 | .:5 D6 B5 G5 | A5:8 | .:5 A5 C#6 E6 | G6:8 | D6:8 | A5:4 D6:4 | C#6:8",
               .volume = 0.5f,
               .pan = 0.45f,
               .echo = 0.5f,
               .least_intensity = 0.75f}}};
}

/// A minor: a galloping bass, a riff, and a chorus that climbs.
Song action_song() {
  constexpr Chord a_minor{"A1", "A3", "C4", "E4"}, f{"F2", "A3", "C4", "F4"}, g{"G2", "B3", "D4", "G4"},
      e{"E2", "G#3", "B3", "E4"}, e_minor{"E2", "G3", "B3", "E4"}, d_minor{"D2", "A3", "D4", "F4"};
  const Chord chords[] = {a_minor, a_minor, f, g, a_minor, a_minor, f, e, f, g, e_minor, a_minor, d_minor, f, e, e};
  return {
      .beats_per_minute = 144,
      .tracks = {
          {.instrument = Instrument::bass,
           .pattern = figured(chords, "{0}:2 {0} {0} {0}:2 {0} {0} {0}:2 {0} {0} {0}:2 {0}:2"),
           .volume = 1.1f},
          {.instrument = Instrument::pad, .pattern = figured(chords, "{1}+{2}+{3}:16"), .volume = 0.9f, .pan = 0.25f},
          {.instrument = Instrument::kick,
           .pattern = repeated("x:4 x:4 x:4 x:4", 3) + "x:4 x:4 x:2 x:2 x:2 o:2",
           .volume = 0.9f},
          {.instrument = Instrument::hat, .pattern = "o . x . o . x o", .pan = 0.3f, .least_intensity = 0.2f},
          {.instrument = Instrument::snare,
           .pattern = repeated(".:4 x:8 x:4 | .:4 x:5 o:3 x:3 o", 3) + ".:4 x:8 x:4 | .:4 x:4 x o x o x x x x",
           .volume = 0.85f,
           .least_intensity = 0.35f},
          {.instrument = Instrument::pluck,
           .pattern = figured(chords, "{3} {1} {2} {3} {1} {2} {3} {2} {3} {1} {2} {3} {1} {2} {3} {1}"),
           .volume = 0.7f,
           .pan = -0.45f,
           .echo = 0.25f,
           .least_intensity = 0.45f},
          {.instrument = Instrument::lead,
           .pattern = "A4:3 E5:3 A4:2 D5:2 C5:2 B4:2 C5:2 | A4:6 E4:2 A4:2 B4:2 C5:2 E5:2 |"
                      "F5:3 E5:3 C5:2 A4:4 C5:2 F5:2 | D5:6 B4:2 G4:4 .:2 G4:2 |"
                      "A4:3 E5:3 A4:2 D5:2 C5:2 B4:2 C5:2 | E5:6 C5:2 E5:2 G5:2 A5:4 |"
                      "A5:3 G5:3 F5:2 E5:2 F5:2 C5:2 D5:2 | E5:8 G#4:4 B4:4 |"
                      "C5:6 F5:6 A5:4 | B5:6 G5:6 D5:4 | E5:3 G5:3 B5:6 A5:2 G5:2 | A5:6 E5:6 .:2 E5:2 |"
                      "F5:3 A5:3 D6:6 C6:2 A5:2 | C6:6 A5:6 F5:2 A5:2 |"
                      "B5:6 G#5:6 E5:4 | F5:2 E5:2 D5:2 C5:2 B4:4 G#4:4",
           .echo = 0.25f,
           .least_intensity = 0.6f},
          {.instrument = Instrument::cymbal, .pattern = "x:64 | o:64", .pan = -0.2f, .least_intensity = 0.8f},
          {.instrument = Instrument::keys,
           .pattern = figured(chords, "{1}+{2}+{3}:2 . {1}+{2}+{3}:2 . {1}+{2}+{3}:2 .:8"),
           .volume = 0.7f,
           .pan = 0.4f,
           .least_intensity = 0.8f}}};
}

/// Falling sevenths on an electric piano, with a lazy beat.
Song chill_song() {
  constexpr Chord f{"F2", "A3", "C4", "E4"}, e_minor{"E2", "G3", "B3", "D4"}, d_minor{"D2", "F3", "C4", "E4"},
      c{"C2", "G3", "B3", "E4"}, b_flat{"Bb1", "F3", "A3", "D4"}, a_minor{"A1", "G3", "C4", "E4"},
      g{"G2", "F3", "B3", "E4"};
  const Chord chords[] = {f, e_minor, d_minor, c, b_flat, a_minor, d_minor, g};
  return {.beats_per_minute = 78,
          .swing = 0.24f,
          .tracks = {
              {.instrument = Instrument::keys,
               .pattern = figured(chords, "{1}+{2}+{3}:6 {1}+{2}+{3}:7 {2} {3}:2"),
               .volume = 1.1f,
               .pan = -0.2f,
               .echo = 0.2f},
              {.instrument = Instrument::sub, .pattern = figured(chords, "{0}:6 . {0}:2 . {0}:5 ."), .volume = 0.9f},
              {.instrument = Instrument::hat,
               .pattern = "x . o . x . o o x . o . x o . o",
               .volume = 0.5f,
               .pan = 0.35f,
               .least_intensity = 0.25f},
              {.instrument = Instrument::kick,
               .pattern = "x:7 o:3 x:6 | x:10 x:3 o:3",
               .volume = 0.7f,
               .least_intensity = 0.4f},
              {.instrument = Instrument::snare,
               .pattern = ".:4 x:8 x:4 | .:4 x:8 x:3 o",
               .volume = 0.4f,
               .echo = 0.15f,
               .least_intensity = 0.4f},
              {.instrument = Instrument::bell,
               .pattern =
                   ".:2 E5:2 G5:2 A5:5 G5 E5:4 | D5:3 E5:3 B4:10 | .:2 C5:2 E5:2 F5:5 E5 C5:4 | B4:3 C5:3 G4:10 |"
                   ".:2 A4:2 D5:2 F5:4 A5:6 | G5:3 E5:3 C5:6 D5:2 E5:2 | F5:3 E5:3 A4:6 C5:4 | D5:10 .:6 |"
                   ".:2 A5:2 C6:2 E6:5 C6 A5:4 | B5:3 G5:3 E5:10 | .:2 F5:2 A5:2 C6:5 A5 F5:4 | G5:3 E5:3 D5:2 E5:8 |"
                   ".:2 F5:2 A5:2 D6:4 C6:2 A5:4 | G5:3 A5:3 E5:6 D5:2 C5:2 | D5:3 F5:3 E5:6 C5:4 | B4:6 D5:10",
               .volume = 0.85f,
               .pan = 0.2f,
               .echo = 0.45f,
               .least_intensity = 0.55f},
              {.instrument = Instrument::pad,
               .pattern = figured(chords, "{1}+{2}+{3}:16"),
               .volume = 0.7f,
               .pan = 0.4f,
               .least_intensity = 0.8f}}};
}

constexpr std::string_view song_names[] = {"menu", "action", "chill"};

}  // namespace

std::span<const std::string_view> built_in_songs() { return song_names; }

std::optional<Song> built_in_song(std::string_view name) {
  if (name == "menu") return menu_song();
  if (name == "action") return action_song();
  if (name == "chill") return chill_song();
  return std::nullopt;
}

}  // namespace reprise
