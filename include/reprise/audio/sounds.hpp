#pragma once

#include <deque>
#include <memory>
#include <string>

#include <reprise/audio/options.hpp>
#include <reprise/core/game.hpp>

namespace reprise {

namespace detail {
struct SoundState;
}

/// One playing of a sound. Once that is over, calls that take it do nothing.
struct SoundHandle {
  u32 voice = 0;
  u32 generation = 0;

  explicit operator bool() const { return generation != 0; }
  bool operator==(const SoundHandle&) const = default;
};

/// A sound that was asked for, with what distance and variation made of it.
struct PlayedSound {
  std::string name;
  Bus bus = Bus::effects;
  float volume = 1;
  float pitch = 1;
  float pan = 0;
  u64 tick = 0;
};

/// A game's sound. Presentation systems take it as `Sounds&`, and rules call `play_sound`. A name is an asset's (a
/// Sound, SoundRecipe or Song) or else a built-in's. Nothing here throws: a mistake is a warning, and silence.
class Sounds {
 public:
  /// Past these, a new sound takes the place of an old one. Music and ambience don't count.
  static constexpr int most_voices = 40;
  static constexpr int most_of_one_sound = 6;
  static constexpr std::size_t history_length = 256;

  explicit Sounds(Game& game);
  ~Sounds();

  /// The handle is empty if it is unknown or too far away, or while no host has opened the output.
  SoundHandle play(Name name, const SoundOptions& options = {});
  void stop(SoundHandle sound, float fade_seconds = 0);
  /// Stops every playing of it.
  void stop(Name name, float fade_seconds = 0);
  void set_volume(SoundHandle sound, float volume);
  void set_pitch(SoundHandle sound, float pitch);
  /// True until it has ended, or faded out.
  [[nodiscard]] bool playing(SoundHandle sound) const;

  /// Crossfades to it, or for "" to silence. Asking for the present one only applies the volume and intensity, so a
  /// system may ask every frame.
  void music(Name name, const MusicOptions& options = {});
  void ambience(Name name, const MusicOptions& options = {});
  void stop_music(float fade_seconds = 1) { music("", {.fade_seconds = fade_seconds}); }
  void set_intensity(float intensity);
  [[nodiscard]] const std::string& current_music() const;
  [[nodiscard]] const std::string& current_ambience() const;

  /// The game's own balance. The player's Preferences multiply it.
  void set_volume(Bus bus, float volume);
  void set_muted(Bus bus, bool muted);
  [[nodiscard]] float volume(Bus bus) const;
  [[nodiscard]] bool muted(Bus bus) const;
  /// Dips a bus for a big moment. Where dips overlap, the deepest counts.
  void duck(Bus bus, const DuckOptions& options = {});

  /// With none, the listener is the active Camera2D, or in a 3D game Camera3D, of the lowest order.
  void set_listener(const std::optional<Listener>& listener);

  /// Whether a host has opened the output. In a browser that waits for the player's first tap or key.
  [[nodiscard]] bool is_open() const;
  /// The latest that `play` took, oldest first, whether or not anything can be heard.
  [[nodiscard]] const std::deque<PlayedSound>& history() const;

 private:
  friend struct Audio;

  std::shared_ptr<detail::SoundState> state_;
};

template <>
struct SystemParameter<Sounds> {
  static void declare(SystemContext& context);
  static Sounds& fetch(SystemContext& context);
};

}  // namespace reprise
