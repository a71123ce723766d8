#pragma once

// Each seat's inputs, known and guessed, and the records that they make.

#include <deque>

#include <reprise/core/game.hpp>

namespace reprise::rollback {

/// One seat's share of a record. With no values, the seat is empty.
using SeatInput = Record;

/// Where the seats lie among a game's channels. Those that aren't a seat's come after the first seat's own.
class Layout {
 public:
  explicit Layout(const Game& game);

  [[nodiscard]] int seats() const { return seats_; }
  [[nodiscard]] std::size_t width() const { return per_seat_ + others_.size(); }
  /// From a record made on this machine, whose devices play the first seat and whose bot may play `seat` itself.
  [[nodiscard]] SeatInput take(Record local, int seat) const;
  void put(const SeatInput& input, int seat, Record& record) const;
  /// What is held stays held. Commands and a pointer's motion don't happen again.
  [[nodiscard]] SeatInput guess_after(const SeatInput& last) const;
  [[nodiscard]] Record blank() const { return {std::vector<i32>(channels_)}; }

 private:
  int seats_ = 1;
  u32 first_ = 0;
  u32 per_seat_ = 0;
  std::size_t channels_;
  std::vector<u32> others_;
  std::vector<u32> motions_;
};

/// One seat's inputs from the last confirmed tick on.
struct SeatLog {
  /// The first tick that isn't known.
  [[nodiscard]] u64 next() const { return first + inputs.size(); }
  void pad_until(u64 tick);
  /// Keeps the input of `tick`, to guess from.
  void forget_before(u64 tick);

  u64 first = 1;
  std::deque<SeatInput> inputs;
};

void write_input(const SeatInput& input, ByteWriter& writer);
/// Throws for bytes that aren't one of this width.
SeatInput read_input(ByteReader& reader, std::size_t width);

}  // namespace reprise::rollback
