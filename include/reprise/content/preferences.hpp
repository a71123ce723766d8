#pragma once

#include <string>

#include <reprise/core/game.hpp>

namespace reprise {

enum class Quality : u8 { low, medium, high };

/// What the player has chosen. It is a service, so no rule can depend on it: a choice that changes rules is a command.
struct Preferences {
  /// From 0 to 1, as a slider shows them.
  float master_volume = 1;
  float music_volume = 0.8f;
  float ambience_volume = 1;
  float effects_volume = 1;
  float ui_volume = 1;
  bool muted = false;

  bool fullscreen = false;
  Quality quality = Quality::high;
  /// Lets the engine lower `quality` while frames run slow.
  bool automatic_quality = true;
  /// No shake or flash, and gentler particles, squash and transitions.
  bool reduced_motion = false;
  /// Multiplies the size of the UI's text.
  float text_size = 1;
  /// A code such as "de". Empty means the game's own.
  std::string language;

  bool rumble = true;
  /// What `Devices::export_bindings` gave. Empty means the game's own.
  std::string bindings;

  bool operator==(const Preferences&) const = default;
};

void describe(Schema<Preferences>& schema);

/// The game's service, made on first use. A system takes `Service<Preferences>`.
Preferences& preferences_of(Game& game);

}  // namespace reprise
