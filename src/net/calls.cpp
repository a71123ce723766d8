// Calls, events and claims.

#include <algorithm>

#include "net/replicator.hpp"

namespace reprise::net {
namespace {

using detail::MessageKind;
using detail::MessageStyle;

constexpr double claim_patience_ms = 5000;
/// Of calls and claims that wait for the host, and of this peer's that wait to be sent.
constexpr std::size_t most_waiting = 4096;
constexpr std::size_t most_message_cells = 16'000;

Format format_of(const MessageKind& kind) {
  Format format(*kind.type);
  format.marked = false;
  return format;
}

}  // namespace

bool Replicator::within_rate(std::vector<Allowance>& rates, std::size_t kind, double burst_seconds) {
  rates.resize(rules_.messages.size());
  const double rate = rules_.messages[kind].rate;
  const bool within = rates[kind].spend(1, memory_.local_ms, rate, std::max(1.0, rate) * burst_seconds);
  if (!within) refuse(Refusal::too_fast);
  return within;
}

void Replicator::send_message(std::size_t kind, const void* value) {
  const MessageKind& message = rules_.messages[kind];
  if (message.host_only && !seat_.has_role) return refuse(Refusal::not_host);
  if (!net_.synced || net_.link != LinkState::joined) return refuse(Refusal::not_now);
  Cells cells;
  unnamed_ = false;
  flatten(format_of(message), value, *this, cells);
  if (unnamed_)
    fail("{} names an entity that other peers don't have. Spawn it with Networked{{}}.", message.type->name);
  if (cells.size() > most_message_cells) {
    fail("{} holds {} numbers, and a message may hold {}. Keep large things in a replicated resource.",
         message.type->name, cells.size(), most_message_cells);
  }
  const auto is_same = [&](const Pending& claim) { return claim.kind == kind && claim.cells == cells; };
  if (std::ranges::any_of(seat_.pending, is_same)) return;
  if (!seat_.has_role && !within_rate(seat_.rates, kind, 1)) return;
  if (memory_.queue.size() + seat_.letters.size() >= most_waiting) return refuse(Refusal::too_fast);

  Heard own{static_cast<u16>(kind), net_.me, 0, memory_.now_ms, cells};
  if (message.style == MessageStyle::claim) {
    // The host's own go through the room too, to be stamped as the others are.
    seat_.pending.push_back({own.kind, ++seat_.last_serial, cells, memory_.local_ms + claim_patience_ms});
    return write_call(kind, seat_.last_serial, cells, RoomRequest::to_host);
  }
  if (message.to == Audience::host) {
    return seat_.has_role ? hold(std::move(own)) : write_call(kind, 0, cells, RoomRequest::to_host);
  }
  if (has_company()) write_call(kind, 0, cells, 0);
  if (message.style == MessageStyle::event) return message.deliver(world_, net_.me, value);
  if (message.to == Audience::all) deliver(own);
}

void Replicator::write_call(std::size_t kind, u32 serial, CellSpan cells, u16 to) {
  Bytes bytes{static_cast<u8>(Message::call)};
  ByteWriter writer(bytes);
  writer.whole(net_.epoch);
  writer.whole(kind);
  writer.whole(serial);
  for (const i64 cell : cells) writer.signed_whole(cell);
  seat_.letters.push_back(RoomRequest::send(std::move(bytes), to));
}

/// `from` is null for this peer's own.
void Replicator::hear_call(Peer* from, ByteReader& reader, double at_ms) {
  Heard call{.from = from ? from->number : net_.me, .at_ms = at_ms};
  u64 epoch = 0, kind = 0;
  try {
    epoch = reader.whole();
    kind = reader.whole();
    call.serial = static_cast<u32>(reader.whole());
    while (!reader.done() && call.cells.size() < most_message_cells) call.cells.push_back(reader.signed_whole());
  } catch (const Error&) {
    return refuse(Refusal::malformed);
  }
  if (kind >= rules_.messages.size() || !reader.done()) return refuse(Refusal::malformed);
  const MessageKind& message = rules_.messages[kind];
  call.kind = static_cast<u16>(kind);
  const bool from_host = call.from == net_.room.host;
  if ((message.host_only && !from_host) || (message.to == Audience::host && !seat_.has_role))
    return refuse(Refusal::not_host);
  // The sender keeps to a burst of one second, which the network may bunch up with the next.
  if (from && !from_host && !within_rate(from->rates, kind, 3)) return;
  if (!is_valid(format_of(message), call.cells)) return refuse(Refusal::failed_check);
  if (!net_.synced || epoch != net_.epoch) return refuse(Refusal::stale);
  message.to == Audience::host ? hold(std::move(call)) : deliver(call);
}

bool Replicator::read_message(std::size_t kind, CellSpan cells, void* value) {
  unnamed_ = false;
  unflatten(format_of(rules_.messages[kind]), value, cells, *this);
  return !unnamed_;
}

void Replicator::deliver(const Heard& call) {
  const MessageKind& message = rules_.messages[call.kind];
  const detail::Box value(*message.type);
  read_message(call.kind, call.cells, value.get());
  if (message.check && !message.check(world_, call.from, value.get())) return refuse(Refusal::failed_check);
  message.deliver(world_, call.from, value.get());
}

void Replicator::hold(Heard call) {
  std::size_t cells = call.cells.size(), count = 0;
  for (const Heard& other : seat_.heard) {
    cells += other.from == call.from ? other.cells.size() : 0;
    count += static_cast<std::size_t>(other.from == call.from);
  }
  if (count >= most_waiting || cells > net_limits::player_numbers) return refuse(Refusal::too_fast);
  seat_.heard.push_back(std::move(call));
}

void Replicator::settle_claims() {
  while (!seat_.pending.empty() && seat_.pending.front().until_ms <= memory_.local_ms) {
    end_claim(seat_.pending.front(), ClaimResult::timed_out);
    seat_.pending.erase(seat_.pending.begin());
  }
  if (!net_.hosting) return;

  // They came in the order of their stamps, so the first with a key opens its window.
  struct Contest {
    u16 kind;
    u64 key;
    bool open;
    bool won = false;
  };
  std::vector<Contest> contests;
  for (Heard& call : std::exchange(seat_.heard, {})) {
    const MessageKind& message = rules_.messages[call.kind];
    if (message.style != MessageStyle::claim) {
      deliver(call);
      continue;
    }
    const detail::Box value(*message.type);
    if (!read_message(call.kind, call.cells, value.get())) {
      answer(call, ClaimResult::lost);
      continue;
    }
    const u64 key = message.key(value.get());
    auto contest =
        std::ranges::find_if(contests, [&](const Contest& each) { return each.kind == call.kind && each.key == key; });
    if (contest == contests.end()) {
      contest = contests.insert(contest, {call.kind, key, memory_.now_ms < call.at_ms + 1000 * message.window_seconds});
    }
    if (contest->open) {
      seat_.heard.push_back(std::move(call));
    } else if (contest->won) {
      answer(call, ClaimResult::lost);
    } else {
      contest->won = message.check(world_, call.from, value.get());
      contest->won ? message.deliver(world_, call.from, value.get()) : refuse(Refusal::failed_check);
      answer(call, contest->won ? ClaimResult::won : ClaimResult::rejected);
    }
  }
}

void Replicator::answer(const Heard& claim, ClaimResult result) {
  Bytes bytes{static_cast<u8>(Message::answer)};
  ByteWriter writer(bytes);
  writer.whole(claim.serial);
  writer.byte(static_cast<u8>(result));
  seat_.letters.push_back(RoomRequest::send(std::move(bytes), claim.from));
}

void Replicator::hear_answer(ByteReader& reader) {
  u64 serial = 0;
  u8 result = 0;
  try {
    serial = reader.whole();
    result = reader.byte();
  } catch (const Error&) {
    return refuse(Refusal::malformed);
  }
  if (result > static_cast<u8>(ClaimResult::rejected)) return refuse(Refusal::malformed);
  const auto claim = std::ranges::find(seat_.pending, serial, &Pending::serial);
  if (claim == seat_.pending.end()) return refuse(Refusal::stale);
  end_claim(*claim, static_cast<ClaimResult>(result));
  seat_.pending.erase(claim);
}

void Replicator::end_claim(const Pending& pending, ClaimResult result) {
  const MessageKind& message = rules_.messages[pending.kind];
  const detail::Box value(*message.type);
  read_message(pending.kind, pending.cells, value.get());
  message.settle(world_, value.get(), result);
}

}  // namespace reprise::net
