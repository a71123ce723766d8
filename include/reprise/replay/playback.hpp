#pragma once

#include <optional>

#include <reprise/replay/replay.hpp>

namespace reprise {

/// Where a game stopped matching its replay.
struct Divergence {
  /// The first tick whose recorded hash differs.
  u64 tick = 0;
  /// The last tick whose hash matched, if any did.
  std::optional<u64> agreed_at;

  [[nodiscard]] std::string message() const;
};

/// Feeds a replay's records to a game made with `Replay::starting`. The replay must outlive it.
class Playback {
 public:
  /// Starts the game, and keeps it from saving.
  Playback(const Replay& replay, Game& game);

  /// Checks the game against any hash recorded for this tick, then gives the next record. False at the end, or once
  /// the game has diverged. It fits `FrameHooks::before_tick`.
  bool next(Record& record);
  /// Checks the game against any hash recorded for this tick. False once it has diverged.
  bool check();
  /// Goes on whatever the hashes say: for playing old input under new rules.
  void ignore_hashes() { checks_hashes_ = false; }
  /// Plays what is left, with no presentation.
  void run_to_end();

  /// The hash recorded for this tick, if `check` has found one.
  [[nodiscard]] std::optional<u64> recorded_hash() const { return recorded_hash_; }
  [[nodiscard]] const std::optional<Divergence>& divergence() const { return divergence_; }

 private:
  Game* game_;
  ByteReader entries_;
  /// For each recorded channel, the game's channel of that name.
  std::vector<std::optional<u32>> channels_;
  std::vector<i32> values_;
  std::optional<u64> recorded_hash_;
  std::optional<u64> agreed_at_;
  std::optional<Divergence> divergence_;
  bool checks_hashes_ = true;
};

}  // namespace reprise
