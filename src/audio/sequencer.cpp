#include <algorithm>
#include <charconv>
#include <cmath>

#include <reprise/audio/song.hpp>
#include <reprise/core/error.hpp>

namespace reprise {
namespace {

int note_number(std::string_view text) {
  const std::size_t semitone = text.size() < 2 ? text.npos : std::string_view("C_D_EF_G_A_B").find(text[0]);
  const int accidental = text.size() != 3 ? 0 : (text[1] == '#') - (text[1] == 'b');
  if (semitone == text.npos || text[0] == '_' || (text.size() > 2 && accidental == 0) || text.back() < '0' ||
      text.back() > '8') {
    fail("Write a note such as C3, F#4 or Bb2, in octaves 0 to 8; or '.' to rest, or '-' to hold.");
  }
  return 12 * (text.back() - '0' + 1) + static_cast<int>(semitone) + accidental;
}

/// Takes ":4" off the word.
int take_length(std::string_view& word) {
  const std::size_t colon = word.find(':');
  if (colon == word.npos) return 1;
  int length = 0;
  const char* end = word.data() + word.size();
  if (std::from_chars(word.data() + colon + 1, end, length).ptr != end || length < 1 || length > Song::most_steps) {
    fail("After ':' write a number of steps, from 1 to {}.", Song::most_steps);
  }
  word = word.substr(0, colon);
  return length;
}

void require_within(std::string_view field, float value, float low, float high) {
  if (value >= low && value <= high) return;
  throw BadInput(fmt::format("{} is {}. Keep it from {} to {}.", field, value, low, high));
}

std::string quotable(std::string_view word) {
  std::string shown(word.substr(0, 24));
  std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return shown;
}

}  // namespace

void Sequencer::Part::read(std::string_view word, bool is_drum) {
  const int length = take_length(word);
  if (steps + length > Song::most_steps) fail("Keep a pattern to {} steps.", Song::most_steps);
  if (word == "-") {
    if (steps == 0) fail("There is nothing to hold yet. Begin with a note or a rest.");
    for (auto last = notes.rbegin(); last != notes.rend() && last->step + last->length == steps; ++last) {
      last->length += length;
    }
  } else if (word != "." && is_drum) {
    if (word != "x" && word != "o") fail("A drum takes 'x', 'o' for a soft hit, or '.' to rest.");
    notes.push_back({steps, length, 0, word == "x" ? 1 : 0.45f});
  } else if (word != ".") {
    if (std::ranges::count(word, '+') >= Song::most_notes_in_chord) {
      fail("Keep a chord to {} notes.", Song::most_notes_in_chord);
    }
    for (std::size_t from = 0; from <= word.size();) {
      const std::size_t end = std::min(word.find('+', from), word.size());
      notes.push_back({steps, length, note_number(word.substr(from, end - from)), 1});
      from = end + 1;
    }
  }
  steps += length;
}

Sequencer::Sequencer(const Song& song) : swing_(song.swing) {
  require_within("beats_per_minute", song.beats_per_minute, 20, 400);
  require_within("steps_per_beat", song.steps_per_beat, 1, 8);
  require_within("swing", song.swing, 0, 0.5f);
  require_within("The number of tracks", song.tracks.size(), 1, Song::most_tracks);
  step_seconds_ = 60.0 / song.beats_per_minute / song.steps_per_beat;

  for (const Track& track : song.tracks) {
    Part& part = parts_.emplace_back(Part{.least_intensity = track.least_intensity});
    const std::string place = fmt::format("Track {}", parts_.size());
    require_within(place + "'s volume", track.volume, 0, 4);
    require_within(place + "'s pan", track.pan, -1, 1);
    require_within(place + "'s echo", track.echo, 0, 1);
    require_within(place + "'s least_intensity", track.least_intensity, 0, 1);

    constexpr std::string_view gaps = " \t\r\n|";
    const std::string_view pattern = track.pattern;
    for (std::size_t at = pattern.find_first_not_of(gaps); at != pattern.npos;) {
      const std::string_view word = pattern.substr(at, pattern.find_first_of(gaps, at) - at);
      try {
        part.read(word, track.instrument >= Instrument::kick);
      } catch (const Error& error) {
        throw BadInput(fmt::format("{}, step {} (character {}) has '{}'. {}", place, part.steps + 1, at + 1,
                                   quotable(word), error.what()));
      }
      at = pattern.find_first_not_of(gaps, at + word.size());
    }
    if (part.steps == 0) throw BadInput(place + " has an empty pattern. Give it notes, or remove it.");
    steps_ = std::max(steps_, part.steps);
  }
}

double Sequencer::seconds_at(i64 step) const {
  return (static_cast<double>(step) + step % 2 * double{swing_}) * step_seconds_;
}

void Sequencer::append_events(double from_seconds, double to_seconds, float intensity,
                              std::vector<NoteEvent>& events) const {
  if (!std::isfinite(from_seconds + to_seconds)) fail("Ask for the notes between two finite times.");
  for (i64 step = static_cast<i64>(std::max(0.0, from_seconds / step_seconds_ - 1)); seconds_at(step) < to_seconds;
       ++step) {
    const double start = seconds_at(step);
    if (start < from_seconds) continue;
    for (int track = 0; track < std::ssize(parts_); ++track) {
      const Part& part = parts_[track];
      if (intensity < part.least_intensity) continue;
      for (const Note& note :
           std::ranges::equal_range(part.notes, static_cast<int>(step % part.steps), {}, &Note::step)) {
        events.push_back(
            {track, start, static_cast<float>(seconds_at(step + note.length) - start), note.note, note.volume});
      }
    }
  }
}

std::vector<NoteEvent> Sequencer::events(double from_seconds, double to_seconds, float intensity) const {
  std::vector<NoteEvent> found;
  append_events(from_seconds, to_seconds, intensity, found);
  return found;
}

}  // namespace reprise
