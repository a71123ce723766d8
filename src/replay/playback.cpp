#include <algorithm>

#include <reprise/content/storage.hpp>
#include <reprise/replay/playback.hpp>

#include "replay/format.hpp"

namespace reprise {

std::string Divergence::message() const {
  if (!agreed_at) return fmt::format("The replay diverges at step {}: the game doesn't start as it did.", tick);
  return fmt::format("The replay diverges at step {}: the game last matched it at step {}.", tick, *agreed_at);
}

Playback::Playback(const Replay& replay, Game& game)
    : game_(&game),
      entries_(ByteSpan(replay.file_).subspan(replay.entries_start_)),
      values_(replay.info().channels.size()) {
  if (game.ticks() != 0) fail("A replay plays from the start. Give Playback a new game, made with Replay::starting().");
  game.outbox().set_replaying(true);
  save_place_of(game).replaying = true;
  if (game.provides<Assets>()) assets_of(game).start_before(replay.first_reloads());
  game.start();
  const std::vector<std::string>& known = game.channels();
  for (const std::string& name : replay.info().channels) {
    const auto found = std::ranges::find(known, name);
    channels_.push_back(found == known.end() ? std::nullopt : std::optional<u32>(found - known.begin()));
  }
}

bool Playback::check() {
  while (!divergence_) {
    const std::optional<u64> recorded = detail::read_hash_entry(entries_);
    if (!recorded) return true;
    recorded_hash_ = recorded;
    if (!checks_hashes_) continue;
    if (*recorded == game_->hash()) {
      agreed_at_ = game_->ticks();
    } else {
      divergence_ = {game_->ticks(), agreed_at_};
    }
  }
  return false;
}

bool Playback::next(Record& record) {
  if (!check() || entries_.done()) return false;
  recorded_hash_.reset();
  detail::read_tick_entry(entries_, values_, record.commands);
  record.values.assign(game_->channels().size(), 0);
  for (std::size_t at = 0; at < channels_.size(); ++at) {
    if (channels_[at]) record.values[*channels_[at]] = values_[at];
  }
  return true;
}

void Playback::run_to_end() {
  for (Record record; next(record);) game_->tick(record);
}

}  // namespace reprise
