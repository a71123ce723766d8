// Seats, the host's role, and the match.

#include <algorithm>
#include <utility>

#include "room/rules.hpp"

namespace reprise {
namespace detail {
namespace {

constexpr u64 beat_ms = 1000;
/// Past this many, in a match that people keep dropping into, the earliest who has left is forgotten.
constexpr std::size_t most_entrants = 1024;

void appoint(Room& room, u16 number) {
  room.view.host = number;
  ++room.view.term;
  for (const RoomValue& value : room.values) {
    if (value.scope == ValueScope::host) tell_value(room, value, number);
  }
}

/// The host keeps the role while connected, unless they would keep a lobby waiting from the title. After them it goes
/// to whoever has been there longest, but never to a spectator.
void settle_host(Room& room) {
  const RoomPlayer* host = room.view.find(room.view.host);
  const auto waits = [](const RoomPlayer& each) { return each.connected && each.entered; };
  const bool holds_up = room.view.match.phase == MatchPhase::lobby && std::ranges::any_of(room.view.players, waits);
  if (host && host->connected && (host->entered || !holds_up)) return;
  const bool runs = room.view.match.phase != MatchPhase::lobby;
  const auto standing = [runs](const RoomPlayer& each) {
    return each.connected && (each.participant || !runs) ? 1 + each.entered : 0;
  };
  const auto heir = std::ranges::max_element(room.view.players, {}, standing);
  room.view.host = 0;
  if (heir != room.view.players.end() && standing(*heir) > 0) appoint(room, heir->number);
}

void close_match(Room& room) {
  room.view.match = {.id = room.view.match.id, .seed = room.view.match.seed};
  for (RoomPlayer& player : room.view.players) player.participant = false;
}

void note_entrant(Room& room, const PlayerProfile& profile) {
  if (std::ranges::count(room.entrants, profile.id, &PlayerProfile::id) > 0) return;
  const auto has_left = [&](const PlayerProfile& each) { return room.view.find(each.id) == nullptr; };
  if (room.entrants.size() >= most_entrants) room.entrants.erase(std::ranges::find_if(room.entrants, has_left));
  room.entrants.push_back(profile);
}

void settle_match(Room& room) {
  RoomView& view = room.view;
  if (std::ranges::none_of(view.players, &RoomPlayer::participant)) close_match(room);
  if ((view.options.kind == RoomKind::open || view.options.drop_in) && view.can_start()) start_match(room);
  if (view.match.phase == MatchPhase::lobby) return;
  int playing = 0;
  for (RoomPlayer& player : view.players) {
    player.participant |= view.options.drop_in && player.entered;
    playing += static_cast<int>(player.participant && player.connected);
    if (player.participant && view.options.ranked) note_entrant(room, player.profile);
  }
  if (view.match.pause != MatchPause::by_host) {
    set_pause(room, playing < view.options.min_players ? MatchPause::too_few : MatchPause::none);
  }
}

void remove_player(Room& room, std::size_t index) {
  const u16 number = room.view.players[index].number;
  std::erase_if(room.values, [&](const RoomValue& value) { return value.player == number; });
  room.view.players.erase(room.view.players.begin() + static_cast<int>(index));
  room.places.erase(room.places.begin() + static_cast<int>(index));
}

u16 free_number(Room& room) {
  do {
    room.last_number = room.last_number % (RoomRequest::to_host - 1) + 1;
  } while (room.view.find(room.last_number));
  return room.last_number;
}

}  // namespace

void tell_players(Room& room, RoomNotice notice, u16 to, u16 except) {
  RoomLetter letter;
  for (const RoomPlayer& player : room.view.players) {
    if (player.connected && (to == 0 ? player.number != except : player.number == to)) {
      letter.to.push_back(player.profile.id);
    }
  }
  if (letter.to.empty()) return;
  notice.at_ms = room.now_ms;
  letter.notice.bytes = encode(notice);
  room.letters.push_back(std::move(letter));
}

void tell_value(Room& room, const RoomValue& value, u16 to) {
  tell_players(room, {Tell::value, 0, value.player, value.scope, value.key, value.data}, to);
}

void tell_refusal(Room& room, u16 to, Refusal reason) {
  tell_players(room, {.tell = Tell::refused, .data = {encode(reason)}}, to);
}

void publish(Room& room) {
  settle_match(room);
  settle_host(room);
  tell_players(room, {.tell = Tell::view, .data = {encode(room.view)}});
}

void start_match(Room& room) {
  RoomView& view = room.view;
  const auto countdown_ms = static_cast<u64>(view.options.drop_in ? 0 : view.options.countdown_seconds * 1000);
  const u64 high = room.random.bits();
  room.entrants.clear();
  view.match = {.id = view.match.id + 1,
                .phase = countdown_ms > 0 ? MatchPhase::countdown : MatchPhase::playing,
                .seed = high << 32 | room.random.bits(),
                .starts_at_ms = room.now_ms + countdown_ms};
  for (RoomPlayer& player : view.players) {
    player.participant = player.entered && (player.ready || (player.connected && !player.idle));
    player.ready = false;
  }
}

void set_pause(Room& room, MatchPause pause) {
  RoomMatch& match = room.view.match;
  const bool was_paused = std::exchange(match.pause, pause) != MatchPause::none;
  if (!was_paused && pause != MatchPause::none) match.paused_at_ms = room.now_ms;
  if (was_paused && pause == MatchPause::none) match.starts_at_ms += room.now_ms - match.paused_at_ms;
}

}  // namespace detail

Room Room::open(const JoinOptions& options, u64 seed) {
  Room room{.view = {.options = options}, .random = Random(seed)};
  JoinOptions& own = room.view.options;
  if (own.kind == RoomKind::solo) own.max_players = 1;
  own.min_players = std::min(own.min_players, own.max_players);
  return room;
}

void Room::advance(u64 to_ms) {
  now_ms = std::max(now_ms, to_ms);
  bool changed = false;
  for (std::size_t at = places.size(); at-- > 0;) {
    if (view.players[at].connected || now_ms < places[at].held_until_ms) continue;
    detail::remove_player(*this, at);
    changed = true;
  }
  RoomMatch& match = view.match;
  if (match.pause != MatchPause::none && now_ms >= match.paused_at_ms + room_limits::pause_ms) {
    detail::close_match(*this);
    changed = true;
  } else if (match.phase == MatchPhase::countdown && match.pause == MatchPause::none && now_ms >= match.starts_at_ms) {
    match.phase = MatchPhase::playing;
    changed = true;
  }
  if (changed) detail::publish(*this);

  if (now_ms < beat_at_ms) return;
  beat_at_ms = now_ms + detail::beat_ms;
  detail::tell_players(*this, {.tell = Tell::clock});
  for (std::size_t at = 0; at < places.size(); ++at) {
    if (!std::exchange(places[at].overspent, false)) continue;
    detail::tell_refusal(*this, view.players[at].number, Refusal::too_fast);
  }
}

std::optional<std::string> Room::join(const PlayerProfile& profile, u64 game) {
  if (game != view.options.game) return "That room is playing another game, or another version of this one.";
  if (!view.find(profile.id)) {
    if (static_cast<int>(view.players.size()) >= view.options.max_players) return "That room is full.";
    view.players.push_back(
        {.profile = profile, .number = detail::free_number(*this), .entered = !view.options.has_title});
    places.emplace_back();
  }
  auto& player = const_cast<RoomPlayer&>(*view.find(profile.id));
  // Each one sends them every value again.
  if (!places[&player - view.players.data()].joins.spend(1, static_cast<double>(now_ms), 0.5, 5)) {
    refusals.add(Refusal::too_fast);
    return "That is too many tries. Wait a moment, and try again.";
  }
  player.connected = true;
  ++player.visit;
  detail::tell_players(*this, {.tell = Tell::welcome, .player = player.number}, player.number);
  for (const RoomValue& value : values) {
    const bool hidden =
        value.scope == ValueScope::host || (value.scope == ValueScope::own && value.player != player.number);
    if (!hidden) detail::tell_value(*this, value, player.number);
  }
  // The host's new connection may come before anyone has missed the old one.
  if (view.host == player.number) detail::appoint(*this, player.number);
  detail::publish(*this);
  return {};
}

void Room::disconnect(const PlayerId& player, Absence why) {
  const RoomPlayer* found = view.find(player);
  if (!found || !found->connected) return;
  const std::size_t index = found - view.players.data();
  view.players[index].connected = false;
  places[index].held_until_ms =
      now_ms + (why == Absence::reload ? room_limits::reload_hold_ms : room_limits::drop_hold_ms);
  detail::publish(*this);
}

void Room::leave(const PlayerId& player) {
  const RoomPlayer* found = view.find(player);
  if (!found) return;
  detail::remove_player(*this, found - view.players.data());
  detail::publish(*this);
}

void Room::give_host(u16 number) {
  const RoomPlayer* heir = view.find(number);
  if (!heir || !heir->connected || number == view.host) return;
  detail::appoint(*this, number);
  detail::publish(*this);
}

void Room::end_match() {
  detail::close_match(*this);
  detail::publish(*this);
}

template const Type& type_of<Room>();

}  // namespace reprise
