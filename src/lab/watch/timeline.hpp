#pragma once

#include <reprise/core/game.hpp>

namespace reprise::lab::watch {

/// A game's records, with snapshots spaced along them, so that it can be put at any step. The position is the game's
/// own count of ticks.
class Timeline {
 public:
  struct Options {
    /// For records and snapshots together. Snapshots grow further apart to stay under it; records are all kept.
    std::size_t memory_limit = std::size_t{48} << 20;
    /// Called after each tick that `seek` or `after_tick` sees.
    std::function<void(const Game&)> on_step;
  };

  /// The game must have started, and not yet ticked.
  Timeline(Game& game, Options options);

  [[nodiscard]] u64 position() const { return game_.ticks(); }
  [[nodiscard]] u64 length() const { return records_.size(); }
  [[nodiscard]] std::span<const Record> records() const { return records_; }
  [[nodiscard]] std::size_t bytes() const { return record_bytes_ + snapshot_bytes_; }
  [[nodiscard]] u64 spacing() const { return spacing_; }

  void append(Record record);
  /// Forgets the records after the position.
  void cut();
  /// Changes a record, and forgets the snapshots that came of it. Seek to `step` or earlier first.
  void replace(u64 step, Record record);

  /// The record at the position. Call `after_tick` once it has run.
  [[nodiscard]] const Record& next_record() const { return records_.at(position()); }
  void after_tick();
  /// Makes no effects. A step past the end means the end.
  void seek(u64 step);
  /// Shows `look` each step from one to another, both included, on a fork.
  void visit(u64 from, u64 to, const std::function<void(const Game&)>& look) const;

 private:
  [[nodiscard]] const Snapshot& snapshot_before(u64 step) const;
  void drop_snapshots(const std::function<bool(u64 step)>& unwanted);

  Game& game_;
  Options options_;
  std::vector<Record> records_;
  /// One at each multiple of the spacing, as far as the game has been.
  std::vector<Snapshot> snapshots_;
  u64 spacing_ = 30;
  std::size_t record_bytes_ = 0;
  std::size_t snapshot_bytes_ = 0;
};

}  // namespace reprise::lab::watch
