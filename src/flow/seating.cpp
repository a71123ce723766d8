// Who has a seat.

#include <algorithm>

#include "flow/director.hpp"

namespace reprise::flow {
namespace {

constexpr std::array<Color, 12> seat_colors{"#ff5a5f", "#3fb6ff", "#ffc933", "#4fdc8b", "#b983ff", "#ff9445",
                                            "#ff8fd0", "#37dcd0", "#c3e24a", "#7f8cff", "#d9a877", "#e8ecf5"};
constexpr std::array bot_names{"Sprocket", "Gizmo",   "Rivet",  "Widget", "Piston", "Dynamo",
                               "Gasket",   "Ratchet", "Bobbin", "Toggle", "Solder", "Flange"};
/// Stands for a player who has left, whose number the room may give to another.
constexpr u16 gone = 0xffff;

}  // namespace

/// Null when the match is full. Before that, and in the lobby, it takes over the seat of someone who has left.
Seat* Director::add_seat(const PlayerId& id, std::string_view name, u16 player) {
  Seats& seats = record_.seats;
  Seat* seat = seats.full() || record_.match == 0 ? std::ranges::find(seats, gone, &Seat::player) : seats.end();
  if (seat == seats.end() && !seats.full()) seat = &seats.push_back({.team = -1});
  if (seat == seats.end()) return nullptr;
  std::vector<int> sizes(std::max(1, flow_.roster.teams));
  for (const Seat& other : seats) {
    if (other.team >= 0 && other.team < std::ssize(sizes) && other.player != gone) ++sizes[other.team];
  }
  const int index = static_cast<int>(seat - seats.begin());
  const int team = static_cast<int>(std::ranges::min_element(sizes) - sizes.begin());
  const std::span<const Color> colors =
      flow_.roster.colors.empty() ? seat_colors : std::span<const Color>(flow_.roster.colors);
  *seat = {index, id, name, player, team, colors[(flow_.roster.teams > 0 ? team : index) % colors.size()], true};
  const Seat* mate = std::ranges::find(seats, team, &Seat::team);
  if (flow_.roster.teams > 0) seat->score = mate->score;
  settle_places();
  return seat;
}

void Director::seat_bots(int count) {
  const int first = Random(net_.room.match.seed).below(std::ssize(bot_names));
  for (int made = 0; made < count; ++made) {
    add_seat(fmt::format("bot:{}", made + 1), bot_names[(first + made) % bot_names.size()], 0);
  }
}

/// The seat of a bot that a newcomer makes one too many: from the side with the fewest people, and there the one that
/// has done worst. Null when there is none, or when the host asked for a number of bots.
Seat* Director::unseat_bot() {
  Seats& seats = record_.seats;
  if (record_.bots_stay || seats.size() - std::ranges::count(seats, gone, &Seat::player) < flow_.roster.fill) {
    return nullptr;
  }
  const auto standing = [&](const Seat& seat) {
    const auto is_mate = [&](const Seat& each) {
      return each.team == seat.team && !each.is_bot() && each.player != gone;
    };
    return std::tuple(!seat.is_bot(), std::ranges::count_if(seats, is_mate), seat.score, -seat.index);
  };
  Seat* bot = std::ranges::min_element(seats, {}, standing);
  if (bot == seats.end() || !bot->is_bot()) return nullptr;
  world_.each([&](Entity entity, const Networked& mark, const Seated& seated) {
    if (mark.owner == Networked::host && seated.index == bot->index) world_.despawn(entity);
  });
  return bot;
}

void Director::seat_players(bool between_rounds) {
  const bool in_lobby = record_.match == 0;
  // In co-op, the room lets someone in only at a checkpoint or between stages.
  const bool at_once = in_lobby || flow_.admit == Admit::at_once || flow_.shape == FlowShape::coop;
  for (Seat& seat : record_.seats) {
    if (seat.is_bot()) continue;
    const RoomPlayer* player = net_.room.find(seat.id);
    const bool plays = player && (in_lobby ? player->entered : player->participant);
    seat.player = plays ? player->number : gone;
    seat.present = plays && player->connected && !player->idle;
    seat.in_round = plays && (seat.in_round || at_once);
  }
  if (!between_rounds && (!at_once || record_.phase > FlowPhase::playing)) return;
  for (const RoomPlayer& player : net_.room.players) {
    if (!(in_lobby ? player.entered : player.participant) || record_.seat_of_player(player.number)) continue;
    Seat* seat = unseat_bot();
    if (seat) {
      // Points that the bot won for a team stay with that team.
      *seat = {seat->index,
               player.profile.id,
               player.profile.name,
               player.number,
               seat->team,
               seat->color,
               true,
               true,
               flow_.roster.teams > 0 ? seat->score : 0};
      settle_places();
    } else {
      seat = add_seat(player.profile.id, player.profile.name, player.number);
    }
    if (seat) seat->in_round = true;
  }
}

void Director::admit_spectators() {
  if (record_.match == 0 || record_.phase == FlowPhase::results) return;
  const auto watches = [](const RoomPlayer& each) {
    return !each.participant && each.entered && each.connected && !each.idle;
  };
  if (std::ranges::none_of(net_.room.players, watches) || is_waiting(memory_.admitted_at, net_, 0.5)) return;
  for (const RoomPlayer& player : net_.room.players) {
    if (watches(player)) ask_room(world_, {.ask = Ask::admit, .player = player.number});
  }
}

}  // namespace reprise::flow
