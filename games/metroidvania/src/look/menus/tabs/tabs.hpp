#pragma once

// The pause menu, which a terminal opens too, with more tabs.

#include "look/menus/parts.hpp"

namespace metroidvania {

enum class Tab : u8 { shop, save, load, travel, state, equip, journal, map, settings };

/// It is made afresh whenever the screen changes.
struct PauseMenu {
  Screen screen = Screen::play;
  std::optional<Tab> tab;
  /// The journal's entry that is being read.
  std::string reading;
  int ending_page = 0;

  /// From the devices. The map takes the focus as its tab opens, unless the player is stepping along the strip.
  bool by_bumper = false;
  bool toggles_map = false;
  int turns = 0;
};

inline constexpr std::string_view strip_key = "tabs";

void show_pause_menu(Ui& ui);
void confirm_title(Ui& ui);

/// A column as high as the screen, and no wider than is easy to read.
void show_frame(Ui& ui, auto&& children) {
  const bool cramped = is_cramped(ui);
  ui.row({.key = "frame",
          .pad = cramped ? 0 : 10,
          .align = Across::stretch,
          .justify = Justify::center,
          .h = Length::fill},
         [&] { ui.column({.gap = cramped ? 8.f : 14.f, .w = 1040 * ui.service<Preferences>().text_size}, children); });
}

/// A list on the left, and a plate about it on the right.
void show_list_and_aside(Ui& ui, Color accent, auto&& list, auto&& aside) {
  ui.row({.gap = 10, .align = Across::stretch, .h = Length::fill}, [&] {
    ui.scroll({.gap = 8, .w = Length::fill}, list);
    show_plate(ui, {.gap = 10, .w = is_cramped(ui) ? 220.f : 310.f}, accent, aside);
  });
}

void show_state_tab(Ui& ui);
void show_equip_tab(Ui& ui);
void show_journal_tab(Ui& ui);
void show_settings_tab(Ui& ui);
void show_shop_tab(Ui& ui);
void show_save_tab(Ui& ui);
void show_load_tab(Ui& ui);
void show_travel_tab(Ui& ui);

void show_survey(Ui& ui);
void show_run_figures(Ui& ui);

}  // namespace metroidvania
