#pragma once

// Plays any game with its seats on different machines. Only inputs travel. `--rollback` does all of this for a Program.

#include <reprise/core/game.hpp>
#include <reprise/room/protocol.hpp>

namespace reprise {

/// Two peers reached different states from the same inputs.
struct Desync {
  u64 tick = 0;
  /// The other player's.
  std::string name;
  /// As `Game::encode` gives them.
  Bytes ours, theirs;
  /// A sentence that names the first field that differs.
  std::string difference;
};

struct RollbackOptions {
  JoinOptions room{.kind = RoomKind::friends, .max_players = 16};
  /// How long a press waits to take effect. Each tick of it hides one of the network's delay.
  int delay_ticks = 2;
  /// How far the game runs on guesses before it waits.
  int most_predicted_ticks = 45;
  /// The game stops there.
  u64 last_tick = ~u64{0};
  /// Fills the record that this machine's player would have made alone. Left out, it is `Game::gather`.
  std::function<void(Record&)> gather;
  /// Called once for each tick that can no longer change, in order, with the game after it. False stops the game there.
  std::function<bool(const Record&, const Game&)> on_confirmed;
  /// Once for each other player and connection. The later of the two to have joined then takes the other's state.
  std::function<void(const Desync&)> on_desync;
  /// Who came and went, in words for the player.
  std::function<void(const std::string&)> on_news;
};

struct RollbackStats {
  u64 rollbacks = 0;
  u64 ticks_run_again = 0;
  /// Frames that had to wait for someone's input.
  u64 stalls = 0;
  /// How often this peer has taken another's state.
  u64 states_taken = 0;
  Refusals refusals;
};

/// The first in the room plays on from its own state. Whoever comes later is sent that game, and gets a free seat or
/// watches. Ticks wait while a peer is out of the game.
class Rollback {
 public:
  /// The game must outlive it, and stay where it is.
  Rollback(Game& game, std::shared_ptr<RoomLink> link, RollbackOptions options = {});
  ~Rollback();

  /// In place of `Game::frame`: takes what has arrived, runs again what was guessed wrongly, and plays on.
  void frame(double seconds, bool draw = true);

  /// -1 for a spectator, and while this peer is out of the game.
  [[nodiscard]] int seat() const;
  [[nodiscard]] bool in_game() const;
  /// The game at the last tick that can no longer change.
  [[nodiscard]] const Game& confirmed() const;
  [[nodiscard]] const RollbackStats& stats() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
