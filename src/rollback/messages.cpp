#include <algorithm>

#include <reprise/room/detail/pieces.hpp>

#include "rollback/state.hpp"

namespace reprise {

using namespace rollback;

namespace {

/// Raise it when a message's bytes change.
constexpr u64 protocol_version = 1;
/// A message of inputs ends once it is this long, so that a tick's commands still fit in what a room carries.
constexpr std::size_t inputs_bytes = 12'000;
constexpr std::size_t most_game_bytes = 4'000'000;
constexpr std::size_t most_early_bytes = 1'000'000;
/// A member who has nothing to send says so this often, so that newcomers know there is a game.
constexpr double quiet_ms = 400;
constexpr double retry_ms = 4000;

}  // namespace

void Rollback::State::join() {
  JoinOptions options = options_.room;
  Hasher game;
  game.add(options.game);
  game.add(key_of("rollback") + protocol_version);
  for (const std::string& channel : game_.channels()) game.add(key_of(channel));
  options.game = game.value();
  // Nobody enters, so the room never starts a match.
  options.has_title = true;
  if (!view_.options.code.empty()) {
    options.code = view_.options.code;
    options.kind = RoomKind::named;
  }
  link_->send(encode(RoomRequest::join(options)));
}

void Rollback::State::hear(ByteSpan bytes) {
  try {
    const auto notice = decode<RoomNotice>(bytes);
    if (notice.tell == Tell::link_up) join();
    if (notice.tell == Tell::link_down || notice.tell == Tell::welcome || notice.tell == Tell::turned_away) drop_out();
    if (notice.tell == Tell::turned_away && notice.key != "for good") rejoin_in(retry_ms);
    // The room has dropped something, so the others' copy of this peer's inputs has a gap.
    if (notice.tell == Tell::refused) rejoin_in(1);
    if (notice.tell == Tell::welcome) me = notice.player;
    if (notice.tell == Tell::view && me != 0) follow_view(decode<RoomView>(notice.data.bytes));
    if (notice.tell == Tell::message && view_.find(me) && view_.find(notice.player))
      hear_message(notice.player, notice.data.bytes);
  } catch (const Error&) {
    stats.refusals.add(Refusal::malformed);
  }
}

void Rollback::State::hear_message(u16 from, ByteSpan message) {
  ByteReader reader(message);
  const auto kind = static_cast<Message>(reader.byte());
  if (from == me || kind > Message::desynced_game) return stats.refusals.add(Refusal::malformed);
  heard_at_ms_ = now_ms_;
  if (kind == Message::inputs) return hear_inputs(from, message);
  if (kind == Message::admit) return hear_admission(from, reader);
  if (kind != Message::hash) return hear_piece(from, kind, reader);
  const u64 tick = reader.whole();
  auto& hashes = remotes_[from].hashes;
  if (member(from) && remotes_[from].rival_since_ms == 0 && hashes.size() < most_ticks_ahead)
    hashes[tick] = reader.key();
}

void Rollback::State::hear_inputs(u16 from, ByteSpan message) {
  Remote& remote = remotes_[from];
  if (members_.empty()) {
    remote.early_bytes += remote.early.emplace_back(message.begin(), message.end()).size();
    for (; remote.early_bytes > most_early_bytes; remote.early.pop_front())
      remote.early_bytes -= remote.early.front().size();
    return;
  }
  ByteReader reader(message.subspan(1));
  const auto era = static_cast<u32>(reader.whole());
  const u64 their_tick = reader.whole();
  if (era != era_) return meet_rival(remote, era, their_tick);
  const Member* sender = member(from);
  if (!sender) return stats.refusals.add(Refusal::not_owner);
  u64 tick = reader.whole();
  for (int each = 0; each < layout_.seats(); ++each) {
    const auto lead = static_cast<double>(reader.signed_whole());
    if (each == seat()) remote.lead = std::clamp<double>(lead, -1.0 * most_ticks_ahead, most_ticks_ahead);
  }
  if (reader.done()) return;
  if (sender->seat < 0) return stats.refusals.add(Refusal::not_owner);
  SeatLog& log = logs_[sender->seat];
  if (tick > log.next()) return stats.refusals.add(Refusal::stale);
  for (; !reader.done(); ++tick) {
    SeatInput input = read_input(reader, layout_.width());
    if (tick > confirmed.ticks() + most_ticks_ahead) return stats.refusals.add(Refusal::too_fast);
    if (tick == log.next()) log.inputs.push_back(std::move(input));
  }
}

void Rollback::State::hear_piece(u16 from, Message kind, ByteReader& reader) {
  Remote& remote = remotes_[from];
  Bytes& pieces = remote.pieces[kind == Message::whole_game ? 0 : 1];
  Bytes whole = detail::join_piece(pieces, reader.take(reader.left()), most_game_bytes, stats.refusals);
  if (whole.empty()) return;
  if (kind == Message::desynced_game) return report_desync(from, whole);
  if (members_.empty()) remote.offer = std::move(whole);
}

void Rollback::State::send(const Bytes& message, u16 to) { queue_.push_back(encode(RoomRequest::send(message, to))); }

void Rollback::State::send_in_pieces(Message kind, ByteSpan whole, u16 to) {
  if (whole.size() > most_game_bytes) {
    fail("The game's state takes {} bytes, and rollback carries {}. Keep less in the world, or use Net.", whole.size(),
         most_game_bytes);
  }
  for (const Bytes& piece : detail::cut_into_pieces(static_cast<u8>(kind), whole)) send(piece, to);
}

/// At most one message in 8 ms keeps a game of any rate inside the room's budget.
void Rollback::State::send_inputs(bool at_once) {
  const u64 until = seat() < 0 ? 0 : logs_[seat()].next() - 1;
  if (!at_once && now_ms_ < sent_at_ms_ + (sent_until_ < until ? 8 : quiet_ms)) return;
  sent_at_ms_ = now_ms_;
  do {
    Bytes message{static_cast<u8>(Message::inputs)};
    ByteWriter writer(message);
    writer.whole(era_);
    writer.whole(confirmed.ticks());
    writer.whole(sent_until_ + 1);
    for (int each = 0; each < layout_.seats(); ++each)
      writer.signed_whole(is_taken(each) ? static_cast<i64>(lead_over(each)) : 0);
    while (sent_until_ < until && message.size() < inputs_bytes) {
      write_input(logs_[seat()].inputs[static_cast<std::size_t>(++sent_until_ - logs_[seat()].first)], writer);
    }
    if (view_.players.size() > 1) send(message);
  } while (sent_until_ < until);
}

void Rollback::State::flush() {
  constexpr double a_second = 0.9 * room_limits::bytes_a_second;
  // As a number of bytes, what the room's limit on messages comes to.
  constexpr double least_cost = 1.0 * room_limits::bytes_a_second / room_limits::messages_a_second;
  while (!queue_.empty() && budget_.spend(std::max(least_cost, static_cast<double>(queue_.front().size())), now_ms_,
                                          a_second, 1.5 * a_second)) {
    link_->send(queue_.front());
    queue_.pop_front();
  }
}

}  // namespace reprise
