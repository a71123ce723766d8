#include "look/menus/figures.hpp"
#include "look/menus/hud/bulletins.hpp"
#include "look/menus/map/steering.hpp"
#include "look/menus/profile.hpp"
#include "look/menus/tabs/tabs.hpp"

namespace metroidvania {
namespace {

struct TabPage {
  std::string_view name;
  void (*show)(Ui&);
};

constexpr std::array<TabPage, 9> tab_pages{{{"Shop", show_shop_tab},
                                            {"Save", show_save_tab},
                                            {"Load", show_load_tab},
                                            {"Travel", show_travel_tab},
                                            {"State", show_state_tab},
                                            {"Equip", show_equip_tab},
                                            {"Journal", show_journal_tab},
                                            {"Map", show_map_tab},
                                            {"Settings", show_settings_tab}}};

std::vector<Tab> offered_tabs(const World& world) {
  using enum Tab;
  if (section_of(world) == nullptr) return {state, settings};
  std::vector<Tab> tabs;
  if (screen_of(world) == Screen::terminal) {
    if (shop_of(world) != nullptr) tabs.push_back(shop);
    tabs.insert(tabs.end(), {save, load, travel});
  }
  tabs.insert(tabs.end(), {state, equip, journal, map, settings});
  return tabs;
}

void show_menu_heading(Ui& ui) {
  const World& world = ui.world();
  const SectionDef* section = section_of(world);
  const bool at_terminal = screen_of(world) == Screen::terminal;
  ui.row({.gap = 14}, [&] {
    if (at_terminal) show_icon(ui, Icon::terminal, palette::lime, 24);
    show_words(ui, at_terminal ? "TERMINAL" : "PAUSED", {.size = 26, .bold = true});
    if (section == nullptr) return;
    const AreaName& area = name_of(section->area);
    show_words(ui, fmt::format("{}  /  {}", area.name, section->name),
               {.color = area.color, .lines = 1, .box = {.grow = 1}});
    show_scrip(ui, world.resource<Run>().core.currency);
  });
}

/// Returns the key of the control that should take the focus, if the tab has changed.
std::string_view show_strip(Ui& ui, PauseMenu& menu) {
  const std::vector<Tab> tabs = offered_tabs(ui.world());
  const int count = static_cast<int>(tabs.size());
  const auto index_of = [&](Tab tab) { return static_cast<int>(std::ranges::find(tabs, tab) - tabs.begin()) % count; };
  const std::optional<Tab> before = menu.tab;
  int index = before ? index_of(*before) : ui.world().resource<Flow>().for_map ? index_of(Tab::map) : 0;
  index = (index + std::exchange(menu.turns, 0) % count + count) % count;
  if (std::exchange(menu.toggles_map, false)) {
    if (before == Tab::map) ui.tap("close");
    index = index_of(Tab::map);
  }

  std::vector<std::string_view> names(tabs.size());
  std::ranges::transform(tabs, names.begin(), [](Tab tab) { return tab_pages[static_cast<int>(tab)].name; });
  const bool stepped = ui.tabs(index, names, {.key = strip_key}) && !menu.by_bumper;
  menu.tab = tabs[index];
  if (!before) ui.service<MapSteering>().open(ui.world());
  if (menu.tab == before) return {};
  ui.service<Bulletins>().status = {};
  return menu.tab == Tab::map && !stepped ? chart_key : strip_key;
}

void show_menu_hints(Ui& ui) {
  show_menu_hint(ui, "Q E", "LB RB", "Tabs");
  show_menu_hint(ui, "Enter", "A", "Choose");
  show_menu_hint(ui, "Esc", "B", "Close");
}

}  // namespace

void show_pause_menu(Ui& ui) {
  auto& menu = ui.service<PauseMenu>();
  ui.backdrop(palette::ink.faded(0.9f));
  show_frame(ui, [&] {
    if (!is_cramped(ui)) show_menu_heading(ui);
    const std::string_view focus = show_strip(ui, menu);
    const TabPage& page = tab_pages[static_cast<int>(menu.tab.value_or(Tab::state))];
    ui.column({.key = page.name, .h = Length::fill}, [&] { page.show(ui); });
    if (!focus.empty()) ui.views().focus(focus);
    ui.row({.gap = is_cramped(ui) ? 9.f : 18.f, .justify = Justify::center, .min_h = 24}, [&] {
      if (show_status(ui)) return;
      has_focus(ui, chart_key) ? show_map_hints(ui) : show_menu_hints(ui);
    });
  });
  if (ui.back()) ui.tap("close");
}

void confirm_title(Ui& ui) {
  confirm(ui, "Return to the title? The run goes on from its last checkpoint.", "Leave", taps("quit"));
}

void show_settings_tab(Ui& ui) {
  ui.row({.align = Across::stretch, .justify = Justify::center, .h = Length::fill}, [&] {
    ui.scroll({.gap = 8, .w = 740 * ui.service<Preferences>().text_size}, [&] {
      show_caption(ui, "Game");
      show_profile_rows(ui);
      show_caption(ui, "System");
      ui.grid(3, [&] {
        for (const std::string_view tab : {"Sound", "Display", "Controls"}) {
          if (show_command(ui, tab)) open_settings(ui, tab);
        }
      });
    });
  });
}

}  // namespace metroidvania
