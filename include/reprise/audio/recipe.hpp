#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <reprise/content/sound.hpp>

namespace reprise {

enum class Wave : u8 { sine, triangle, square, saw, bell, noise };

/// One wave, shaped in pitch, loudness and brightness.
struct Tone {
  Wave wave = Wave::sine;
  float hertz = 440;
  /// Above 0, the pitch glides here, over `glide_seconds` or else the whole tone.
  float end_hertz = 0;
  float glide_seconds = 0;
  float start_seconds = 0;
  /// Its whole length, with the attack and release.
  float seconds = 0.2f;
  float volume = 0.3f;
  float attack_seconds = 0.002f;
  /// Above 0, it dies away, to about a third in each stretch of this length.
  float decay_seconds = 0;
  float release_seconds = 0.02f;
  /// Above 0, what is higher is filtered out. With an end, that sweeps, over `sweep_seconds` or else the whole tone.
  float cutoff_hertz = 0;
  float end_cutoff_hertz = 0;
  float sweep_seconds = 0;
  /// Above 0, what is lower is filtered out.
  float floor_hertz = 0;
  /// The share by which the pitch wavers.
  float vibrato = 0;
  float vibrato_hertz = 6;
};

/// A sound effect with no file. Name one with `Assets::provide`.
struct SoundRecipe {
  static constexpr int most_tones = 64;
  static constexpr float longest_seconds = 30;

  std::vector<Tone> tones;
  /// The defaults for SoundOptions.
  float pitch_variation = 0.04f;
  bool duck = false;
};

/// Throws, naming the tone, when a number is negative, isn't finite or is past a limit.
Sound synthesize(const SoundRecipe& recipe);

std::span<const std::string_view> built_in_effects();
/// A copy, to change and provide under any name.
std::optional<SoundRecipe> built_in_effect(std::string_view name);

}  // namespace reprise
