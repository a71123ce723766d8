#pragma once

#include <string>
#include <vector>

#include <reprise/content/assets.hpp>
#include <reprise/core/game.hpp>

namespace reprise {

/// Which game, and which rules.
struct GameIdentity {
  std::string name;
  std::string version;
  /// Raised when the same input would play differently.
  u32 rules_version = 1;
};

/// What a replay needs in order to play.
struct ReplayInfo {
  GameIdentity game;
  u64 seed = 0;
  double steps_per_second = 60;
  std::vector<Setting> settings;
  std::vector<std::string> channels;
  std::vector<AssetDigest> assets;
};

/// A recorded run, checked from end to end.
class Replay {
 public:
  /// Of the file's format.
  static constexpr u32 version = 1;
  /// Weeks of play.
  static constexpr std::size_t size_limit = std::size_t{256} << 20;

  /// Throws BadInput, naming the cause, unless the bytes are a whole replay.
  explicit Replay(Bytes file);

  [[nodiscard]] const ReplayInfo& info() const { return info_; }
  [[nodiscard]] u64 ticks() const { return ticks_; }
  /// Options for a game that starts as the recorded one did.
  [[nodiscard]] GameOptions starting(GameOptions options = {}) const;
  /// The first reload of each asset that rules read, for `Assets::start_before`. Playback sees to that, unless its game
  /// has already started.
  [[nodiscard]] const std::vector<Command>& first_reloads() const { return first_reloads_; }
  /// Throws BadInput when it is from another game.
  void require_game(std::string_view name) const;
  /// The ways in which a started game differs from the recorded one, each of which may make it play differently.
  [[nodiscard]] std::vector<std::string> changes(const GameIdentity& identity, const Game& game) const;

 private:
  friend class Playback;

  Bytes file_;
  ReplayInfo info_;
  std::vector<Command> first_reloads_;
  std::size_t entries_start_ = 0;
  u64 ticks_ = 0;
};

}  // namespace reprise
