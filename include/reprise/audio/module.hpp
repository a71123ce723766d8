#pragma once

#include <reprise/audio/options.hpp>
#include <reprise/content/sound.hpp>
#include <reprise/core/game.hpp>

namespace reprise {

/// Provides the services Sounds and SoundOutput.
struct Audio {
  static constexpr auto name = "audio";

  static void install(Game& game);
  static void start(Game& game);
};

// Each does what the like call on Sounds does, and is the same from a rule, a scene or a presentation system. The first
// argument is the world, or the View, that holds any entity named. From a rule or a scene it goes through the outbox:
// it changes no state, isn't repeated when its tick runs again, and is dropped while seeking or without the module.

void play_sound(const World& world, Name name, const SoundOptions& options = {});
void stop_sound(const World& world, Name name, float fade_seconds = 0);
void play_music(const World& world, Name name, const MusicOptions& options = {});
void play_ambience(const World& world, Name name, const MusicOptions& options = {});
void duck_bus(const World& world, Bus bus, const DuckOptions& options = {});

/// For a game that has no host, as in a test: opens its output, runs it for `seconds`, and gives what was heard.
Sound record_sound(Game& game, double seconds);
/// Its samples, as a 16-bit WAV file.
Bytes wav_of(const Sound& sound);

}  // namespace reprise
