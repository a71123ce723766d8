#pragma once

#include <reprise/content/strings.hpp>
#include <reprise/flow_screens.hpp>

namespace reprise::flow_views {

/// What every view reads.
struct Sight {
  explicit Sight(Ui& ui)
      : flow(flow_of(ui.world())),
        state(ui.world().resource<FlowState>()),
        record(ui.world().resource<MatchRecord>()),
        net(ui.world().resource<NetState>()),
        words(ui.service<Strings>()) {}

  const Flow& flow;
  const FlowState& state;
  const MatchRecord& record;
  const NetState& net;
  const Strings& words;
};

// menus.cpp
void show_title(Ui& ui);
void show_lobby(Ui& ui, const ViewFunction& own_rows);

// play.cpp
void show_countdown(Ui& ui);
void show_banner(Ui& ui);
void show_hud(Ui& ui);
void show_menu_button(Ui& ui);
void show_spectating(Ui& ui);
void show_notice(Ui& ui);

// standings.cpp
void show_scoreboard(Ui& ui);
void show_results(Ui& ui);
/// A seat's name, or in a team game its team's.
std::string side_name(const Sight& sight, const Seat& seat);

// avatars.cpp
/// Puts each face in the atlas as it is first needed.
void add_avatars(Game& game);
/// On a tile of this colour.
void show_avatar(Ui& ui, const PlayerId& id, Color color, float size);

}  // namespace reprise::flow_views
