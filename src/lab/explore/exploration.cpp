#include "lab/explore/exploration.hpp"

#include <algorithm>
#include <cmath>

#include "desktop/progress.hpp"
#include "lab/explore/dead_end.hpp"
#include "lab/explore/search.hpp"
#include "lab/explore/workers.hpp"
#include "lab/games.hpp"

namespace reprise::lab::explore {
namespace {

constexpr std::size_t most_dead_ends = 3;

/// Puts stalls on trial, with up to about a third of the search's steps.
class DeadEndFinder {
 public:
  DeadEndFinder(const Lab& lab, const Game& game, const ExploreCall& call)
      : lab_(lab), call_(call), game_(game.fork()) {}

  void look_into(const Stall& stall, Search& search) {
    const u64 budget = lab_.playtest.dead_end_steps;
    if (found_.size() == most_dead_ends) return;
    if (spent_ > search.steps() / 3 || budget > call_.steps - search.steps()) {
      ++untried;
      return;
    }
    game_.restore(stall.state);
    if (known_ground_.contains(lab_.playtest.novelty(game_.world()))) return;
    Trial trial = try_to_go_on(lab_, game_, call_.threads);
    ++tried;
    spent_ += trial.steps;
    search.charge(trial.steps);
    if (!trial.is_dead_end) return;
    known_ground_.merge(trial.ground);
    const std::string what = fmt::format("suspected dead end: no goal was reached from here in {} steps", budget);
    found_.push_back({{FaultKind::dead_end, what}, {stall.route, game_.ticks(), search.steps()}});
  }

  [[nodiscard]] const std::vector<SightedFault>& found() const { return found_; }

  int tried = 0;
  int untried = 0;

 private:
  const Lab& lab_;
  const ExploreCall& call_;
  Game game_;
  u64 spent_ = 0;
  std::unordered_set<u64> known_ground_;
  std::vector<SightedFault> found_;
};

std::vector<Evidence> gather_evidence(const Lab& lab, const Search& search, const DeadEndFinder& dead_ends) {
  std::vector<Evidence> all;
  const auto add = [&](std::optional<Fault> fault, const Condition* goal, const Sighting& sighting) {
    all.push_back({std::move(fault), goal, search.records_to(sighting.route), sighting.found_after});
  };
  for (const SightedFault& each : dead_ends.found()) add(each.fault, nullptr, each.sighting);
  for (const SightedFault& each : search.faults()) add(each.fault, nullptr, each.sighting);
  for (std::size_t goal = 0; goal < search.goals().size(); ++goal) {
    if (search.goals()[goal]) add({}, &lab.playtest.goals[goal], *search.goals()[goal]);
  }
  return all;
}

/// Two findings may turn out to be one, once they are shrunk.
bool is_repeat(const Evidence& one, const Evidence& other) {
  return one.fault->is_like(*other.fault) && (one.fault->kind != FaultKind::dead_end || one.key == other.key);
}

Image picture_of(const Lab& lab, const Search& search, const Exploration& result) {
  if (search.coverage().empty()) {
    // With no map, each cell gets a square, in the order that they were found.
    const std::vector<Cell>& cells = search.archive().cells();
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(cells.size())));
    Coverage grid(SIZE_MAX);
    for (std::size_t at = 0; at < cells.size(); ++at)
      grid.visit(IVec2(at % columns, at / columns), cells[at].visits + 1);
    return grid.picture({}, true);
  }
  std::vector<Mark> marks;
  for (const Evidence& goal : result.goals) {
    if (goal.square) marks.push_back({*goal.square, "#4ade80"});
  }
  for (const Evidence& fault : result.faults) {
    if (fault.square) marks.push_back({*fault.square, "#ff4d5e"});
  }
  return search.coverage().picture(marks, lab.program.space != Space::world2d);
}

}  // namespace

Game game_to_explore(const Lab& lab, const ExploreCall& call) {
  if (!lab.playtest.novelty) throw BadInput("explore needs to know what counts as new ground. Set playtest.novelty.");
  Game game = start_game(lab, {.seed = call.seed, .settings = call.settings});
  if (!game.provides<ActionMap>()) throw BadInput("explore has nothing to press. Give the game its Actions.");
  return game;
}

Exploration run_exploration(const Lab& lab, const ExploreCall& call) {
  const Game game = game_to_explore(lab, call);
  const detail::Progress progress;
  Search search(lab, game, {.seed = call.seed, .threads = call.threads, .memory = std::size_t{call.memory_mb} << 20});
  DeadEndFinder dead_ends(lab, game, call);
  while (search.steps() < call.steps) {
    if (const std::optional<Stall> stall = search.play_round(call.steps - search.steps())) {
      dead_ends.look_into(*stall, search);
    }
    progress.show(fmt::format("{} of {} steps, {} cells, {} faults", search.steps(), call.steps,
                              search.archive().cells().size(), search.faults().size() + dead_ends.found().size()));
  }

  progress.show("shrinking the replays");
  std::vector<Evidence> all = gather_evidence(lab, search, dead_ends);
  std::vector<Game> forks;
  while (forks.size() < all.size()) forks.push_back(game.fork());
  run_jobs(all.size(), call.threads, [&](std::size_t at) { refine(lab, forks[at], all[at], !call.whole_goals); });

  const Archive& archive = search.archive();
  Exploration result{search.steps(),  archive.cells().size(), archive.states(),
                     archive.bytes(), dead_ends.tried,        dead_ends.untried};
  for (Evidence& each : all) {
    if (each.goal) {
      result.goals.push_back(std::move(each));
    } else if (std::ranges::none_of(result.faults, [&](const Evidence& kept) { return is_repeat(each, kept); })) {
      result.faults.push_back(std::move(each));
    }
  }
  result.picture = picture_of(lab, search, result);
  return result;
}

}  // namespace reprise::lab::explore
