#include "lab/explore/dead_end.hpp"

#include <algorithm>

#include "lab/explore/search.hpp"

namespace reprise::lab::explore {
namespace {

/// Few, so that the one with the bot gets far.
constexpr std::size_t trial_lanes = 4;

/// A fault of the game's own cuts all play short, so what lies beyond it is unknown.
bool hides_ground(const SightedFault& each) { return each.fault.kind != FaultKind::bot; }

}  // namespace

bool can_have_dead_ends(const Lab& lab, const Game& game) {
  const Playtest& playtest = lab.playtest;
  return playtest.novelty && !playtest.goals.empty() && playtest.dead_end_steps > 0 && game.provides<ActionMap>();
}

Trial try_to_go_on(const Lab& lab, const Game& game, unsigned threads) {
  const auto holds = [&](const Condition& goal) { return goal.holds(game.world()); };
  if (!can_have_dead_ends(lab, game) || is_over(lab, game.world()) || std::ranges::all_of(lab.playtest.goals, holds)) {
    return {};
  }
  Search search(lab, game, {.threads = threads, .lanes = trial_lanes});
  const u64 budget = lab.playtest.dead_end_steps;
  std::size_t cells_by_half_way = 0;
  while (search.steps() < budget) {
    if (search.steps() <= budget / 2) cells_by_half_way = search.archive().cells().size();
    search.play_round(budget - search.steps());
    if (search.has_finished() || std::ranges::any_of(search.faults(), hides_ground)) return {.steps = search.steps()};
  }
  // A search that is still spreading has only met a goal that is far away.
  const std::vector<Cell>& cells = search.archive().cells();
  Trial trial{.is_dead_end = cells.size() - cells_by_half_way <= cells.size() / 10, .steps = search.steps()};
  for (const Cell& cell : cells) trial.ground.insert(cell.key);
  return trial;
}

bool reaches_a_goal(const Lab& lab, const Game& game, u64 steps) {
  if (!lab.playtest.novelty || lab.playtest.goals.empty()) {
    fail("There is no goal to look for. Give the playtest its novelty and goals.");
  }
  Lab strict{.program = lab.program, .playtest = lab.playtest};
  std::erase_if(strict.playtest.goals, [&](const Condition& goal) { return goal.holds(game.world()); });
  if (strict.playtest.goals.empty()) return true;
  if (is_over(lab, game.world())) return lab.program.outcome(game.world()) == Outcome::won;
  // A leg ends where it breaks an invariant, so none gets out by losing and starting again.
  const auto is_not_lost = [&](const World& world) { return lab.program.outcome(world) != Outcome::lost; };
  if (lab.program.outcome) strict.playtest.invariants.push_back({"the run isn't lost", is_not_lost});
  Search search(strict, game, {.lanes = trial_lanes});
  while (search.steps() < steps) {
    search.play_round(steps - search.steps());
    if (std::ranges::any_of(search.goals(), [](const auto& sighting) { return sighting.has_value(); })) return true;
  }
  return false;
}

}  // namespace reprise::lab::explore
