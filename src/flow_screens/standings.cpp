// The scoreboard and the results.

#include <algorithm>

#include "flow_screens/views.hpp"

namespace reprise::flow_views {
namespace {

void show_standing(Ui& ui, const Sight& sight, const Seat& seat, bool with_gain) {
  const bool mine = seat.player == sight.net.me;
  ui.row({.gap = 12}, [&] {
    ui.label(std::to_string(seat.place), {.color = Role::dim, .bold = true, .align = Across::center, .box = {.w = 28}});
    show_avatar(ui, seat.id, seat.color, 40);
    ui.label(seat.name, {.color = mine           ? Role::accent
                                  : seat.present ? Role::text
                                                 : Role::dim,
                         .bold = true,
                         .lines = 1});
    if (mine || seat.is_bot()) ui.label(sight.words(mine ? "YOU" : "BOT"), {.size = 16, .color = Role::dim});
    ui.spacer();
    if (with_gain && seat.gained != 0) ui.label(fmt::format("{:+}", seat.gained), {.color = Role::good, .bold = true});
    ui.label(std::to_string(seat.score), {.size = 26, .bold = true, .align = Across::end, .box = {.min_w = 36}});
  });
}

void show_podium(Ui& ui, const Sight& sight, const Seats& standings) {
  ui.row({.gap = 8, .align = Across::end, .justify = Justify::center}, [&] {
    for (const int at : {1, 0, 2}) {
      if (at >= standings.size()) continue;
      const Seat& seat = standings[at];
      ui.column({.gap = 4, .align = Across::center, .w = 124}, [&] {
        show_avatar(ui, seat.id, seat.color, seat.place == 1 ? 72 : 56);
        ui.label(seat.name, {.color = seat.player == sight.net.me ? Role::accent : Role::text,
                             .bold = true,
                             .align = Across::center,
                             .lines = 1});
        const float height = 100 - 26 * static_cast<float>(std::min(seat.place, 3) - 1);
        ui.panel({.pad = Padding(0),
                  .justify = Justify::center,
                  .w = Length::fill,
                  .h = height,
                  .color = seat.place == 1 ? Role::accent : Role::raised},
                 [&] {
                   ui.label(std::to_string(seat.score), {.size = 30,
                                                         .color = seat.place == 1 ? Role::on_accent : Role::text,
                                                         .bold = true,
                                                         .align = Across::center});
                 });
      });
    }
  });
}

std::string headline(const Sight& sight, const MatchResults& results) {
  if (results.verdict != Verdict::none)
    return std::string(sight.words(results.verdict == Verdict::won ? "Victory!" : "Defeat"));
  const Seats& standings = results.standings;
  const auto shares_it = [&](const Seat& seat) {
    return seat.place == 1 &&
           (sight.flow.roster.teams > 0 ? seat.team != standings[0].team : &seat != standings.begin());
  };
  if (standings.empty() || std::ranges::any_of(standings, shares_it)) return std::string(sight.words("Draw"));
  if (standings[0].player == sight.net.me && sight.flow.roster.teams == 0) return std::string(sight.words("You win!"));
  return sight.words("{name} wins", {{"name", side_name(sight, standings[0])}});
}

}  // namespace

std::string side_name(const Sight& sight, const Seat& seat) {
  return sight.flow.roster.teams > 0 ? sight.words("Team {number}", {{"number", seat.team + 1}})
                                     : std::string(seat.name.view());
}

void show_scoreboard(Ui& ui) {
  const Sight sight(ui);
  std::vector<Seat> seats(sight.record.seats.begin(), sight.record.seats.end());
  std::ranges::sort(seats, {}, [](const Seat& seat) { return std::pair(seat.place, seat.index); });
  const int target = target_score(ui.world());
  ui.panel({.w = 460}, [&] {
    ui.heading(target > 0 ? sight.words("First to {score}", {{"score", target}}) : std::string(sight.words("Scores")));
    ui.list(seats, [&](const Seat& seat) { show_standing(ui, sight, seat, true); });
    ui.bar(sight.state.seconds_left / std::max(sight.flow.timing.scoreboard, 0.01f),
           {.color = Role::accent, .box = {.h = 12}});
  });
}

void show_results(Ui& ui) {
  const Sight sight(ui);
  const auto& results = ui.world().resource<MatchResults>();
  ui.backdrop();
  ui.panel({.w = 500}, [&] {
    ui.heading(headline(sight, results), Role::accent);
    ui.scroll([&] {
      show_podium(ui, sight, results.standings);
      for (int at = 3; at < results.standings.size(); ++at) show_standing(ui, sight, results.standings[at], false);
      for (const AwardWon& award : results.awards) {
        const Seat* winner = std::ranges::find(results.standings, award.seat, &Seat::index);
        if (winner == results.standings.end()) continue;
        ui.row([&] {
          ui.label(sight.words(award.title.view()), {.color = Role::dim, .lines = 1, .box = {.grow = 1}});
          ui.label(fmt::format("{} ({:g})", winner->name.view(), award.value),
                   {.color = winner->color, .bold = true, .lines = 1});
        });
      }
    });
    if (ui.button(sight.words("Play again"), {.kind = ButtonKind::primary, .focus = true})) ui.send(Proceed{});
  });
}

}  // namespace reprise::flow_views
