#pragma once

#include <reprise/input/input.hpp>
#include <reprise/lab/expect.hpp>

namespace reprise::lab {

enum class Edge : u8 { press, release };

inline bool is_button(const Action& action) {
  return action.kind == ActionKind::button || action.kind == ActionKind::pointer;
}

/// Pairs each press and release in the records with the rules' report of what became of it.
///
/// A report answers an edge of its own tick, or one that reached a world in a step of this tick. So it can't make up
/// for an earlier edge that was missed.
class EdgeLedger {
 public:
  explicit EdgeLedger(const Game& game) : game_(game) {}

  /// Call it just before the record's tick runs.
  void note(const Record& record);
  void answer(Edge edge, Name button, int seat, PressFate fate, int steps_ago);
  /// One failure for each kind of fault, at the time of its first, with their number as its value.
  [[nodiscard]] std::vector<Failure> faults(Edge edge, Name button, int drops) const;

 private:
  enum class Standing : u8 { lost, doubled, dropped };
  /// An edge that is unanswered or was dropped, or a report that answered nothing.
  struct Entry {
    u64 tick = 0;
    int seat = 0;
    Standing standing = Standing::lost;
    /// The steps that each world had taken before the tick.
    std::vector<u64> steps;
  };
  struct Account {
    u64 button = 0;
    Edge edge = Edge::press;
    std::vector<Entry> entries;
  };

  std::vector<Entry>& entries_of(Edge edge, Name button);
  [[nodiscard]] bool is_due(const Entry& entry, u64 steps_ago) const;

  const Game& game_;
  std::vector<Account> accounts_;
  Record last_;
  /// The steps that each world had taken before the latest tick.
  std::vector<u64> steps_;
};

}  // namespace reprise::lab
