#include "look/menus/menus.hpp"
#include "rules/party/party.hpp"

namespace dungeon {
namespace {

void records_screen(Ui& ui) {
  const Records& records = ui.world().resource<Records>();
  ui.backdrop();
  ui.panel({.w = 400}, [&] {
    ui.heading("Records", Role::accent);
    ui.grid(2, [&] {
      show_figure(ui, "RUNS", std::to_string(records.runs));
      show_figure(ui, "WINS", std::to_string(records.wins));
      show_figure(ui, "BEST TIME", records.wins > 0 ? time_taken(ui.world(), records.fewest_steps) : "-");
      show_figure(ui, "MOST SLAIN", std::to_string(records.most_kills));
    });
    if (ui.button("Back", {.hotkey = "Escape"})) ui.views().pop();
  });
}

/// The device that presses it takes the second seat.
void join_button(Ui& ui) {
  auto& devices = ui.service<Devices>();
  auto& controls = ui.service<Controls>();
  const bool party = controls.joined(partner_seat);
  if (!party && devices.pads_connected() == 0) return;
  if (!ui.button(party ? "Play alone" : "Join as player 2", {.key = "join"})) return;
  party ? controls.leave(partner_seat) : void(devices.press_join());
  ui.views().focus("Play");
}

}  // namespace

void title_menu(Ui& ui) {
  const auto buttons = [&] {
    if (ui.button("Play", {.kind = ButtonKind::primary, .box = {.min_w = 190}})) ui.tap("start");
    join_button(ui);
    if (ui.button("Records")) ui.views().push("records", records_screen);
    if (ui.button("Settings")) open_settings(ui);
    if (can_quit(ui) && ui.button("Quit")) quit_game(ui);
  };
  if (ui.portrait()) {
    ui.column({.pad = Padding(0, 0, 0, 0.08f * ui.size().y), .w = 330}, buttons);
  } else {
    ui.row({.pad = Padding(0, 0, 0, std::max(0.2f * ui.size().y - 90, 0.f))}, buttons);
  }
}

}  // namespace dungeon
