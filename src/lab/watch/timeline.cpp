#include "lab/watch/timeline.hpp"

#include <algorithm>

namespace reprise::lab::watch {
namespace {

std::size_t bytes_in(const Record& record) {
  // Twice, for the spare room of a growing list; and what an allocator keeps beside a block.
  std::size_t total = 2 * sizeof record + 24 + record.values.size() * sizeof(i32);
  for (const Command& command : record.commands) total += sizeof command + 24 + command.bytes.size();
  return total;
}

}  // namespace

Timeline::Timeline(Game& game, Options options) : game_(game), options_(std::move(options)) {
  snapshot_bytes_ = snapshots_.emplace_back(game.snapshot()).bytes();
}

void Timeline::append(Record record) { record_bytes_ += bytes_in(records_.emplace_back(std::move(record))); }

void Timeline::cut() {
  for (; length() > position(); records_.pop_back()) record_bytes_ -= bytes_in(records_.back());
  drop_snapshots([&](u64 step) { return step > position(); });
}

void Timeline::replace(u64 step, Record record) {
  record_bytes_ = record_bytes_ - bytes_in(records_.at(step)) + bytes_in(record);
  records_[step] = std::move(record);
  drop_snapshots([&](u64 later) { return later > step; });
}

void Timeline::after_tick() {
  if (options_.on_step) options_.on_step(game_);
  if (position() != snapshots_.size() * spacing_) return;
  snapshot_bytes_ += snapshots_.emplace_back(game_.snapshot()).bytes();
  // However long the records grow, snapshots keep a quarter of the limit.
  while (snapshots_.size() > 1 && bytes() > options_.memory_limit && snapshot_bytes_ > options_.memory_limit / 4) {
    spacing_ *= 2;
    drop_snapshots([&](u64 step) { return step % spacing_ != 0; });
  }
}

void Timeline::seek(u64 step) {
  step = std::min(step, length());
  const Outbox::Mute mute = game_.outbox().mute();
  const Snapshot& nearest = snapshot_before(step);
  if (step < position() || nearest.tick() > position()) game_.restore(nearest);
  while (position() < step) {
    game_.tick(next_record());
    after_tick();
  }
}

void Timeline::visit(u64 from, u64 to, const std::function<void(const Game&)>& look) const {
  Game fork = game_.fork();
  fork.restore(snapshot_before(from));
  while (true) {
    if (fork.ticks() >= from) look(fork);
    if (fork.ticks() >= std::min(to, length())) return;
    fork.tick(records_[fork.ticks()]);
  }
}

const Snapshot& Timeline::snapshot_before(u64 step) const {
  return snapshots_[std::min<u64>(step / spacing_, snapshots_.size() - 1)];
}

void Timeline::drop_snapshots(const std::function<bool(u64)>& unwanted) {
  std::erase_if(snapshots_, [&](const Snapshot& snapshot) { return unwanted(snapshot.tick()); });
  snapshot_bytes_ = 0;
  for (const Snapshot& snapshot : snapshots_) snapshot_bytes_ += snapshot.bytes();
}

}  // namespace reprise::lab::watch
