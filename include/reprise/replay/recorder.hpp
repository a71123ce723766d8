#pragma once

#include <reprise/replay/replay.hpp>

namespace reprise {

/// Makes a replay as a game runs. Its bytes are a whole replay after every call.
class Recorder {
 public:
  /// How many ticks lie between two hashes.
  static constexpr u64 hash_interval = 60;
  /// The bytes only grow, except for the eight from here, which say how much of the file counts. To keep a file whole
  /// through a crash, append the new bytes first and then store these in one write.
  static constexpr std::size_t seal_offset = 16;

  /// The game must have started, and not yet ticked. Its hash now is the replay's first.
  /// `host_settings` are stored after the game's own.
  Recorder(const GameIdentity& identity, const Game& game, std::span<const Setting> host_settings = {});

  /// Call it before the tick runs, so that the replay of a crash includes the tick that crashed.
  void add_tick(const Record& record);
  /// Call it after each tick. It notes the game's hash now and then.
  void after_tick(const Game& game);
  /// Notes the game's hash now, as at the end of a run.
  void add_hash(const Game& game);

  [[nodiscard]] const Bytes& bytes() const { return file_; }
  /// At Replay::size_limit it stops, and stays a replay of the run so far.
  [[nodiscard]] bool full() const { return full_; }

 private:
  void seal();

  Bytes file_;
  std::vector<i32> values_;
  std::size_t sealed_ = 0;
  u32 checksum_;
  u64 ticks_ = 0;
  u64 hashed_at_ = ~0ULL;
  bool full_ = false;
};

}  // namespace reprise
