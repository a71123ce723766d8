#pragma once

// Pieces that most HUDs have.

#include <string>

#include <reprise/ui/ui.hpp>

namespace reprise {

struct KeyHintOptions {
  /// Of the words. The cap's label has the same, with ".keys" after it.
  std::string_view key;
  /// 0 is the theme's.
  float size = 0;
  UiColor cap = Role::text;
  /// The letters on the cap.
  UiColor letters = Role::edge;
  /// Of the words.
  UiColor color;
  /// Lets it be smaller than 16 pixels.
  bool tiny = false;
};

/// A key's name, on a cap.
void key_cap(Ui& ui, std::string_view keys, const KeyHintOptions& options = {});
/// A cap and what it does, to lie over the game: `key_hint(ui, prompt_for(devices, "jump").text, "Jump")`. It shows
/// nothing without both, so an action that isn't bound has no hint.
void key_hint(Ui& ui, std::string_view keys, std::string_view words, const KeyHintOptions& options = {});

/// "2:05". Less than none is "0:00".
std::string minutes_and_seconds(int seconds);

}  // namespace reprise
