// The settings screen, with its sound and display tabs.

#include <algorithm>

#include "screens/state.hpp"

namespace reprise {
namespace {

using detail::ScreensState;

void show_sound(Ui& ui, const ScreensState& state) {
  constexpr std::pair<std::string_view, float Preferences::*> volumes[] = {{"Volume", &Preferences::master_volume},
                                                                           {"Music", &Preferences::music_volume},
                                                                           {"Ambience", &Preferences::ambience_volume},
                                                                           {"Effects", &Preferences::effects_volume},
                                                                           {"Menus", &Preferences::ui_volume}};
  for (const auto& [label, volume] : volumes) ui.slider(state.words(label), state.preferences.*volume, {.key = label});
  ui.toggle(state.words("Mute"), state.preferences.muted, {.key = "Mute"});
}

void show_quality(Ui& ui, const Strings& words, Preferences& preferences) {
  constexpr int automatic = 3;
  int index = preferences.automatic_quality ? automatic : static_cast<int>(preferences.quality);
  const std::string_view names[] = {words("Low"), words("Medium"), words("High"), words("Automatic")};
  if (!ui.choice(words("Quality"), index, names, {.key = "Quality"})) return;
  preferences.automatic_quality = index == automatic;
  preferences.quality = index == automatic ? Quality::high : static_cast<Quality>(index);
}

bool show_text_size(Ui& ui, const Strings& words, float& size) {
  int index = static_cast<int>(std::round(4 * (clamp(size, 1, 2) - 1)));
  if (!ui.choice(words("Text size"), index, {"100%", "125%", "150%", "175%", "200%"}, {.key = "Text size"}))
    return false;
  size = 1 + static_cast<float>(index) / 4;
  return true;
}

void show_language(Ui& ui, const Strings& words, std::string& language) {
  const std::vector<const StringTable*> tables = words.tables();
  if (tables.empty()) return;
  std::vector<std::string_view> names{words.own_language()};
  int index = 0;
  for (const StringTable* table : tables) {
    if (table == words.table()) index = static_cast<int>(names.size());
    names.emplace_back(table->name);
  }
  if (!ui.choice(words("Language"), index, names, {.key = "Language"})) return;
  language = index == 0 ? "" : tables[index - 1]->language;
}

class SettingsScreen {
 public:
  SettingsScreen(ScreensState& state, std::string_view first_tab, DeviceKind device)
      : state_(&state), family_(device == DeviceKind::pad ? DeviceFamily::pad : DeviceFamily::keyboard) {
    for (const SettingsTab& own : state.options.tabs) {
      if (std::ranges::count(labels_, own.label) == 0) labels_.emplace_back(own.label);
    }
    if (first_tab.empty()) return;
    const auto found = std::ranges::find(labels_, first_tab);
    if (found == labels_.end()) fail("The settings have no tab '{}'. Add it to Screens::tabs.", first_tab);
    tab_ = static_cast<int>(found - labels_.begin());
  }

  void operator()(Ui& ui) {
    const Strings& words = state_->words;
    const float text_size = state_->preferences.text_size;
    std::vector<std::string_view> shown(labels_.size());
    std::ranges::transform(labels_, shown.begin(), [&](std::string_view label) { return words(label); });
    ui.backdrop();
    // One height for every tab, so that nothing moves under a finger.
    const float height = std::min(ui.size().y, (ui.portrait() ? 860 : 620) * text_size);
    ui.panel({.w = 680 * text_size, .h = height}, [&] {
      // A short screen needs the room for rows.
      if (ui.size().y > 480 * text_size + 20) ui.heading(words("Settings"), Role::accent);
      if (ui.tabs(tab_, shown, {.key = "settings.tabs"})) state_->views.focus("settings.tabs");
      ui.scroll({.key = labels_[tab_], .gap = 8, .h = Length::fill}, [&] { show_rows(ui); });
      if (state_->button(ui, "Back", {.hotkey = "Escape"})) state_->views.pop();
    });
  }

 private:
  void show_rows(Ui& ui) {
    if (tab_ == 0) show_sound(ui, *state_);
    if (tab_ == 1) show_display(ui);
    if (tab_ == 2) state_->show_controls(ui, family_);
    for (const SettingsTab& own : state_->options.tabs) {
      if (own.label == labels_[tab_]) own.rows(ui);
    }
  }

  void show_display(Ui& ui) {
    const Strings& words = state_->words;
    Preferences& preferences = state_->preferences;
    ui.toggle(words("Fullscreen"), preferences.fullscreen, {.key = "Fullscreen"});
    show_quality(ui, words, preferences);
    ui.toggle(words("Reduced motion"), preferences.reduced_motion, {.key = "Reduced motion"});
    // A new size may push this very row out of sight.
    if (std::exchange(resized_, show_text_size(ui, words, preferences.text_size))) state_->views.focus("Text size");
    show_language(ui, words, preferences.language);
  }

  ScreensState* state_;
  std::vector<std::string_view> labels_{"Sound", "Display", "Controls"};
  int tab_ = 0;
  DeviceFamily family_;
  bool resized_ = false;
};

}  // namespace

void open_settings(Ui& ui, std::string_view tab) {
  ui.views().push("settings", SettingsScreen(detail::screens_of(ui), tab, ui.device()),
                  {.transition = Transition::fade});
}

}  // namespace reprise
