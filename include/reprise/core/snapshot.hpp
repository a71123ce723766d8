#pragma once

#include <memory>

#include <reprise/core/numbers.hpp>

namespace reprise {

/// All of a game's simulation at one tick, in memory. It can be restored into that game or any of its forks, any
/// number of times. To store or send a game, use `Game::encode`.
class Snapshot {
 public:
  Snapshot();
  Snapshot(const Snapshot& other);
  Snapshot(Snapshot&& other) noexcept;
  Snapshot& operator=(Snapshot other) noexcept;
  ~Snapshot();

  [[nodiscard]] u64 tick() const;
  /// About how much memory it holds, not counting the Blobs that it shares.
  [[nodiscard]] std::size_t bytes() const;

 private:
  friend class Game;
  struct Contents;
  std::unique_ptr<Contents> contents_;
};

}  // namespace reprise
