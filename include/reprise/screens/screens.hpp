#pragma once

#include <reprise/ui/views.hpp>

namespace reprise {

/// One of the game's own buttons in the pause menu.
struct MenuItem {
  std::string label;
  /// `sends(Restart{})`, `taps("retry")`, `quit_game`, or any function of the Ui.
  std::function<void(Ui&)> choose;
  /// With one, the player is asked it first.
  std::string question;
  /// Whether choosing it also ends the pause. A paused world hears of nothing until then.
  bool resumes = true;
  /// Shows it only while this holds.
  std::function<bool(const World&)> when;
};

template <class Command>
std::function<void(Ui&)> sends(const Command& command) {
  return [command](Ui& ui) { ui.send(command); };
}
std::function<void(Ui&)> taps(std::string button, int seat = 0);

/// The game's own rows in the settings. "Sound", "Display" and "Controls" add to those tabs; any other label makes one.
struct SettingsTab {
  std::string label;
  ViewFunction rows;
};

/// The module. List it last: it adds a plain UI, Audio, Timing and SaveService<Preferences> to a game that has none.
/// Every label and question goes through Strings.
struct Screens {
  static constexpr auto name = "screens";

  /// A button with which any seat pauses and resumes. A game needn't have one.
  std::string pause_action = "pause";
  /// Left out, it always can. The rules call it too, so it may read nothing but the world.
  std::function<bool(const World&)> can_pause;
  std::vector<MenuItem> items;
  /// Shown in the pause menu under its heading, as a score might be.
  ViewFunction summary;
  std::vector<SettingsTab> tabs;

  void install(Game& game) const;
  static void start(Game& game);
};

// For a game's own menus, such as its title: `if (ui.button("Settings")) open_settings(ui);`

/// At the tab with this label, or else at the first.
void open_settings(Ui& ui, std::string_view tab = {});
/// Asks in a dialog, whose buttons are `answer` and Cancel, and calls `then` for the first.
void confirm(Ui& ui, std::string question, std::string answer, std::function<void(Ui&)> then);
/// Ends the program as closing its window does, so saves and the recording are finished.
void quit_game(Ui& ui);
/// False in a browser, where `quit_game` does nothing.
bool can_quit(Ui& ui);

}  // namespace reprise
