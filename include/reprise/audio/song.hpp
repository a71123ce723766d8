#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <reprise/core/numbers.hpp>

namespace reprise {

/// From `kick` on they are drums.
enum class Instrument : u8 { lead, flute, pluck, bell, keys, pad, bass, sub, kick, snare, hat, cymbal };

struct Track {
  Instrument instrument = Instrument::lead;
  /// A word a step: a note (`C3`, `F#4`, `Bb2`), a chord (`C3+E3+G3`), a rest (`.`), a hold (`-`), or for drums a hit
  /// (`x`, or `o` for a soft one). `C3:4` lasts four steps, and `|` is ignored. Each track repeats at its own length.
  std::string pattern;
  float volume = 1;
  float pan = 0;
  /// From 0 to 1: how much of it echoes.
  float echo = 0;
  /// It is heard only while the music's intensity is at least this.
  float least_intensity = 0;
};

/// Music with no file. Name one with `Assets::provide`.
struct Song {
  static constexpr int most_tracks = 16;
  static constexpr int most_steps = 16'384;
  static constexpr int most_notes_in_chord = 6;

  /// From 20 to 400.
  float beats_per_minute = 120;
  /// From 1 to 8.
  int steps_per_beat = 4;
  /// Every second step is late by this share of a step, up to 0.5.
  float swing = 0;
  std::vector<Track> tracks;
};

struct NoteEvent {
  int track = 0;
  double start_seconds = 0;
  float seconds = 0;
  /// As MIDI counts: C4 is 60, and A4, at 440 Hz, is 69. A drum's is 0.
  int note = 0;
  float volume = 1;
};

/// Says which notes a song has when.
class Sequencer {
 public:
  /// Throws BadInput, naming the track and the place, for a mistake.
  explicit Sequencer(const Song& song);

  /// Of the longest track.
  [[nodiscard]] double seconds() const { return steps_ * step_seconds_; }
  /// Those that start at or after `from_seconds` and before `to_seconds`, in order.
  [[nodiscard]] std::vector<NoteEvent> events(double from_seconds, double to_seconds, float intensity = 1) const;
  void append_events(double from_seconds, double to_seconds, float intensity, std::vector<NoteEvent>& events) const;

 private:
  struct Note {
    int step;
    int length;
    int note;
    float volume;
  };
  struct Part {
    std::vector<Note> notes;
    int steps = 0;
    float least_intensity = 0;

    void read(std::string_view word, bool is_drum);
  };

  [[nodiscard]] double seconds_at(i64 step) const;

  std::vector<Part> parts_;
  double step_seconds_ = 0;
  float swing_ = 0;
  int steps_ = 0;
};

std::span<const std::string_view> built_in_songs();
/// A copy, to change and provide under any name.
std::optional<Song> built_in_song(std::string_view name);

}  // namespace reprise
