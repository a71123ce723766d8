// A track's pattern. One that is accepted gives notes in order, that end within it.

#include <reprise/audio/song.hpp>

#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  const std::string_view valid = seed % 3 == 0 ? "x . o:3 | x -" : "C3 . E3 - | F#4+Bb2:12 - .:2\nG8";
  return mutate_from(bytes_of(valid), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  for (const Instrument instrument : {Instrument::lead, Instrument::kick}) {
    accepts([&] {
      const Sequencer sequencer({.tracks = {{.instrument = instrument, .pattern = std::string(data, data + size)}}});
      double last = 0;
      for (const NoteEvent& event : sequencer.events(0, sequencer.seconds())) {
        require(event.start_seconds >= last, "notes are in order");
        require(event.seconds > 0 && event.start_seconds + event.seconds <= sequencer.seconds(), "notes end in time");
        require(event.note >= 0 && event.note < 128, "notes are within MIDI's range");
        last = event.start_seconds;
      }
    });
  }
  return 0;
}
