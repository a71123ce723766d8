#pragma once

#include <reprise/app/program.hpp>
#include <reprise/flow/match.hpp>
#include <reprise/room/simulated.hpp>
#include <reprise/simulate/chaos.hpp>

namespace reprise {

struct SimulateOptions {
  /// Of the games, the room, the latency and the chaos.
  u64 seed = 1;
  int humans = 2;
  /// In place of the roster's own number, in a game that has bots.
  std::optional<int> bots;
  /// Of game time, at most. Left out, it is 1,800 for a game with a Flow, and otherwise 10.
  std::optional<double> seconds;
  /// It stops once this many have ended.
  int matches = 1;
  Latency latency{20, 60};
  /// In place of the kind that the game asks for.
  std::optional<RoomKind> room;
  std::vector<Chaos> chaos;
  /// Sends Proceed for each player, and lets the Program's bot have their controls.
  bool autoplay = true;
  /// Runs presentation too, at this rate. At 0 there are only ticks.
  double fps = 0;
  std::vector<Setting> settings;
  /// Keeps each peer's replay.
  bool records = false;
  /// Called after each tick. True stops it.
  std::function<bool(Simulation&)> until;
};

struct SimulationReport {
  /// Every match that was asked for came to its results.
  bool ended = false;
  /// The ids of the last one's players and bots, the best first.
  std::vector<std::string> ranking;
  /// With the worlds held still, every peer came to have the same replicated fields.
  bool agree = false;
  /// Each as "player1: system 'x' in world 'main': what went wrong".
  std::vector<std::string> errors;
  std::vector<std::string> disagreements;
  /// The names of the chaos that happened, in order.
  std::vector<std::string> fired;
  int matches = 0;
  double seconds = 0;
  /// From the start of the first match's clock to its results.
  double match_seconds = 0;
  /// Of every peer's whole state at the end.
  u64 hash = 0;
  MatchResults results;
};

/// One Program played by several peers in a simulated room. Players count from 0, and are named from "player1".
class Simulation {
 public:
  /// Throws BadInput for a game with no Net.
  Simulation(Program program, SimulateOptions options);
  ~Simulation();

  /// Throws BadInput, as soon as there is a room, if that is too small for the humans.
  void tick();
  void play(double seconds);
  /// Plays until it is time to stop, and every peer has seen the results. Then it holds the worlds still and compares
  /// them.
  SimulationReport finish();

  /// Including those who have left.
  [[nodiscard]] int players() const;
  /// Those whose game is running and in the room.
  [[nodiscard]] std::vector<int> connected() const;
  /// -1 while there is none.
  [[nodiscard]] int host() const;
  /// Throws while the player has no game: in a reload, or once they have left.
  Game& game(int player);
  World& world(int player) { return game(player).world(); }
  SimulatedLink& link(int player);
  /// Of the player's game since it last loaded. It needs `records`.
  const Bytes& replay(int player);
  SimulatedRooms& rooms();
  /// Throws until someone has joined.
  Room& room();
  [[nodiscard]] double seconds() const;
  /// For chaos to draw from.
  Random& random();

  /// A new game starts after this long, with the same saves.
  void reload(int player, double seconds = 1);
  void drop(int player, double seconds);
  void leave(int player);
  int add_player();
  /// The comparison at the end waits for it.
  void later(double seconds, std::function<void()> action);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

SimulationReport simulate(const Program& program, const SimulateOptions& options = {});

}  // namespace reprise
