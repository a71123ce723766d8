#include "lab/explore/search.hpp"

#include <algorithm>

#include "lab/explore/workers.hpp"

namespace reprise::lab::explore {
namespace {

/// One lane in this many plays long legs, with the bot if there is one.
constexpr std::size_t lanes_per_long_leg = 4;
constexpr float short_bot_leg_chance = 0.25f;
constexpr std::size_t most_faults = 32;

void keep_quicker(Sighting& kept, const Sighting& other) {
  if (other.tick < kept.tick) kept = {other.route, other.tick, kept.found_after};
}

}  // namespace

// The archive gets three quarters of the memory, and a round's hauls and the coverage an eighth each.
Search::Search(const Lab& lab, const Game& game, SearchOptions options)
    : lab_(lab),
      options_(options),
      origin_(game.fork()),
      random_(Random(options.seed).fork("explore")),
      archive_(options.memory / 4 * 3),
      coverage_(options.memory / 8) {
  if (lab.playtest.round_steps < 8 || lab.playtest.round_steps > 65'536) {
    fail("A Playtest's round_steps is {}. Give from 8 to 65,536.", lab.playtest.round_steps);
  }
  archive_.offer(lab.playtest.novelty(origin_.world()), {}, origin_.snapshot());
  for (const Condition& goal : lab.playtest.goals) {
    goals_.push_back(goal.holds(origin_.world()) ? std::optional(Sighting{}) : std::nullopt);
  }
}

std::optional<Stall> Search::play_round(u64 most_steps) {
  const u64 round_steps = lab_.playtest.round_steps;
  const std::size_t count = std::min<u64>(options_.lanes, (most_steps - 1) / round_steps + 1);
  while (lanes_.size() < count) lanes_.emplace_back(lab_, origin_.fork());
  for (std::size_t lane = 0; lane < count; ++lane) {
    if (lanes_[lane].is_free()) begin_leg(lane);
  }
  run_jobs(count, options_.threads, [&](std::size_t lane) {
    const u64 steps = std::min(round_steps, most_steps - lane * round_steps);
    lanes_[lane].play(static_cast<u32>(steps), archive_, options_.memory / 8 / options_.lanes + 1);
  });

  std::optional<Stall> stall;
  for (Lane& lane : std::span(lanes_).first(count)) {
    if (lane.haul().stalled && !stall) stall = Stall{lane.route(), lane.game().snapshot()};
    merge(lane);
  }
  return stall;
}

void Search::begin_leg(std::size_t lane) {
  const bool is_long = lane % lanes_per_long_leg == 0;
  const bool by_bot = lab_.program.bot && (is_long || random_.chance(short_bot_leg_chance));
  const Cell& cell = archive_.choose(random_);
  const u64 high_bits = random_.bits();
  legs_.push_back({cell.route, by_bot ? Style::bot : Style::random, high_bits << 32 | random_.bits()});
  lanes_[lane].begin(static_cast<u32>(legs_.size() - 1), legs_.back(), *cell.state, is_long);
}

void Search::merge(Lane& lane) {
  Haul haul = std::exchange(lane.haul(), {});
  steps_ += haul.steps;
  legs_[lane.route().leg].steps = lane.route().steps;
  has_finished_ = has_finished_ || haul.finished;
  for (Haul::State& state : haul.states) archive_.offer(state.key, state.route, std::move(state.snapshot));
  for (const u64 key : haul.keys) archive_.visit(key);
  for (const IVec2 square : haul.squares) coverage_.visit(square);
  for (const Haul::Goal& goal : haul.goals) {
    const Sighting sighting{goal.route, goal.tick, steps_};
    if (!goals_[goal.index]) goals_[goal.index] = sighting;
    keep_quicker(*goals_[goal.index], sighting);
  }
  if (!haul.fault) return;
  add_fault(*haul.fault, {lane.route(), lane.game().ticks(), steps_});
  if (haul.fault->kind == FaultKind::error) lane = Lane(lab_, origin_.fork());
}

void Search::add_fault(const Fault& fault, const Sighting& sighting) {
  const auto known = std::ranges::find_if(faults_, [&](const SightedFault& each) { return each.fault.is_like(fault); });
  if (known != faults_.end()) {
    keep_quicker(known->sighting, sighting);
  } else if (faults_.size() < most_faults) {
    faults_.push_back({fault, sighting});
  }
}

std::vector<Record> Search::records_to(Route route) const {
  std::vector<Route> parts;
  // A leg on which the bot threw at once has no steps, but still has a way to it.
  for (bool more = route.steps > 0 || route.leg > 0; more; more = route.steps > 0) {
    parts.push_back(route);
    route = legs_[route.leg].from;
  }
  std::ranges::reverse(parts);
  Game game = origin_.fork();
  std::vector<Record> records;
  for (const Route& part : parts) {
    Hands hands(lab_, game, legs_[part.leg].style, legs_[part.leg].seed);
    for (u32 step = 0; step < part.steps; ++step) {
      records.push_back(hands.next(game.world()));
      if (checked_tick(lab_.playtest, game, records.back())) return records;
    }
  }
  return records;
}

}  // namespace reprise::lab::explore
