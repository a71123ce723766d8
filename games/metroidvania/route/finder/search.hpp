#pragma once

// Searches over short runs of input, on a fork of the game.

#include <optional>

#include "bot/route.hpp"

namespace metroidvania {

struct Quarry {
  /// Lower is nearer to being done, in about steps. Nothing gives the state up.
  std::function<std::optional<float>(const World&)> cost;
  std::function<bool(const World&)> reached;
  std::function<std::vector<Route>(const World&, const Grip& last)> moves;
  /// States that share a key take turns, so that the search spreads when it is stuck.
  std::function<u64(const World&)> key;
};

/// Plays a game by its controls, and remembers how.
class Player {
 public:
  explicit Player(const Game& from);

  [[nodiscard]] const World& world() const { return game_.world(); }
  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] u64 ticks_tried() const { return ticks_tried_; }

  void play(const Grip& grip, int ticks = 1);
  /// Plays on to the quarry. False, having played nothing, if so many ticks of trying found no way.
  bool hunt(const Quarry& quarry, u64 budget);
  /// The same for a fight, where what is best comes and goes with time: it keeps the best few states of each moment.
  bool outlast(const Quarry& quarry, std::size_t width, int most_ticks);
  /// Where the last search that failed came nearest.
  [[nodiscard]] Vec2 nearest_miss() const { return nearest_miss_; }

 private:
  class Tree;

  void tick(const Grip& grip);

  Game game_;
  Controls controls_;
  Record record_;
  Route route_;
  u64 ticks_tried_ = 0;
  Vec2 nearest_miss_{};
};

}  // namespace metroidvania
