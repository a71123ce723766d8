#pragma once

#include "lab/explore/coverage.hpp"
#include "lab/explore/lane.hpp"

namespace reprise::lab::explore {

struct SearchOptions {
  u64 seed = 1;
  /// 0 is one for each core.
  unsigned threads = 1;
  std::size_t memory = std::size_t{64} << 20;
  /// How many legs are played in each round. Unlike the threads, this changes the result.
  std::size_t lanes = 64;
};

/// The quickest way that was found to something.
struct Sighting {
  Route route;
  u64 tick = 0;
  /// How many steps the search had spent when it first came across it.
  u64 found_after = 0;
};

struct SightedFault {
  Fault fault;
  Sighting sighting;
};

/// Where a leg stopped getting anywhere.
struct Stall {
  Route route;
  Snapshot state;
};

/// Keeps a state for each piece of new ground, and plays on from the least trodden. In a round, the lanes play side by
/// side and only read the archive; their hauls then go into it in order. So the threads never change the result.
class Search {
 public:
  /// Searches from the game's present state. The game must have actions, and the playtest a novelty key.
  Search(const Lab& lab, const Game& game, SearchOptions options);

  /// Spends at least one step, and at most this many. Returns the first leg that stalled, if any did.
  std::optional<Stall> play_round(u64 most_steps);
  /// Counts steps that were spent on this search's behalf.
  void charge(u64 steps) { steps_ += steps; }
  /// Plays a route again from the beginning, and returns its records.
  [[nodiscard]] std::vector<Record> records_to(Route route) const;

  [[nodiscard]] u64 steps() const { return steps_; }
  [[nodiscard]] const Archive& archive() const { return archive_; }
  [[nodiscard]] const Coverage& coverage() const { return coverage_; }
  [[nodiscard]] const std::vector<Leg>& legs() const { return legs_; }
  /// One for each of the playtest's goals.
  [[nodiscard]] const std::vector<std::optional<Sighting>>& goals() const { return goals_; }
  [[nodiscard]] const std::vector<SightedFault>& faults() const { return faults_; }
  /// Whether any leg has reached a new goal, or the end of a run.
  [[nodiscard]] bool has_finished() const { return has_finished_; }

 private:
  void begin_leg(std::size_t lane);
  void merge(Lane& lane);
  void add_fault(const Fault& fault, const Sighting& sighting);

  const Lab& lab_;
  SearchOptions options_;
  Game origin_;
  Random random_;
  Archive archive_;
  Coverage coverage_;
  std::vector<Lane> lanes_;
  std::vector<Leg> legs_;
  std::vector<std::optional<Sighting>> goals_;
  std::vector<SightedFault> faults_;
  u64 steps_ = 0;
  bool has_finished_ = false;
};

}  // namespace reprise::lab::explore
