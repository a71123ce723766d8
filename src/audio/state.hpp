#pragma once

// The game thread's side of the mixer.

#include <reprise/audio/sounds.hpp>
#include <reprise/content/preferences.hpp>

#include "audio/hearing.hpp"
#include "audio/library.hpp"
#include "audio/mixer.hpp"

namespace reprise::detail {

/// The quickest fade that doesn't click.
inline constexpr float cut_seconds = 0.008f;

/// Throws when the game lacks the module.
Sounds& sounds_of(const Game& game);

/// What the game knows of a voice.
struct PlayingSound {
  u32 generation = 0;
  u64 key = 0;
  /// Counts up as sounds start.
  u64 serial = 0;
  bool is_bed = false;
  float variation = 1;
  SoundOptions options;
};

/// Music or ambience: one thing at a time, which waits until it can be played.
struct Bed {
  Bus bus;
  std::string name;
  MusicOptions options;
  float intensity = 1;
  bool waiting = false;
  SoundHandle voice;
};

struct Dip {
  Bus bus;
  DuckOptions options;
  /// Below 0 until a delayed sound begins.
  float age_seconds = 0;
};

struct BusSetting {
  float volume = 1;
  bool muted = false;
};

struct SoundState {
  explicit SoundState(Game& game);

  void update(const Game& game, float seconds);

  // voices.cpp
  /// Empty when every voice is in use.
  SoundHandle start(std::unique_ptr<Stream> stream, PlayingSound sound, float fade_in_seconds);
  /// Null once it has ended.
  PlayingSound* find(SoundHandle sound);
  void make_room(u64 key);
  void fade_out(u32 voice, float seconds);
  /// Tells the mixer its volume, pan and pitch.
  void steer(u32 voice);
  void update_voices();
  [[nodiscard]] Heard hear(const SoundOptions& options) const;

  // buses.cpp
  void ask(Bed& bed, Name name, const MusicOptions& options);
  void update_bed(Bed& bed);
  void dip(const Dip& added);
  void update_buses(float seconds);

  std::shared_ptr<Mixer> mixer = std::make_shared<Mixer>();
  SoundLibrary library;
  const Preferences& preferences;
  const World& main;
  std::vector<const World*> worlds;
  Random random;
  std::optional<Listener> listener;

  /// For each voice that has ever been used.
  std::vector<PlayingSound> playing;
  u64 started = 0;
  Bed music{Bus::music};
  Bed ambience{Bus::ambience};
  std::array<BusSetting, bus_count> buses;
  std::vector<Dip> dips;
  std::deque<PlayedSound> history;
};

}  // namespace reprise::detail
