#include <cstring>

#include "replay/format.hpp"

namespace reprise {

Recorder::Recorder(const GameIdentity& identity, const Game& game, std::span<const Setting> host_settings)
    : values_(game.channels().size()), sealed_(detail::replay_body_offset), checksum_(detail::empty_checksum) {
  if (game.ticks() != 0) fail("A replay begins before the first tick. Make the Recorder straight after start().");
  ByteWriter writer(file_);
  writer.raw(detail::replay_signature.data(), detail::replay_signature.size());
  writer.raw(&Replay::version, sizeof Replay::version);
  file_.resize(detail::replay_body_offset);
  ReplayInfo info = detail::info_of(identity, game);
  info.settings.insert(info.settings.end(), host_settings.begin(), host_settings.end());
  detail::write_info(info, writer);
  add_hash(game);
}

void Recorder::add_tick(const Record& record) {
  if (full_) return;
  ByteWriter writer(file_);
  detail::write_tick_entry(record, values_, writer);
  ++ticks_;
  seal();
}

void Recorder::after_tick(const Game& game) {
  if (ticks_ % hash_interval == 0) add_hash(game);
}

void Recorder::add_hash(const Game& game) {
  if (full_ || hashed_at_ == ticks_) return;
  if (game.ticks() != ticks_) {
    fail(
        "The game is at tick {}, but {} were recorded. Pass every record to add_tick, and don't restore while "
        "recording.",
        game.ticks(), ticks_);
  }
  const u64 hash = game.hash();
  ByteWriter writer(file_);
  detail::write_hash_entry(hash, writer);
  hashed_at_ = ticks_;
  seal();
}

void Recorder::seal() {
  if (file_.size() > Replay::size_limit) [[unlikely]] {
    full_ = true;
    file_.erase(file_.begin() + sealed_, file_.end());
  }
  checksum_ = detail::extend_checksum(checksum_, ByteSpan(file_).subspan(sealed_));
  sealed_ = file_.size();
  // A Seal, in one store: a host reads it back at once in one load, which would stall on two halves.
  const u64 seal = (sealed_ - detail::replay_body_offset) | u64{checksum_} << 32;
  std::memcpy(&file_[seal_offset], &seal, sizeof seal);
}

}  // namespace reprise
