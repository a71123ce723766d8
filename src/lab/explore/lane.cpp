#include "lab/explore/lane.hpp"

#include <algorithm>

namespace reprise::lab::explore {
namespace {

constexpr u32 steps_between_keys = 8;
constexpr u32 steps_between_hashes = 128;
/// A long leg has stalled after this many steps on ground that it has already been over.
constexpr u32 stall_steps = 1500;
constexpr u32 longest_leg = 30'000;

}  // namespace

void Lane::begin(u32 number, const Leg& leg, const Snapshot& from, bool is_long) {
  game_.restore(from);
  hands_.emplace(*lab_, game_, leg.style, leg.seed);
  route_ = {number, 0};
  began_over_ = is_over(*lab_, game_.world());
  is_long_ = is_long && !began_over_;
  held_.clear();
  for (const Condition& goal : lab_->playtest.goals) held_.push_back(goal.holds(game_.world()) ? 1 : 0);
  keys_.clear();
  last_new_key_ = 0;
}

void Lane::play(u32 steps, const Archive& archive, std::size_t memory) {
  while (haul_.steps < steps && !haul_.fault && !(is_long_ && haul_.finished)) {
    step();
    if (haul_.fault) break;
    note_goals();
    if (route_.steps % steps_between_keys == 0) note_ground(archive, memory);
  }
  const bool goes_on = is_long_ && !haul_.fault && !haul_.finished;
  const bool baffles_bot = haul_.fault && haul_.fault->kind == FaultKind::bot;
  haul_.stalled = baffles_bot || (goes_on && route_.steps - last_new_key_ >= stall_steps);
  if (!goes_on || haul_.stalled || route_.steps >= longest_leg) hands_.reset();
}

void Lane::step() {
  ++haul_.steps;
  const Record* record = nullptr;
  try {
    record = &hands_->next(game_.world());
  } catch (const std::exception& error) {
    haul_.fault = {FaultKind::bot, fmt::format("the bot: {}", error.what())};
    return;
  }
  ++route_.steps;
  haul_.fault = checked_tick(lab_->playtest, game_, *record);
  if (!haul_.fault && route_.steps % steps_between_hashes == 0) haul_.fault = nan_in(game_);
}

void Lane::note_goals() {
  const World& world = game_.world();
  for (std::size_t goal = 0; goal < held_.size(); ++goal) {
    if (held_[goal] != 0 || !lab_->playtest.goals[goal].holds(world)) continue;
    held_[goal] = 1;
    haul_.goals.push_back({goal, route_, game_.ticks()});
    haul_.finished = true;
  }
  if (!began_over_ && is_over(*lab_, world)) haul_.finished = true;
}

void Lane::note_ground(const Archive& archive, std::size_t& memory) {
  const Playtest& playtest = lab_->playtest;
  if (playtest.square) {
    if (const std::optional<IVec2> square = playtest.square(game_.world())) haul_.squares.push_back(*square);
  }
  const u64 key = playtest.novelty(game_.world());
  if (!keys_.insert(key).second) return;
  last_new_key_ = route_.steps;
  haul_.keys.push_back(key);
  if (memory == 0 || !archive.wants(key, game_.ticks())) return;
  haul_.fault = nan_in(game_);
  if (haul_.fault) return;
  haul_.states.push_back({key, route_, game_.snapshot()});
  memory -= std::min(memory, haul_.states.back().snapshot.bytes());
}

}  // namespace reprise::lab::explore
