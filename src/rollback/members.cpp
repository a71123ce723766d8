// Who is in the game, in which seat, and how a newcomer gets it.

#include <algorithm>

#include <reprise/input/controls.hpp>

#include "rollback/state.hpp"

namespace reprise {

using namespace rollback;

namespace {

/// A newcomer's first input is due this long after their admission, so that nobody has to wait for it.
constexpr u64 grace_ticks = 30;
/// With company but no word of a game for this long, the room's host begins one.
constexpr double silence_ms = 2000;
/// Of two games in one room, one that is this much further on is kept.
constexpr u64 clear_lead_ticks = 300;

}  // namespace

const Member* Rollback::State::member(u16 number) const {
  const auto found = std::ranges::find(members_, number, &Member::number);
  return found == members_.end() ? nullptr : &*found;
}

const Member* Rollback::State::leader() const {
  const auto seated = std::ranges::find_if(members_, [](const Member& each) { return each.seat >= 0; });
  return seated != members_.end() ? &*seated : members_.empty() ? nullptr : &members_.front();
}

void Rollback::State::tell(const std::string& news) const {
  if (options_.on_news) options_.on_news(news);
}

void Rollback::State::follow_view(RoomView view) {
  const auto is_here = [&](u16 number, u16 visit) {
    const RoomPlayer* player = view.find(number);
    return player && player->connected && player->visit == visit;
  };
  for (const RoomPlayer& before : view_.players) {
    if (is_here(before.number, before.visit)) continue;
    if (member(before.number) && before.number != me) tell(fmt::format("{} has gone.", before.profile.name.view()));
    // One who is still joining needs their last inputs.
    if (!members_.empty() || !view.find(before.number)) remotes_.erase(before.number);
  }
  std::erase_if(members_, [&](const Member& each) { return !is_here(each.number, each.visit); });
  view_ = std::move(view);
  if (!members_.empty() && !member(me)) drop_out();
}

void Rollback::State::drop_out() {
  members_.clear();
  remotes_.clear();
  queue_.clear();
  view_.players.clear();
  me = 0;
  sent_until_ = 0;
  rejoin_at_ms_ = 0;
  heard_at_ms_ = now_ms_;
}

void Rollback::State::seat_member(const Member& newcomer, u64 from_tick) {
  std::erase_if(members_, [&](const Member& each) { return each.number == newcomer.number; });
  members_.push_back(newcomer);
  const RoomPlayer* player = view_.find(newcomer.number);
  if (newcomer.seat >= 0) logs_[newcomer.seat].pad_until(from_tick);
  if (newcomer.seat >= 0 && player) holders_[newcomer.seat] = player->profile.id;
  if (newcomer.number == me) {
    sent_until_ = newcomer.seat < 0 ? 0 : logs_[newcomer.seat].next() - 1;
    if (game_.provides<Controls>()) game_.service<Controls>().set_own_seat(std::max(0, newcomer.seat));
  }
  if (!player || members_.size() == 1) return;
  const std::string who = newcomer.number == me ? "You are" : fmt::format("{} is", player->profile.name.view());
  tell(newcomer.seat < 0 ? who + " watching." : fmt::format("{} player {}.", who, newcomer.seat + 1));
}

void Rollback::State::rejoin_in(double ms) {
  if (rejoin_at_ms_ == 0) rejoin_at_ms_ = now_ms_ + ms;
}

void Rollback::State::consider_beginning(const RoomPlayer& self) {
  const RoomPlayer& first = view_.players.front();
  if (lineage_ == 0 && !first.connected) {
    // Their page is hidden, perhaps, while they pass the invite on.
    if (!std::exchange(told_of_waiting_, true))
      tell(fmt::format("Waiting for {} to come back.", first.profile.name.view()));
    heard_at_ms_ = now_ms_;
    return;
  }
  const bool alone = std::ranges::count(view_.players, true, &RoomPlayer::connected) == 1;
  // One who has a game goes first.
  if (alone || now_ms_ >= heard_at_ms_ + silence_ms * ((view_.host == me ? 0 : 0.5) + (lineage_ != 0 ? 1 : 2)))
    begin(self);
}

void Rollback::State::begin(const RoomPlayer& self) {
  if (lineage_ == 0) lineage_ = own_lineage_ = (hash_of(self.profile.id) ^ game_.options().seed) | 1;
  era_ = static_cast<u32>(hash_of(std::array<u64, 3>{hash_of(self.profile.id), self.visit, era_ + confirmed.ticks()}));
  for (SeatLog& log : logs_) log = {confirmed.ticks() + 1};
  const auto held = std::ranges::find(holders_, self.profile.id);
  const int own = held == holders_.end() ? 0 : static_cast<int>(held - holders_.begin());
  seat_member({me, self.visit, own}, game_.ticks() + 1 + options_.delay_ticks);
}

/// Each side knows only a late tick of the other's. So where they might judge differently, the eras settle it.
void Rollback::State::meet_rival(Remote& rival, u32 era, u64 tick) {
  if (rival.rival_since_ms == 0) rival.rival_since_ms = now_ms_;
  const bool is_ahead = confirmed.ticks() > tick + clear_lead_ticks && now_ms_ < rival.rival_since_ms + 4 * silence_ms;
  if (is_ahead || (tick <= confirmed.ticks() + clear_lead_ticks && era > era_)) return;
  yielded_to_ = era;
  rejoin_in(1);
}

void Rollback::State::lead() {
  if (rejoin_at_ms_ > 0 && now_ms_ >= rejoin_at_ms_ && queue_.empty()) {
    drop_out();
    join();
  }
  const RoomPlayer* self = view_.find(me);
  if (!self) return;
  if (members_.empty()) return consider_beginning(*self);
  // One at a time, and a spectator's own seat first: admissions are safe only from a member who has one.
  if (leader()->number != me || !queue_.empty()) return;
  const auto seat_for = [&](u16 number) {
    int free = -1;
    for (int each = layout_.seats(); each-- > 0;) {
      if (!is_taken(each) && holders_[each] == view_.find(number)->profile.id) return each;
      if (!is_taken(each) && (!view_.find(holders_[each]) || seat() < 0)) free = each;
    }
    return free;
  };
  const auto wants_more = [&](const RoomPlayer& each) {
    return each.connected && (!member(each.number) || (member(each.number)->seat < 0 && seat_for(each.number) >= 0));
  };
  const auto found = std::ranges::find_if(view_.players, wants_more);
  if (found == view_.players.end()) return;
  const RoomPlayer& player = seat() < 0 ? *self : *found;
  const Member newcomer{player.number, player.visit, seat_for(player.number)};
  const bool needs_game = !member(player.number);
  const u64 from_tick = seat() < 0 ? known_until() + 1 + options_.delay_ticks : logs_[seat()].next() + grace_ticks;
  // The newcomer must be given no input that the others might never get.
  send_inputs(true);
  seat_member(newcomer, from_tick);
  if (needs_game) send_in_pieces(Message::whole_game, whole_game(), player.number);
  Bytes message{static_cast<u8>(Message::admit)};
  ByteWriter writer(message);
  writer.block(encode(newcomer));
  writer.whole(from_tick);
  send(message);
}

void Rollback::State::hear_admission(u16 from, ByteReader& reader) {
  const auto newcomer = decode<Member>(reader.block());
  const u64 from_tick = reader.whole();
  const RoomPlayer* player = view_.find(newcomer.number);
  const bool is_here = player && player->connected && player->visit == newcomer.visit;
  if (members_.empty()) {
    if (!is_here || newcomer.number != me) return;
    // The others now wait for this peer, until it joins again.
    rejoin_in(1000);
    return take_game(std::exchange(remotes_[from].offer, {}));
  }
  if (leader()->number != from) return stats.refusals.add(Refusal::not_host);
  if (newcomer.seat < -1 || newcomer.seat >= layout_.seats() || from_tick > confirmed.ticks() + most_ticks_ahead ||
      (newcomer.seat >= 0 && is_taken(newcomer.seat))) {
    return stats.refusals.add(Refusal::failed_check);
  }
  // One who has gone already sent no input, so to the leader their seat was as empty as it is here.
  if (is_here) seat_member(newcomer, from_tick);
}

Bytes Rollback::State::whole_game() const {
  Bytes bytes;
  ByteWriter writer(bytes);
  writer.key(lineage_);
  writer.whole(era_);
  writer.block(encode(members_));
  for (int each = 0; each < layout_.seats(); ++each) {
    writer.text(holders_[each]);
    writer.whole(logs_[each].first);
    writer.whole(logs_[each].inputs.size());
    for (const SeatInput& input : logs_[each].inputs) write_input(input, writer);
  }
  writer.block(confirmed.encode());
  return bytes;
}

void Rollback::State::take_game(ByteSpan bytes) {
  ByteReader reader(bytes);
  const u64 lineage = reader.key();
  const auto era = static_cast<u32>(reader.whole());
  const auto members = decode<List<Member, room_limits::players>>(reader.block());
  std::vector<SeatLog> logs(layout_.seats());
  std::vector<PlayerId> holders;
  for (SeatLog& log : logs) {
    holders.emplace_back(reader.text());
    log.first = reader.whole();
    const std::size_t count = reader.count();
    if (count > 2 * most_ticks_ahead) fail("It holds too many inputs.");
    while (log.inputs.size() < count) log.inputs.push_back(read_input(reader, layout_.width()));
  }
  Game taken = confirmed.fork();
  taken.decode(reader.block());
  const auto is_sound = [&](const Member& each) {
    return each.seat >= -1 && each.seat < layout_.seats() &&
           std::ranges::count(members, each.number, &Member::number) == 1;
  };
  const auto is_near = [&](const SeatLog& log) {
    return log.first > 0 && log.first <= taken.ticks() + 1 && log.first + most_ticks_ahead > taken.ticks();
  };
  const Member* self = std::ranges::find(members, me, &Member::number);
  if (self == members.end() || !std::ranges::all_of(members, is_sound) || !std::ranges::all_of(logs, is_near) ||
      taken.ticks() >> 48 != 0) {
    fail("It isn't a game that this peer is in.");
  }

  rejoin_at_ms_ = 0;
  if (lineage != lineage_ && era != yielded_to_ && confirmed.ticks() > taken.ticks() + clear_lead_ticks)
    return begin(*view_.find(me));
  lineage_ = lineage;
  era_ = era;
  confirmed = std::move(taken);
  game_.restore(confirmed.snapshot());
  game_.outbox().forget();
  // Someone else's progress mustn't be written over this player's own saves.
  game_.outbox().set_replaying(lineage_ != own_lineage_);
  ++stats.states_taken;
  guessed_.clear();
  checkpoints_.clear();
  members_.assign(members.begin(), members.end());
  logs_ = std::move(logs);
  holders_ = std::move(holders);
  seat_member(Member(*self), 0);
  for (auto& [number, remote] : remotes_) {
    for (const Bytes& early : std::exchange(remote.early, {})) {
      if (member(number) && ByteReader(ByteSpan(early).subspan(1)).whole() == era_) hear_inputs(number, early);
    }
  }
  follow_view(RoomView(view_));
}

}  // namespace reprise
