#pragma once

#include <unordered_set>

#include "lab/explore/archive.hpp"
#include "lab/explore/faults.hpp"

namespace reprise::lab::explore {

/// What one lane came across in one round.
struct Haul {
  struct State {
    u64 key;
    Route route;
    Snapshot snapshot;
  };
  struct Goal {
    std::size_t index;
    Route route;
    u64 tick;
  };

  u32 steps = 0;
  std::vector<State> states;
  std::vector<u64> keys;
  std::vector<IVec2> squares;
  std::vector<Goal> goals;
  std::optional<Fault> fault;
  /// It reached a goal that didn't hold when the leg began, or the end of a run.
  bool finished = false;
  /// A long leg has stopped getting anywhere, or the bot has met a state that it can't play.
  bool stalled = false;
};

/// A copy of the game that plays one leg after another. Which legs a lane gets never depends on the threads.
class Lane {
 public:
  Lane(const Lab& lab, Game game) : lab_(&lab), game_(std::move(game)) {}

  /// A short leg lasts for one round. A long one goes on until it finishes or stalls.
  void begin(u32 number, const Leg& leg, const Snapshot& from, bool is_long);
  /// Plays up to this many steps, and keeps about this many bytes of states that the archive wants.
  void play(u32 steps, const Archive& archive, std::size_t memory);

  [[nodiscard]] bool is_free() const { return !hands_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Route route() const { return route_; }
  Haul& haul() { return haul_; }

 private:
  void step();
  void note_goals();
  void note_ground(const Archive& archive, std::size_t& memory);

  const Lab* lab_;
  Game game_;
  std::optional<Hands> hands_;
  Route route_;
  bool is_long_ = false;
  bool began_over_ = false;
  /// The goals that have held at some time in this leg.
  std::vector<u8> held_;
  std::unordered_set<u64> keys_;
  u32 last_new_key_ = 0;
  Haul haul_;
};

}  // namespace reprise::lab::explore
