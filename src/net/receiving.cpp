// Other peers' messages, and the checks that their ledgers must pass.

#include <algorithm>

#include <reprise/room/detail/pieces.hpp>

#include "net/replicator.hpp"

namespace reprise::net {
namespace {

constexpr double want_again_ms = 500;
/// A cell takes ten bytes at most.
constexpr std::size_t most_message_bytes = 12 * net_limits::host_numbers;

}  // namespace

void Replicator::hear_message(u16 from, ByteSpan message, double at_ms) {
  if (net_.link != LinkState::joined) return;
  Peer* sender = peer(from);
  if (message.empty() || (!sender && from != net_.me)) return refuse(Refusal::malformed);
  const auto kind = static_cast<Message>(message[0]);
  ByteReader reader(message.subspan(1));
  if (kind == Message::raw) return world_.emit(RawMessage{from, {{message.begin() + 1, message.end()}}});
  if (kind == Message::call) return hear_call(sender, reader, at_ms);
  if (kind == Message::answer) return from == net_.room.host ? hear_answer(reader) : refuse(Refusal::not_host);
  if (!sender || kind > Message::piece) return refuse(Refusal::malformed);
  if (kind == Message::piece) return hear_piece(*sender, message.subspan(1), at_ms);
  sender->wants_own |= kind == Message::want_own;
  sender->wants_hosted |= kind == Message::want_hosted;
  if (kind <= Message::hosted_whole) hear_ledger(*sender, kind, reader, at_ms);
}

void Replicator::hear_piece(Peer& from, ByteSpan piece, double at_ms) {
  const Bytes whole = detail::join_piece(from.pieces.bytes, piece, most_message_bytes, net_.stats.refusals);
  if (whole.empty()) return;
  if (whole[0] == static_cast<u8>(Message::piece)) return refuse(Refusal::malformed);
  hear_message(from.number, whole, at_ms);
}

void Replicator::hear_ledger(Peer& from, Message message, ByteReader& reader, double at_ms) {
  const bool hosted = message == Message::hosted_changes || message == Message::hosted_whole;
  if (hosted && from.number != net_.room.host) return refuse(Refusal::not_host);
  const Book book = hosted ? Book::hosted : Book::own;
  Ledger& ledger = hosted ? seat_.hosted : from.ledger;

  if (message <= Message::hosted_changes) {
    if (!ledger.synced) return;
    ledger.synced = !reader.done() && reader.byte() == static_cast<u8>(ledger.frames + 1);
    if (!ledger.synced) return refuse(Refusal::stale);
    const auto touched = read_ledger(ledger, book, from.number, reader);
    if (!touched) {
      ledger = {};
      return;
    }
    ++ledger.frames;
    for (const u64 id : *touched) refresh(id, Refresh::changes, at_ms);
    return;
  }

  Ledger whole{.term = net_.room.term, .synced = true};
  u32 epoch = 0;
  try {
    epoch = static_cast<u32>(reader.whole());
    whole.frames = reader.whole();
  } catch (const Error&) {
    return refuse(Refusal::malformed);
  }
  if (!hosted && (!net_.synced || epoch != net_.epoch)) return refuse(Refusal::stale);
  if (!read_ledger(whole, book, from.number, reader)) return;
  ledger = std::move(whole);
  if (hosted) {
    seat_.wrote_last = false;
    seat_.secrets = {};
    adopt(epoch);
  }
  drop_unlisted(hosted ? 0 : from.number, ledger);
  refresh_all(ledger, Refresh::everything, at_ms);
}

std::optional<std::vector<u64>> Replicator::read_ledger(Ledger& ledger, Book book, u16 from, ByteReader& reader) {
  std::vector<u64> touched;
  try {
    touched = read_changes(ledger, reader, most_cells(book), most_rows(book, rules_));
  } catch (const Error&) {
    refuse(Refusal::malformed);
    return {};
  }
  for (const u64 id : touched) {
    Row* row = ledger.find(id);
    const auto refusal = row ? check(*row, book, from) : std::nullopt;
    if (refusal) refuse(*refusal);
    if (row) row->refused = refusal.has_value();
  }
  if (book == Book::own) std::erase_if(touched, [&](u64 id) { return owner_in(id) != from; });
  return touched;
}

std::optional<Refusal> Replicator::check(const Row& row, Book book, u16 from) const {
  if (book == Book::own && owner_in(row.id) != from) return Refusal::not_owner;
  Refusal refusal = Refusal::malformed;
  u64 least = 0;
  const bool passes = each_part(row.cells, [&](u64 index, CellSpan cells) {
    if (index >= rules_.states.size() || index < std::exchange(least, index + 1)) return false;
    const StateKind& kind = rules_.states[index];
    const bool belongs = is_resource(row.id) ? kind.access.is_resource && index == row.id : !kind.access.is_resource;
    const bool valid = is_valid(kind.format, cells);
    if (!valid) refusal = Refusal::failed_check;
    if (!belongs || kind.options.host_only != (book == Book::secrets)) refusal = Refusal::not_owner;
    return refusal == Refusal::malformed;
  });
  return passes ? std::nullopt : std::optional(refusal);
}

/// Players are asked only once the host has said which epoch it is.
void Replicator::ask_for_ledgers() {
  if (net_.link != LinkState::joined) return;
  const auto want = [&](const Peer& from, double& at_ms, Message what) {
    const RoomPlayer* player = net_.room.find(from.number);
    if (memory_.local_ms < at_ms || !player->connected || !from.pieces.bytes.empty()) return;
    at_ms = memory_.local_ms + want_again_ms;
    enqueue(Bytes{static_cast<u8>(what)}, from.number);
  };
  for (Peer& each : seat_.peers) {
    if (seat_.hosted.synced && !each.ledger.synced) want(each, each.want_at_ms, Message::want_own);
    if (!seat_.hosted.synced && each.number == net_.room.host)
      want(each, seat_.want_hosted_at_ms, Message::want_hosted);
  }
}

}  // namespace reprise::net
