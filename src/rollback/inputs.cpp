#include "rollback/inputs.hpp"

#include <algorithm>

#include <reprise/input/actions.hpp>

namespace reprise::rollback {

Layout::Layout(const Game& game) : channels_(game.channels().size()) {
  if (game.provides<ActionMap>()) {
    const ActionMap& map = game.service<const ActionMap>();
    seats_ = map.seats();
    first_ = map.first_channel();
    per_seat_ = map.channel_count() / seats_;
    for (u32 at = 0; at < per_seat_; ++at) {
      if (map.is_motion(at)) motions_.push_back(at);
    }
  }
  for (u32 at = 0; at < channels_; ++at) {
    if (at < first_ || at >= first_ + per_seat_ * seats_) others_.push_back(at);
  }
}

SeatInput Layout::take(Record local, int seat) const {
  SeatInput input{{}, std::move(local.commands)};
  for (u32 at = 0; at < per_seat_; ++at) {
    const i32 own = local.value(first_ + seat * per_seat_ + at);
    // A seat's first channel says that it is taken.
    input.values.push_back(at == 0 ? 1 : own != 0 ? own : local.value(first_ + at));
  }
  for (const u32 at : others_) input.values.push_back(seat == 0 ? local.value(at) : 0);
  return input;
}

void Layout::put(const SeatInput& input, int seat, Record& record) const {
  for (u32 at = 0; at < per_seat_; ++at) record.values[first_ + seat * per_seat_ + at] = input.value(at);
  for (u32 at = 0; at < others_.size() && seat == 0; ++at) record.values[others_[at]] = input.value(per_seat_ + at);
  record.commands.insert(record.commands.end(), input.commands.begin(), input.commands.end());
}

SeatInput Layout::guess_after(const SeatInput& last) const {
  SeatInput guess{last.values};
  for (const u32 at : motions_) {
    if (at < guess.values.size()) guess.values[at] = 0;
  }
  return guess;
}

void SeatLog::pad_until(u64 tick) {
  if (next() < tick) inputs.resize(static_cast<std::size_t>(tick - first));
}

void SeatLog::forget_before(u64 tick) {
  for (; first < tick && !inputs.empty(); ++first) inputs.pop_front();
  first = std::max(first, tick);
}

/// The channels that aren't 0, each after its distance from the last; a 0; and the commands.
void write_input(const SeatInput& input, ByteWriter& writer) {
  for (std::size_t at = 0, last = 0; at < input.values.size(); ++at) {
    if (input.values[at] == 0) continue;
    writer.whole(at + 1 - std::exchange(last, at + 1));
    writer.signed_whole(input.values[at]);
  }
  writer.whole(0);
  writer.whole(input.commands.size());
  for (const Command& command : input.commands) {
    writer.key(command.type);
    writer.block(command.bytes);
  }
}

SeatInput read_input(ByteReader& reader, std::size_t width) {
  SeatInput input;
  while (const u64 distance = reader.whole()) {
    if (distance > width - input.values.size()) fail("An input has more channels than the game.");
    input.values.resize(input.values.size() + static_cast<std::size_t>(distance));
    input.values.back() = static_cast<i32>(reader.signed_whole());
  }
  for (std::size_t left = reader.count(); left > 0; --left) {
    const u64 type = reader.key();
    const ByteSpan bytes = reader.block();
    input.commands.push_back({type, {bytes.begin(), bytes.end()}});
  }
  return input;
}

}  // namespace reprise::rollback
