// What a room does with each request, and what it refuses.

#include <algorithm>

#include "room/rules.hpp"

namespace reprise {
namespace detail {
namespace {

using Verdict = std::optional<Refusal>;

bool pay(Place& place, double bytes, u64 now_ms) {
  using namespace room_limits;
  const auto now = static_cast<double>(now_ms);
  return place.messages.spend(1, now, messages_a_second, messages_a_second * burst_seconds) &&
         place.bytes.spend(bytes, now, bytes_a_second, bytes_a_second * burst_seconds);
}

Verdict relay(Room& room, u16 from, RoomRequest& request) {
  const u16 to = request.player == RoomRequest::to_host ? room.view.host : request.player;
  tell_players(room, {.tell = Tell::message, .player = from, .data = std::move(request.data)}, to, from);
  return {};
}

Verdict store(Room& room, u16 from, RoomRequest& request) {
  if (request.scope == ValueScope::host && from != room.view.host) return Refusal::not_host;
  const bool personal = request.scope == ValueScope::presence || request.scope == ValueScope::own;
  RoomValue value{request.scope, personal ? from : u16{0}, request.key, std::move(request.data)};
  std::size_t keys = 1, bytes = value.data.bytes.size();
  for (const RoomValue& other : room.values) {
    if (other.scope != value.scope || other.player != value.player || other.key == value.key) continue;
    ++keys;
    bytes += other.data.bytes.size();
  }
  if (keys > room_limits::keys ||
      bytes > (value.scope == ValueScope::presence ? room_limits::presence_bytes : room_limits::stored_bytes))
    return Refusal::too_large;
  if (value.scope == ValueScope::state || value.scope == ValueScope::presence) tell_value(room, value);
  put_value(room.values, std::move(value));
  return {};
}

Verdict choose_setting(RoomView& view, const RoomRequest& request) {
  if (view.match.phase != MatchPhase::lobby) return Refusal::not_now;
  const int value = decode<int>(request.data.bytes);
  const auto found = std::ranges::find(view.settings, request.key, &RoomSetting::key);
  if (found != view.settings.end()) {
    found->value = value;
    return {};
  }
  if (view.settings.size() >= room_limits::keys) return Refusal::too_large;
  view.settings.push_back({request.key, value});
  return {};
}

/// Ids are no secret, so a host mustn't be able to rank a stranger.
Verdict keep_ranking(Room& room, const RoomRequest& request) {
  const RoomMatch& match = room.view.match;
  if (!room.view.options.ranked || match.phase != MatchPhase::playing || room.ranking.match == match.id) {
    return Refusal::not_now;
  }
  const auto placings = decode<List<Placing, room_limits::players>>(request.data.bytes);
  Ranking ranking{match.id};
  for (const Placing& placing : placings) {
    const auto entrant = std::ranges::find(room.entrants, placing.player, &PlayerProfile::id);
    if (entrant == room.entrants.end() || std::ranges::count(placings, placing.player, &Placing::player) > 1) {
      return Refusal::failed_check;
    }
    ranking.players.push_back({*entrant, placing.place});
  }
  room.ranking = std::move(ranking);
  return {};
}

/// For the requests that change the view.
Verdict change(Room& room, RoomPlayer& player, const RoomRequest& request) {
  RoomView& view = room.view;
  const bool runs = view.match.phase != MatchPhase::lobby;
  switch (request.ask) {
    case Ask::enter:
    case Ask::active:
    case Ask::ready:
    case Ask::unready:
      player.entered |= request.ask != Ask::active;
      player.idle = false;
      if (request.ask == Ask::ready || request.ask == Ask::unready) player.ready = request.ask == Ask::ready;
      return {};
    case Ask::idle:
      player.idle = true;
      return {};
    case Ask::start:
      if (!view.can_start()) return Refusal::not_now;
      start_match(room);
      return {};
    case Ask::pause:
    case Ask::resume:
      if (!runs || (request.ask == Ask::resume && view.match.pause != MatchPause::by_host)) return Refusal::not_now;
      set_pause(room, request.ask == Ask::pause ? MatchPause::by_host : MatchPause::none);
      return {};
    case Ask::admit: {
      const RoomPlayer* spectator = view.find(request.player);
      if (!runs || !spectator || !spectator->entered) return Refusal::not_now;
      const_cast<RoomPlayer*>(spectator)->participant = true;
      return {};
    }
    case Ask::set_setting:
      return choose_setting(view, request);
    default:
      return Refusal::not_now;
  }
}

Verdict answer(Room& room, std::size_t index, RoomRequest request) {
  RoomPlayer& player = room.view.players[index];
  if (request.ask >= Ask::start && player.number != room.view.host) return Refusal::not_host;
  if (request.ask == Ask::send) return relay(room, player.number, request);
  if (request.ask == Ask::set_value) return store(room, player.number, request);
  if (request.ask == Ask::rank) return keep_ranking(room, request);

  room.places[index].bytes.owed += room_limits::change_bytes;
  if (request.ask == Ask::leave) {
    room.leave(PlayerId(player.profile.id));
  } else if (request.ask == Ask::give_host) {
    room.give_host(request.player);
  } else if (request.ask == Ask::end) {
    room.end_match();
  } else {
    if (const Verdict refusal = change(room, player, request)) return refusal;
    publish(room);
  }
  return {};
}

}  // namespace

}  // namespace detail

std::optional<JoinOptions> options_to_join(ByteSpan request) {
  if (request.empty() || request.size() > room_limits::message_bytes || request[0] != static_cast<u8>(Ask::join))
    return {};
  try {
    return decode<JoinOptions>(decode<RoomRequest>(request).data.bytes);
  } catch (const Error&) {
    return {};
  }
}

void Room::receive(const PlayerId& from, ByteSpan request) {
  const RoomPlayer* player = view.find(from);
  if (!player || !player->connected) return;
  const std::size_t index = player - view.players.data();
  const u16 number = player->number;
  const bool too_large = request.size() > room_limits::message_bytes;
  if (!detail::pay(places[index], too_large ? 0 : static_cast<double>(request.size()), now_ms)) {
    places[index].overspent = true;
    return refusals.add(Refusal::too_fast);
  }
  detail::Verdict refusal = Refusal::too_large;
  try {
    if (!too_large) refusal = detail::answer(*this, index, decode<RoomRequest>(request));
  } catch (const Error&) {
    refusal = Refusal::malformed;
  }
  if (!refusal) return;
  refusals.add(*refusal);
  detail::tell_refusal(*this, number, *refusal);
}

}  // namespace reprise
