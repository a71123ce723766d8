// The room as one peer sees it: its clock, its notices, and the queue of requests to it.

#include <algorithm>

#include <reprise/core/detail/world_access.hpp>
#include <reprise/net/detail/reseed.hpp>
#include <reprise/room/detail/pieces.hpp>

#include "net/replicator.hpp"

namespace reprise::net {
namespace {

/// Of the room's budget. The rest allows for requests that the network bunches together.
constexpr double pace_share = 0.9;
constexpr std::size_t most_queued = 4096;
/// The room's clock is taken from its quickest notice, and slips back this much a second in case ours runs fast.
constexpr double slip_ms = 1;

const PlayerProfile offline_player{"player", "Player"};

}  // namespace

Replicator::Replicator(World& world)
    : world_(world),
      rules_(rules_of(world)),
      net_(world.resource<NetState>()),
      memory_(world.resource<NetMemory>()),
      seat_(memory_.seat) {}

Peer* Replicator::peer(u16 number) {
  const auto found = std::ranges::find(seat_.peers, number, &Peer::number);
  return found == seat_.peers.end() ? nullptr : &*found;
}

bool Replicator::has_company() const {
  return std::ranges::any_of(net_.room.players,
                             [&](const RoomPlayer& each) { return each.connected && each.number != net_.me; });
}

void Replicator::receive(const Record& record) {
  const bool first = !std::exchange(memory_.started, true);
  if (first && rules_.options.auto_join) memory_.wants_room = true;
  if (first) memory_.joining = rules_.options.room;
  if (first) memory_.random = world_.random("net").fork("secret");
  advance_clock();
  bool heard = false;
  for (const Command& command : record.commands) {
    if (!detail::is_packet(command)) continue;
    if (net_.offline) hear_link(false);
    net_.offline = false;
    heard = true;
    hear(detail::decode_letter<RoomPacket>(command.bytes).notice.bytes);
  }
  if (first && !heard) {
    net_.offline = true;
    hear_link(true);
  }
  if (net_.offline) {
    memory_.solo.advance(static_cast<u64>(memory_.local_ms));
    for (const RoomLetter& letter : std::exchange(memory_.solo.letters, {})) hear(letter.notice.bytes);
  }
  memory_.now_ms = std::max(memory_.now_ms, memory_.local_ms + memory_.offset_ms);
  net_.seconds = memory_.now_ms / 1000;
  net_.match_seconds = net_.room.match_seconds(memory_.now_ms);

  settle_hosting();
  for (const Command& command : record.commands) take_command(command);
  reassert();
  glide();
  settle_claims();
  ask_for_ledgers();
}

/// Offline, a pause or slow motion holds the match's clock too.
void Replicator::advance_clock() {
  const Time time = world_.time();
  const double seconds = 1 / detail::game_of(world_).options().steps_per_second;
  memory_.local_ms += 1000 * seconds * (net_.offline && !memory_.held_still ? time.scale : 1);
  if (!net_.offline) memory_.offset_ms -= slip_ms * seconds;
}

void Replicator::take_command(const Command& command) {
  if (command.type == type_of<RoomRequest>().key) ask(detail::decode_letter<RoomRequest>(command.bytes));
  memory_.held_still |= command.type == type_of<HoldStill>().key;
  for (std::size_t kind = 0; kind < rules_.messages.size(); ++kind) {
    const Type& type = *rules_.messages[kind].type;
    if (command.type != type.key || rules_.messages[kind].style == detail::MessageStyle::event) continue;
    const detail::Box value(type);
    detail::read_letter(type, value.get(), command.bytes);
    send_message(kind, value.get());
  }
}

void Replicator::hear(ByteSpan bytes) {
  ++net_.stats.messages_received;
  net_.stats.bytes_received += bytes.size();
  RoomNotice notice;
  try {
    notice = decode<RoomNotice>(bytes);
  } catch (const Error&) {
    return refuse(Refusal::malformed);
  }
  hear(std::move(notice));
}

void Replicator::hear(RoomNotice notice) {
  if (notice.tell == Tell::link_down && !notice.key.empty()) {
    memory_.last_room = notice.key;
    memory_.invited = memory_.wants_room = true;
  }
  if (notice.tell == Tell::link_up || notice.tell == Tell::link_down) return hear_link(notice.tell == Tell::link_up);
  const auto at_ms = static_cast<double>(notice.at_ms);
  if (notice.tell == Tell::welcome) memory_.now_ms = at_ms;
  if (notice.tell == Tell::welcome || at_ms > memory_.local_ms + memory_.offset_ms) {
    memory_.offset_ms = net_.offline ? 0 : at_ms - memory_.local_ms;
  }
  switch (notice.tell) {
    case Tell::welcome:
      memory_.welcomed_as = notice.player;
      memory_.kept.clear();
      return net_.values.clear();
    case Tell::turned_away:
      give_up_seat();
      if (memory_.joining.kind == RoomKind::open && !memory_.invited && !memory_.last_room.empty()) {
        memory_.last_room = {};
        return join();
      }
      net_.link = LinkState::turned_away;
      net_.error.assign(notice.data.bytes.begin(), notice.data.bytes.end());
      return;
    case Tell::view: {
      RoomView view;
      try {
        view = decode<RoomView>(notice.data.bytes);
      } catch (const Error&) {
        return refuse(Refusal::malformed);
      }
      return hear_view(std::move(view));
    }
    case Tell::value: {
      const bool is_ledger = notice.scope >= ValueScope::own && notice.key.view().starts_with("net.");
      return put_value(is_ledger ? memory_.kept : net_.values,
                       {notice.scope, notice.player, notice.key, std::move(notice.data)});
    }
    case Tell::message:
      return hear_message(notice.player, notice.data.bytes, at_ms);
    case Tell::refused: {
      const bool known = notice.data.bytes.size() == 1 && notice.data.bytes[0] <= static_cast<u8>(Refusal::stale);
      return refuse(known ? static_cast<Refusal>(notice.data.bytes[0]) : Refusal::malformed);
    }
    default:
      return;
  }
}

void Replicator::hear_link(bool up) {
  memory_.link_up = up;
  if (up) return join();
  if (net_.offline) give_up_seat();
  if (net_.link != LinkState::joined) return;
  net_.link = LinkState::reconnecting;
  seat_.has_role = false;
  seat_.letters.clear();
  memory_.queue.clear();
}

void Replicator::join() {
  if (!memory_.link_up || !memory_.wants_room) return;
  JoinOptions options = memory_.joining;
  if (!memory_.last_room.empty()) {
    options.code = memory_.last_room;
    // Friends whose room has gone meet again under its code.
    if (options.kind != RoomKind::open || memory_.invited) options.kind = RoomKind::named;
  }
  Hasher game;
  game.add(options.game);
  game.add(rules_.fingerprint());
  options.game = game.value();
  if (!net_.offline) return post(encode(RoomRequest::join(options)));
  options.kind = RoomKind::solo;
  memory_.solo = Room::open(options, memory_.random.bits());
  memory_.solo.advance(static_cast<u64>(memory_.local_ms));
  memory_.solo.join(offline_player, options.game);
}

void Replicator::give_up_seat() {
  if (net_.me != 0) {
    drop_everything();
    for (const StateKind& kind : rules_.states) {
      if (kind.access.is_resource) kind.access.remove(world_, {});
    }
    memory_.queue.clear();
    seat_ = {};
  }
  net_ = {.offline = net_.offline, .values = std::move(net_.values), .stats = net_.stats};
}

void Replicator::hear_view(RoomView view) {
  const u16 welcomed_as = std::exchange(memory_.welcomed_as, 0);
  if (welcomed_as == 0 && net_.link != LinkState::joined) return;
  // The player left while this welcome was on its way.
  if (!memory_.wants_room) return post(encode(RoomRequest{.ask = Ask::leave}));
  const RoomPlayer* me = view.find(welcomed_as != 0 ? welcomed_as : net_.me);
  if (!me || me->number == Networked::me || view.players.size() > room_limits::players)
    return refuse(Refusal::malformed);
  if (welcomed_as != 0) {
    if (me->number != net_.me || me->visit <= seat_.visit) give_up_seat();
    net_.link = LinkState::joined;
    net_.me = me->number;
    seat_.visit = me->visit;
    // Whatever was on its way, in either direction, is lost.
    seat_.own_whole_due = true;
    seat_.hosted.synced = false;
    seat_.term = 0;
    for (Peer& each : seat_.peers) {
      each.ledger.synced = false;
      each.pieces = {};
    }
    if (!net_.offline && view.options.kind != RoomKind::solo) memory_.last_room = view.options.code;
  }
  net_.room = std::move(view);
  follow_players();
  if (std::exchange(seat_.match, net_.room.match.id) != net_.room.match.id)
    detail::reseed_worlds(world_, net_.room.match.seed);
  if (std::exchange(seat_.term, net_.room.term) != net_.room.term) follow_host();
}

void Replicator::follow_players() {
  for (Peer& each : seat_.peers) {
    const RoomPlayer* player = net_.room.find(each.number);
    if (!player) drop_unlisted(each.number, {});
    if (!player || !player->connected) each.pieces = {};
  }
  std::erase_if(seat_.peers, [&](const Peer& each) { return !net_.room.find(each.number); });
  std::erase_if(net_.values,
                [&](const RoomValue& value) { return value.player != 0 && !net_.room.find(value.player); });
  for (const RoomPlayer& player : net_.room.players) {
    if (player.number != net_.me && player.number != 0 && !peer(player.number)) seat_.peers.push_back({player.number});
  }
}

void Replicator::ask(RoomRequest request) {
  if (request.ask == Ask::join || request.ask == Ask::leave) {
    if (net_.me != 0) post(encode(RoomRequest{.ask = Ask::leave}));
    memory_.wants_room = request.ask == Ask::join;
    if (!request.data.bytes.empty()) {
      memory_.joining = decode<JoinOptions>(request.data.bytes);
      memory_.last_room = {};
      memory_.invited = false;
    }
    give_up_seat();
    net_.values.clear();
    if (request.ask == Ask::leave) net_.link = LinkState::left;
    return join();
  }
  if (memory_.queue.size() >= most_queued) return refuse(Refusal::too_fast);
  if (request.ask == Ask::send) request.data.bytes.insert(request.data.bytes.begin(), static_cast<u8>(Message::raw));
  // The room doesn't send these two back.
  if (request.ask == Ask::set_value && request.scope >= ValueScope::own) {
    put_value(net_.values,
              {request.scope, request.scope == ValueScope::own ? net_.me : u16{0}, request.key, request.data});
  }
  enqueue(request);
}

void Replicator::enqueue(const RoomRequest& request) { memory_.queue.push_back({encode(request)}); }

void Replicator::enqueue(const Bytes& message, u16 to) {
  if (message.size() <= detail::piece_bytes) return enqueue(RoomRequest::send(message, to));
  for (Bytes& piece : detail::cut_into_pieces(static_cast<u8>(Message::piece), message)) {
    enqueue(RoomRequest::send(std::move(piece), to));
  }
}

void Replicator::flush() {
  if (net_.link != LinkState::joined) return;
  constexpr double bytes_a_second = room_limits::bytes_a_second * pace_share;
  constexpr double messages_a_second = room_limits::messages_a_second * pace_share;
  auto next = memory_.queue.begin();
  for (; next != memory_.queue.end(); ++next) {
    const Bytes& request = next->bytes;
    const bool changes_view = request[0] != static_cast<u8>(Ask::send) && request[0] != static_cast<u8>(Ask::set_value);
    const double cost = static_cast<double>(std::min(request.size(), room_limits::message_bytes)) +
                        (changes_view ? room_limits::change_bytes : 0);
    if (memory_.messages.left(memory_.local_ms, messages_a_second, messages_a_second) < 1) break;
    if (!memory_.bytes.spend(cost, memory_.local_ms, bytes_a_second,
                             room_limits::message_bytes + room_limits::change_bytes))
      break;
    ++memory_.messages.owed;
    post(request);
  }
  memory_.queue.erase(memory_.queue.begin(), next);
}

void Replicator::post(const Bytes& request) {
  ++net_.stats.messages_sent;
  net_.stats.bytes_sent += request.size();
  net_.offline ? memory_.solo.receive(offline_player.id, request)
               : world_.post(RoomPost{{request}}, Delivery::confirmed);
}

}  // namespace reprise::net
