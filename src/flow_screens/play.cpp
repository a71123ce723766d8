// What lies over a round.

#include <algorithm>

#include "flow_screens/views.hpp"

namespace reprise::flow_views {
namespace {

constexpr int most_in_hud = 8;

std::string round_name(const Sight& sight, const World& world) {
  const bool stages = sight.flow.shape == FlowShape::coop;
  const int rounds = rounds_to_play(world);
  if (rounds == 1) return {};
  if (rounds == 0) return sight.words(stages ? "Stage {round}" : "Round {round}", {{"round", sight.record.round}});
  return sight.words(stages ? "Stage {round} of {rounds}" : "Round {round} of {rounds}",
                     {{"round", sight.record.round}, {"rounds", rounds}});
}

std::string verdict_on_round(const Sight& sight) {
  if (sight.record.verdict != Verdict::none)
    return std::string(sight.words(sight.record.verdict == Verdict::won ? "Cleared!" : "Failed"));
  const Seats& seats = sight.record.seats;
  const Seat* best = std::ranges::max_element(seats, {}, &Seat::gained);
  const auto is_rival = [&](const Seat& seat) {
    return seat.gained == best->gained && (sight.flow.roster.teams > 0 ? seat.team != best->team : &seat != best);
  };
  if (seats.empty() || std::ranges::any_of(seats, is_rival)) return std::string(sight.words("Draw"));
  return sight.words("{name} wins", {{"name", side_name(sight, *best)}});
}

void show_scores(Ui& ui, const Sight& sight) {
  std::vector<int> teams;
  for (int shown = 0; const Seat& seat : sight.record.seats) {
    if (!seat.in_round || std::ranges::count(teams, seat.team) > 0 || ++shown > most_in_hud) continue;
    if (sight.flow.roster.teams > 0) teams.push_back(seat.team);
    ui.row({.gap = 6}, [&] {
      show_avatar(ui, seat.id, seat.color, 32);
      ui.label(std::to_string(seat.score),
               {.color = seat.index == sight.state.me ? Role::accent : Role::text, .bold = true});
    });
  }
}

void show_note(Ui& ui, std::string_view text) {
  ui.panel({.pad = Padding(18, 8)}, [&] { ui.label(text, {.bold = true, .align = Across::center}); });
}

}  // namespace

void show_countdown(Ui& ui) {
  const float left = Sight(ui).state.seconds_left;
  const bool calm = ui.service<Preferences>().reduced_motion;
  ui.custom({.w = 260, .h = 260}, [left, calm, theme = &ui.theme()](Canvas& canvas, const Rect& box) {
    const float number = std::max(1.f, std::ceil(left)), age = number - left;
    const auto popped = canvas.scope({.at = box.center(), .scale = calm ? 1 : 1 + 0.35f * clamp01(1 - 6 * age)});
    canvas.circle({}, 96, theme->colors.edge.faded(0.85f));
    canvas.arc({}, 84, -pi / 2, -pi / 2 + tau * (1 - age), 10, theme->colors.accent);
    canvas.text(fmt::format("{:.0f}", number), {},
                {.size = 110, .color = theme->colors.text, .weight = Weight::bold, .font = theme->font});
  });
}

void show_banner(Ui& ui) {
  const Sight sight(ui);
  const bool ended = sight.state.phase == FlowPhase::round_end;
  const std::string name = ended ? verdict_on_round(sight) : round_name(sight, ui.world());
  const std::string_view goal = ended ? "" : sight.words(sight.flow.round.banner);
  if (name.empty() && goal.empty()) return;
  ui.panel({.gap = 4, .pad = Padding(40, 16), .max_w = 800}, [&] {
    if (!name.empty()) ui.heading(name, Role::accent);
    if (!goal.empty()) ui.label(goal, {.size = 24, .bold = true, .align = Across::center});
  });
}

void show_hud(Ui& ui) {
  const Sight sight(ui);
  const Seat& turn = sight.record.seat(sight.record.turn);
  const std::string name = sight.record.overtime          ? std::string(sight.words("Overtime"))
                           : !turn                        ? round_name(sight, ui.world())
                           : turn.index == sight.state.me ? std::string(sight.words("Your turn"))
                                                          : sight.words("{name} to play", {{"name", turn.name.view()}});
  const bool has_clock = sight.state.phase == FlowPhase::playing && sight.state.seconds_left >= 0;
  const bool has_scores = sight.flow.shape != FlowShape::coop && rounds_to_play(ui.world()) != 1;
  if (name.empty() && !has_clock && !has_scores) return;
  ui.panel(
      {.dir = ui.portrait() ? Direction::column : Direction::row,
       .gap = ui.portrait() ? 4.f : 24.f,
       .pad = Padding(18, 6),
       .align = Across::center},
      [&] {
        ui.row({.gap = 16}, [&] {
          if (!name.empty())
            ui.label(name, {.color = turn ? UiColor(turn.color) : Role::dim, .bold = true, .lines = 1});
          const int left = static_cast<int>(std::min(std::ceil(sight.state.seconds_left), 1e6f));
          if (has_clock)
            ui.label(
                fmt::format("{}:{:02}", left / 60, left % 60),
                {.key = "clock", .color = left <= 10 ? Role::accent : Role::text, .bold = true, .box = {.min_w = 50}});
        });
        if (has_scores) ui.row({.gap = 16}, [&] { show_scores(ui, sight); });
      });
}

/// Others are playing, so there is no pause to reach the settings through.
void show_menu_button(Ui& ui) {
  const ButtonOptions options{.kind = ButtonKind::ghost, .hotkey = "Escape", .pad_hotkey = PadButton::start};
  if (ui.button(Sight(ui).words("Settings"), options)) open_settings(ui);
}

void show_spectating(Ui& ui) {
  const Sight sight(ui);
  show_note(ui, sight.words(sight.flow.admit == Admit::never ? "Watching. You join the next match."
                                                             : "Watching. You join soon."));
}

void show_notice(Ui& ui) {
  const Sight sight(ui);
  show_note(ui, sight.words(sight.net.link == LinkState::reconnecting           ? "Reconnecting…"
                            : sight.net.room.match.pause == MatchPause::by_host ? "The host has paused the match"
                                                                                : "Waiting for players to come back"));
  if (sight.net.room.match.pause != MatchPause::by_host || sight.net.room.host != sight.net.me) return;
  if (ui.button(sight.words("Resume"), {.kind = ButtonKind::primary, .hotkey = "Enter", .pad_hotkey = PadButton::y}))
    ui.send(RoomRequest{.ask = Ask::resume});
}

}  // namespace reprise::flow_views
