// Running the game on known and guessed inputs, and putting it right.

#include <algorithm>

#include <reprise/content/host.hpp>

#include "rollback/state.hpp"

namespace reprise {

using namespace rollback;

namespace {

/// A spectator stays this far behind, so that uneven arrivals don't show.
constexpr double spectator_buffer_ticks = 4;
/// Extra ticks in one frame, for a peer that is far behind.
constexpr int most_catch_up_ticks = 60;
/// Of one tick's commands.
constexpr std::size_t most_command_bytes = 48'000;

}  // namespace

Rollback::State::State(Game& game, std::shared_ptr<RoomLink> link, RollbackOptions options)
    : confirmed(game.start().fork()), game_(game), link_(std::move(link)), options_(std::move(options)), layout_(game) {
  if (game.uses("net")) throw BadInput("This game is networked by replication. Play it without rollback.");
  if (options_.delay_ticks < 0 || options_.delay_ticks > 30 || options_.most_predicted_ticks < 1 ||
      options_.most_predicted_ticks > 300) {
    fail("Rollback takes a delay of 0 to 30 ticks, and predicts 1 to 300.");
  }
  logs_.resize(layout_.seats());
  holders_.resize(layout_.seats());
  game_.outbox().confirm(game_.ticks());
}

bool Rollback::State::is_taken(int seat) const { return std::ranges::count(members_, seat, &Member::seat) > 0; }

u64 Rollback::State::known_until() const {
  u64 least = ~u64{0}, most = confirmed.ticks();
  for (int each = 0; each < layout_.seats(); ++each) {
    if (is_taken(each)) least = std::min(least, logs_[each].next() - 1);
    if (!logs_[each].inputs.empty()) most = std::max(most, logs_[each].next() - 1);
  }
  return std::min({least, most, options_.last_tick});
}

Record Rollback::State::record_for(u64 tick) const {
  Record record = layout_.blank();
  for (int each = 0; each < layout_.seats(); ++each) {
    const SeatLog& log = logs_[each];
    if (tick >= log.first && tick < log.next()) {
      layout_.put(log.inputs[static_cast<std::size_t>(tick - log.first)], each, record);
    } else if (is_taken(each) && !log.inputs.empty()) {
      layout_.put(layout_.guess_after(log.inputs.back()), each, record);
    }
  }
  return record;
}

/// From the confirmed tick, so that what really happened is heard once. The outbox drops what was heard already.
void Rollback::State::correct() {
  bool wrong = false;
  for (u64 tick = confirmed.ticks(); Record & used : guessed_) {
    Record best = record_for(++tick);
    wrong |= best != used;
    used = std::move(best);
  }
  if (!wrong) return;
  confirmed.snapshot(scratch_);
  game_.restore(scratch_);
  ++host_of(game_).corrections;
  for (const Record& record : guessed_) game_.tick(record);
  ++stats.rollbacks;
  stats.ticks_run_again += guessed_.size();
}

void Rollback::State::confirm() {
  for (const u64 until = known_until(); !stopped_ && confirmed.ticks() < until && !guessed_.empty();
       guessed_.pop_front()) {
    confirmed.tick(guessed_.front());
    note_hash();
    stopped_ = options_.on_confirmed && !options_.on_confirmed(guessed_.front(), confirmed);
  }
  game_.outbox().confirm(confirmed.ticks());
  for (SeatLog& log : logs_)
    log.forget_before(seat() < 0 ? confirmed.ticks() : std::min(confirmed.ticks(), sent_until_));
}

bool Rollback::State::next(Record& record) {
  const u64 tick = game_.ticks() + 1;
  if (members_.empty() || stopped_ || tick > options_.last_tick) return false;
  if (tick > known_until() + (seat() < 0 ? 0 : options_.most_predicted_ticks)) {
    stats.stalls += static_cast<u64>(seat() >= 0);
    return false;
  }
  Record local;
  if (seat() < 0) game_.gather(local);
  if (seat() >= 0 && logs_[seat()].next() <= tick + options_.delay_ticks) {
    options_.gather ? options_.gather(local) : game_.gather(local);
    std::size_t bytes = 0;
    for (const Command& command : local.commands) bytes += command.bytes.size() + 12;
    if (bytes > most_command_bytes) {
      fail("One tick's commands take {} bytes, and rollback carries {}. Spread them over several ticks.", bytes,
           most_command_bytes);
    }
    logs_[seat()].inputs.push_back(layout_.take(std::move(local), seat()));
  }
  record = guessed_.emplace_back(record_for(tick));
  return true;
}

double Rollback::State::lead_over(int seat) const {
  return static_cast<double>(game_.ticks()) - static_cast<double>(logs_[seat].next());
}

/// Each of two peers sees the other behind by the delay between them. Half the difference is who is really ahead.
double Rollback::State::pace() {
  double ahead = 0;
  if (seat() < 0)
    ahead = static_cast<double>(game_.ticks()) - static_cast<double>(known_until()) + spectator_buffer_ticks;
  for (bool first = true; const Member& other : members_) {
    if (seat() < 0 || other.seat < 0 || other.number == me) continue;
    const double over = (lead_over(other.seat) - remotes_[other.number].lead) / 2;
    ahead = std::exchange(first, false) ? over : std::max(ahead, over);
  }
  ahead_ += (ahead - ahead_) * 0.1;
  return std::clamp(1 - 0.025 * ahead_, 0.6, 1.5);
}

void Rollback::State::frame(double seconds, bool draw) {
  now_ms_ += 1000 * seconds;
  for (const Bytes& notice : link_->take()) hear(notice);
  if (!stopped_) lead();
  if (!stopped_ && !members_.empty()) correct();
  // What the others have already played can't be worth watching slowly.
  const auto is_far_behind = [&] {
    const Member* first = leader();
    return first && first->seat >= 0 && first->number != me &&
           lead_over(first->seat) < -options_.delay_ticks - 3 * spectator_buffer_ticks;
  };
  Record record;
  for (int left = most_catch_up_ticks; left > 0 && is_far_behind() && next(record); --left) game_.tick(record);
  game_.frame(seconds * (members_.empty() ? 1 : pace()), {[this](Record& filled) { return next(filled); }, {}, draw});
  if (!members_.empty()) {
    send_inputs(false);
    confirm();
    if (stopped_ && sent_until_ < confirmed.ticks() && seat() >= 0) send_inputs(true);
    compare_hashes();
  }
  flush();
}

Rollback::Rollback(Game& game, std::shared_ptr<RoomLink> link, RollbackOptions options)
    : state_(std::make_unique<State>(game, std::move(link), std::move(options))) {}
Rollback::~Rollback() = default;

void Rollback::frame(double seconds, bool draw) { state_->frame(seconds, draw); }
int Rollback::seat() const { return state_->seat(); }
bool Rollback::in_game() const { return state_->member(state_->me) != nullptr; }
const Game& Rollback::confirmed() const { return state_->confirmed; }
const RollbackStats& Rollback::stats() const { return state_->stats; }

}  // namespace reprise
