#pragma once

#include "look/menus/parts.hpp"

namespace metroidvania {

enum class SubtitleSize : u8 { small, medium, large };

/// The game's own settings. Like the engine's Preferences, they are the player's and no part of any run.
struct Profile {
  bool aim_assist = true;
  bool subtitles = true;
  SubtitleSize subtitle_size = SubtitleSize::medium;
};

void add_profile(Game& game);
void show_profile_rows(Ui& ui);
void show_subtitle(Ui& ui, std::string_view speaker, std::string_view text);

}  // namespace metroidvania
