#pragma once

#include <unordered_map>

#include "lab/explore/hands.hpp"

namespace reprise::lab::explore {

/// A state, as the way to it: so many steps into a leg. With no steps it is where the search began.
struct Route {
  u32 leg = 0;
  u32 steps = 0;
};

/// One stretch of play.
struct Leg {
  Route from;
  Style style = Style::random;
  u64 seed = 0;
  u32 steps = 0;
};

/// All the states that share a novelty key.
struct Cell {
  u64 key = 0;
  /// To its state, which is about the earliest that was seen.
  Route route;
  u64 tick = 0;
  u64 visits = 0;
  /// Nothing, once it has been let go to save memory.
  std::optional<Snapshot> state;
};

/// The ground that a search has seen, and the states that it can play on from. Any number of threads may read it.
class Archive {
 public:
  explicit Archive(std::size_t memory) : memory_(memory) {}

  /// Whether a state with this key is new ground, or a much quicker way to old ground.
  [[nodiscard]] bool wants(u64 key, u64 tick) const;
  void offer(u64 key, Route route, Snapshot state);
  void visit(u64 key);
  /// A cell with a state, most likely one that has had few visits.
  const Cell& choose(Random& random);

  /// In the order they were found. The first never loses its state.
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] std::size_t states() const { return kept_.size(); }
  [[nodiscard]] std::size_t bytes() const;

 private:
  void make_room();

  std::size_t memory_;
  std::size_t state_bytes_ = 0;
  std::vector<Cell> cells_;
  std::unordered_map<u64, u32> index_;
  /// The cells that have states.
  std::vector<u32> kept_;
};

}  // namespace reprise::lab::explore
