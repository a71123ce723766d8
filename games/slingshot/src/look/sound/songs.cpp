// Both are in six-eight and in G major, so that either can fade into the other.

#include <reprise/action/timing.hpp>

#include "look/sound/sound.hpp"
#include "rules/round/round.hpp"
#include "rules/sling/sling.hpp"

namespace slingshot {
namespace {

struct Creak {
  int notch = 0;
};

Song harbour_song() {
  return {
      .beats_per_minute = 62,
      .steps_per_beat = 3,
      .tracks = {{Instrument::pad, "G3+B3+D4:6 | E3+G3+B3:6 | C3+E3+G3:6 | D3+F#3+A3:6", 0.5f},
                 {Instrument::sub, "G2:6 | E2:6 | C2:6 | D2:6", 0.5f},
                 {Instrument::pluck, "G3 D4 G4 B4 G4 D4 | E3 B3 E4 G4 E4 B3 | C3 G3 C4 E4 C4 G3 | D3 A3 D4 F#4 D4 A3",
                  0.5f, -0.3f, 0.35f},
                 {Instrument::flute,
                  "D5:2 B4 G5:3 | G5 F#5 E5 B4:3 | C5:2 E5 G5:2 E5 | D5:5 . | "
                  "B4:2 D5 B5:3 | A5 G5 F#5 E5:3 | E5:2 G5 C5:2 B4 | A4:4 .:2",
                  0.55f, 0.2f, 0.45f}}};
}

/// A bass and a strum to aim by. The tune and the drums join in as the crabs dwindle.
Song jig_song() {
  return {.beats_per_minute = 104,
          .steps_per_beat = 3,
          .tracks = {{Instrument::bass,
                      "G2 . . D2 . . | G2 . . B2 . . | C3 . . G2 . . | D3 . . A2 . . | "
                      "E2 . . B2 . . | C3 . . G2 . . | D2 . . F#2 . A2 | G2 . D2 G2 . .",
                      0.65f},
                     {Instrument::keys,
                      ". B3+D4 . . B3+D4 G3 | . B3+D4 . . B3+G4 D4 | . C4+E4 . . C4+E4 G3 | . A3+D4 . . D4+F#4 A3 | "
                      ". B3+E4 . . B3+E4 G3 | . C4+E4 . . C4+G4 E4 | . A3+D4 . . C4+F#4 D4 | B3+D4+G4:3 .:3",
                      0.4f, -0.3f, 0.2f},
                     {Instrument::hat, "x . o x . o", 0.25f, 0.3f},
                     {Instrument::pluck,
                      "G4 B4 D5 G5:2 D5 | B4 C5 D5 B4:2 G4 | E5 G5 E5 C5:2 E5 | D5 F#5 D5 A4:3 | "
                      "G4 B4 E5 G5:2 E5 | E5 D5 C5 G5:2 E5 | F#5 E5 D5 C5 B4 A4 | G4:3 .:3 | "
                      "B5:2 G5 D5:2 G5 | B5 A5 G5 D5:3 | C5 E5 G5 C6:2 G5 | A5 F#5 D5 A5:3 | "
                      "G5:2 E5 B4:2 E5 | G5 A5 G5 E5:2 C5 | A4 D5 F#5 A5 G5 F#5 | G5:3 .:3",
                      0.55f, 0.2f, 0.3f, 0.3f},
                     {Instrument::kick, "x . . o . .", 0.6f, 0, 0, 0.6f},
                     {Instrument::snare, ". . . x . . | . . . x . o", 0.35f, 0, 0.1f, 0.6f}}};
}

}  // namespace

void provide_songs(Assets& assets) {
  assets.provide("harbour", harbour_song());
  assets.provide("jig", jig_song());
}

void keep_sounding(Sounds& sounds, View& view, const World& world) {
  const Sling& sling = world.resource<Sling>();
  const float tension = world.query<const Crab>().count() <= 2 ? 1 : 0.5f;
  sounds.music(in_level(world) ? Name("jig") : Name("harbour"),
               {.intensity = sling.released_step > 0 ? tension : 0, .volume = is_paused(world) ? 0.4f : 1});
  sounds.ambience("surf");
  const int notch = static_cast<int>(length(sling.aim) * 8.5f);
  if (notch > std::exchange(view.resource<Creak>().notch, notch))
    sounds.play("creak", {.pitch = 1 + length(sling.aim)});
}

}  // namespace slingshot
