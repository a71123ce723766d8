#include "lab/explore/evidence.hpp"

#include "lab/explore/dead_end.hpp"
#include "lab/explore/shrink.hpp"

namespace reprise::lab::explore {
namespace {

constexpr u64 fault_effort = 500'000;
constexpr u64 goal_effort = 100'000;

Game played(const Lab& lab, const Game& from, std::span<const Record> records) {
  Game game = from.fork();
  for (const Record& record : records) {
    if (checked_tick(lab.playtest, game, record)) break;
  }
  return game;
}

/// Satisfied once the world passes the test, with no fault on the way.
Witness witness_of_state(const Lab& lab, std::function<bool(const World&)> test) {
  return [&lab, test = std::move(test)](Game& game, const Record& record) {
    if (checked_tick(lab.playtest, game, record)) return Shown::never;
    return test(game.world()) ? Shown::yes : Shown::not_yet;
  };
}

/// The fault takes on the words of the last time that it was seen, which is in the records that are kept.
Witness witness_of_fault(const Lab& lab, Fault& wanted) {
  return [&lab, &wanted](Game& game, const Record& record) {
    std::optional<Fault> fault = checked_tick(lab.playtest, game, record);
    if (!fault && wanted.kind == FaultKind::nan) fault = nan_in(game);
    if (!fault) return Shown::not_yet;
    // A NaN may first show in another field than the one that it had spread to when it was noticed.
    if (fault->kind != wanted.kind || (wanted.kind != FaultKind::nan && !fault->is_like(wanted))) return Shown::never;
    wanted = *fault;
    return Shown::yes;
  };
}

void shrink_evidence(const Lab& lab, const Game& game, Evidence& evidence, const Witness& witness, u64 effort) {
  std::optional<std::vector<Record>> shrunk = shrink(lab, game, evidence.records, witness, effort);
  evidence.reproduces = shrunk.has_value();
  if (shrunk) evidence.records = std::move(*shrunk);
}

/// A trial is too dear to run on every attempt. So this finds the step of no return, shrinks the way to the ground
/// beyond it, and keeps the result only if a trial agrees.
void shrink_dead_end(const Lab& lab, const Game& game, Evidence& evidence) {
  std::vector<Record>& records = evidence.records;
  const auto trial_after = [&](std::span<const Record> some) { return try_to_go_on(lab, played(lab, game, some)); };
  Trial trap = trial_after(records);
  evidence.reproduces = trap.is_dead_end;
  if (!trap.is_dead_end) return;
  for (std::size_t low = 0; low < records.size();) {
    const std::size_t middle = (low + records.size()) / 2;
    if (Trial trial = trial_after(std::span(records).first(middle)); trial.is_dead_end) {
      records.resize(middle);
      trap = std::move(trial);
    } else {
      low = middle + 1;
    }
  }
  const auto is_trapped = [&](const World& world) { return trap.ground.contains(lab.playtest.novelty(world)); };
  std::optional<std::vector<Record>> shrunk =
      shrink(lab, game, records, witness_of_state(lab, is_trapped), fault_effort);
  if (shrunk && trial_after(*shrunk).is_dead_end) records = std::move(*shrunk);
}

}  // namespace

void refine(const Lab& lab, const Game& game, Evidence& evidence, bool shrinks_goals) {
  evidence.found_length = evidence.records.size();
  const bool is_dead_end = evidence.fault && evidence.fault->kind == FaultKind::dead_end;
  if (is_dead_end) {
    shrink_dead_end(lab, game, evidence);
  } else if (evidence.goal && shrinks_goals && !evidence.records.empty()) {
    shrink_evidence(lab, game, evidence, witness_of_state(lab, evidence.goal->holds), goal_effort);
  } else if (evidence.fault && evidence.fault->kind != FaultKind::bot) {
    shrink_evidence(lab, game, evidence, witness_of_fault(lab, *evidence.fault), fault_effort);
  }

  // The state after a faulty step may not be fit to read.
  const std::span<const Record> all = evidence.records;
  const Game end = played(lab, game, all.first(all.size() - (evidence.goal || is_dead_end || all.empty() ? 0 : 1)));
  if (lab.playtest.square) evidence.square = lab.playtest.square(end.world());
  evidence.key = lab.playtest.novelty(end.world());
}

}  // namespace reprise::lab::explore
