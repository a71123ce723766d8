// The title and the lobby.

#include <algorithm>

#include "flow_screens/views.hpp"

namespace reprise::flow_views {
namespace {

void show_player(Ui& ui, const Sight& sight, const RoomPlayer& player) {
  const Seat& seat = sight.record.seat_of_player(player.number);
  const char* status = !player.connected                      ? "Away"
                       : !player.entered                      ? "Arriving"
                       : player.ready                         ? "Ready"
                       : player.idle                          ? "Idle"
                       : player.number == sight.net.room.host ? "Host"
                                                              : "Not ready";
  ui.row({.gap = 12}, [&] {
    show_avatar(ui, player.profile.id, seat ? seat.color : ui.theme().colors.raised, 40);
    ui.label(player.profile.name, {.color = player.number == sight.net.me ? Role::accent : Role::text,
                                   .bold = true,
                                   .lines = 1,
                                   .box = {.grow = 1}});
    ui.label(sight.words(status), {.color = player.ready ? Role::good : Role::dim});
  });
}

void show_setting(Ui& ui, const Sight& sight, const FlowSetting& setting) {
  std::vector<std::string> options;
  options.reserve(setting.options.size());
  for (const int option : setting.options) options.push_back(std::to_string(option));
  int index = static_cast<int>(std::ranges::find(setting.options, match_setting(ui.world(), setting.id)) -
                               setting.options.begin());
  if (ui.choice(sight.words(setting.label), index, options,
                {.key = setting.id, .disabled = sight.net.room.host != sight.net.me})) {
    ui.send(RoomRequest::setting(setting.id, setting.options[index]));
  }
}

/// For keys and pads, which a lobby with bodies leaves to the game.
void show_settings(Ui& ui, const ViewFunction& own_rows) {
  const Sight sight(ui);
  ui.panel({.w = 420}, [&] {
    for (const FlowSetting& setting : sight.flow.settings) show_setting(ui, sight, setting);
    if (own_rows) own_rows(ui);
    if (ui.button(sight.words("Done"), {.hotkey = "Escape"}) || sight.state.phase != FlowPhase::lobby) ui.views().pop();
  });
}

void show_ready_button(Ui& ui, const Sight& sight, const RoomPlayer& me) {
  const RoomView& room = sight.net.room;
  const bool starts = room.host == me.number && room.options.kind != RoomKind::open;
  ButtonOptions options{
      .key = "proceed", .kind = me.ready && !starts ? ButtonKind::secondary : ButtonKind::primary, .focus = true};
  // With bodies to move, the lobby isn't modal, and has no focus.
  if (sight.flow.lobby.spawn) {
    options.hotkey = "Enter";
    options.pad_hotkey = PadButton::y;
  }
  if (ui.button(sight.words(starts ? "Start" : me.ready ? "Not ready" : "Ready"), options)) {
    me.ready && !starts ? ui.send(RoomRequest{.ask = Ask::unready}) : ui.send(Proceed{});
  }
  const auto waiting = static_cast<int>(
      std::ranges::count_if(room.players, [&](const RoomPlayer& each) { return room.waits_for(each); }));
  const int missing =
      room.options.min_players - static_cast<int>(std::ranges::count(room.players, true, &RoomPlayer::entered));
  const std::string note =
      missing > 0   ? sight.words.counted(missing, "One more player is needed", "{count} more players are needed")
      : waiting > 0 ? sight.words.counted(waiting, "Waiting for one player", "Waiting for {count} players")
                    : std::string(starts ? "" : sight.words("Waiting for the host"));
  if (!note.empty()) ui.label(note, {.color = Role::dim, .align = Across::center});
}

void show_leave_button(Ui& ui, const Sight& sight) {
  ButtonOptions options{.kind = ButtonKind::ghost};
  // Not Escape, which a player presses to free the mouse.
  if (sight.flow.lobby.spawn) {
    options.hotkey = "Backspace";
    options.pad_hotkey = PadButton::back;
  }
  if (ui.button(sight.words("Leave the room"), options)) ui.send(RoomRequest{.ask = Ask::leave});
}

void show_without_room(Ui& ui, const Sight& sight) {
  const bool refused = sight.net.link >= LinkState::turned_away;
  ui.label(sight.words(!sight.net.error.empty() ? sight.net.error.c_str()
                       : refused                ? "You have left the room"
                                                : "Joining…"),
           {.align = Across::center});
  if (!refused) return;
  const ButtonOptions again{.kind = ButtonKind::primary, .hotkey = "Enter", .pad_hotkey = PadButton::y};
  if (ui.button(sight.words("Try again"), again)) ui.send(Proceed{});
}

}  // namespace

void show_title(Ui& ui) {
  const Sight sight(ui);
  ui.backdrop(ui.theme().colors.panel.faded(0.62f));
  ui.column({.gap = 18, .align = Across::center, .max_w = 900}, [&] {
    ui.label(sight.words(sight.flow.title), {.size = std::min(104.f, ui.size().x / 7),
                                             .color = Role::accent,
                                             .bold = true,
                                             .align = Across::center,
                                             .outline = true});
    if (!sight.flow.hint.empty())
      ui.label(sight.words(sight.flow.hint), {.size = 24, .bold = true, .align = Across::center, .outline = true});
    ui.column({.pad = Padding(0, 16, 0, 0), .w = 280}, [&] {
      if (ui.button(sight.words("Play"), {.kind = ButtonKind::primary, .box = {.h = 68}})) ui.send(Proceed{});
      if (ui.button(sight.words("Settings"))) open_settings(ui);
      if (can_quit(ui) && ui.button(sight.words("Quit"))) quit_game(ui);
    });
  });
}

void show_lobby(Ui& ui, const ViewFunction& own_rows) {
  const Sight sight(ui);
  const RoomView& room = sight.net.room;
  const RoomPlayer* me = room.find(sight.net.me);
  ui.panel({.w = 420}, [&] {
    if (!me) return show_without_room(ui, sight);
    if (!sight.flow.lobby.spawn) ui.heading(sight.words("Lobby"));
    if (sight.flow.title.empty() && !sight.flow.hint.empty())
      ui.label(sight.words(sight.flow.hint), {.bold = true, .align = Across::center});
    if (!room.options.code.empty() && !sight.net.offline) {
      ui.label(sight.words("Room code: {code}", {{"code", room.options.code.view()}}),
               {.color = Role::dim, .align = Across::center});
    }
    ui.list(room.players, {.max_h = sight.flow.lobby.spawn ? 150.f : 260.f},
            [&](const RoomPlayer& player) { show_player(ui, sight, player); });
    const int bots = sight.flow.roster.fill - static_cast<int>(room.players.size());
    if (bots > 0)
      ui.label(sight.words.counted(bots, "One bot will join", "{count} bots will join"), {.color = Role::dim});
    for (const FlowSetting& setting : sight.flow.settings) show_setting(ui, sight, setting);
    if (own_rows) own_rows(ui);
    const bool has_choices = own_rows || (!sight.flow.settings.empty() && room.host == me->number);
    const bool needs_focus = sight.flow.lobby.spawn && has_choices && !ui.touch();
    if (needs_focus && ui.button(sight.words("Change"), {.hotkey = "Tab", .pad_hotkey = PadButton::x})) {
      ui.views().push("flow.settings", [own_rows](Ui& scene) { show_settings(scene, own_rows); });
    }
    show_ready_button(ui, sight, *me);
    if (!sight.net.offline) show_leave_button(ui, sight);
  });
}

}  // namespace reprise::flow_views
