#pragma once

#include <optional>

#include <reprise/content/assets.hpp>
#include <reprise/desktop/speaker.hpp>

namespace reprise::detail {

/// Plays the game's sound, if it has any, for as long as the game lives. With no device it says so, once.
inline void play_aloud(Game& game) {
  struct Heard {
    std::optional<Speaker> speaker;
  };
  if (!game.provides<SoundOutput>() || game.provides<Heard>()) return;
  try {
    game.provide<Heard>().speaker.emplace(game.service<SoundOutput>());
  } catch (const Error& error) {
    assets_of(game).warn(fmt::format("{} The game goes on in silence.", error.what()));
  }
}

}  // namespace reprise::detail
