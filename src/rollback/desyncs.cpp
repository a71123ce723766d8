// Comparing confirmed states, and saying where two differ.

#include <algorithm>

#include "rollback/state.hpp"

namespace reprise {

using namespace rollback;

namespace {

constexpr u64 hash_interval = 20;
/// Enough for a hash to go to another peer, and their state to come back.
constexpr std::size_t most_checkpoints = 60;
/// Time for the states to be exchanged, before the later peer joins again.
constexpr double exchange_ms = 3000;

}  // namespace

void Rollback::State::note_hash() {
  if (confirmed.ticks() % hash_interval != 0 || members_.size() < 2) return;
  const u64 hash = confirmed.hash();
  checkpoints_[confirmed.ticks()] = {hash, confirmed.snapshot()};
  if (checkpoints_.size() > most_checkpoints) checkpoints_.erase(checkpoints_.begin());
  Bytes message{static_cast<u8>(Message::hash)};
  ByteWriter writer(message);
  writer.whole(confirmed.ticks());
  writer.key(hash);
  send(message);
}

void Rollback::State::compare_hashes() {
  for (auto& [number, remote] : remotes_) {
    for (; !remote.hashes.empty() && remote.hashes.begin()->first <= confirmed.ticks();
         remote.hashes.erase(remote.hashes.begin())) {
      const auto [tick, hash] = *remote.hashes.begin();
      const auto own = checkpoints_.find(tick);
      if (own == checkpoints_.end() || own->second.hash == hash || std::exchange(remote.told_of_desync, true)) continue;
      Game then = confirmed.fork();
      then.restore(own->second.snapshot);
      send_in_pieces(Message::desynced_game, then.encode(), number);
      if (member(number) && member(number) < member(me)) rejoin_in(exchange_ms);
    }
  }
}

void Rollback::State::report_desync(u16 from, ByteSpan bytes) {
  if (!member(from) || std::exchange(remotes_[from].reported, true)) return;
  Game theirs = confirmed.fork(), ours = confirmed.fork();
  theirs.decode(bytes);
  const auto own = checkpoints_.find(theirs.ticks());
  if (own == checkpoints_.end()) return stats.refusals.add(Refusal::stale);
  ours.restore(own->second.snapshot);
  const std::vector<Difference> found = ours.differences(theirs, 1);
  if (found.empty() || !options_.on_desync) return;
  const std::string name(view_.find(from)->profile.name.view());
  const Difference& first = found.front();
  options_.on_desync({theirs.ticks(),
                      name,
                      ours.encode(),
                      {bytes.begin(), bytes.end()},
                      fmt::format("At step {}, {}{} is {} here and {} for {}.", theirs.ticks(), first.path,
                                  first.entity ? fmt::format(" of entity {}", first.entity.index()) : "", first.left,
                                  first.right, name)});
}

}  // namespace reprise
