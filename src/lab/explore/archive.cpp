#include "lab/explore/archive.hpp"

#include <algorithm>

namespace reprise::lab::explore {
namespace {

/// With its place in the index, and the room that a vector keeps spare.
constexpr std::size_t cell_bytes = 2 * sizeof(Cell) + 48;
constexpr int cells_compared = 6;

}  // namespace

std::size_t Archive::bytes() const { return state_bytes_ + cells_.size() * cell_bytes; }

bool Archive::wants(u64 key, u64 tick) const {
  const auto found = index_.find(key);
  if (found == index_.end()) return cells_.size() * cell_bytes <= memory_ / 2;
  return tick + tick / 2 < cells_[found->second].tick;
}

void Archive::offer(u64 key, Route route, Snapshot state) {
  if (!wants(key, state.tick())) return;
  const auto [entry, is_new] = index_.try_emplace(key, static_cast<u32>(cells_.size()));
  Cell& cell = is_new ? cells_.emplace_back() : cells_[entry->second];
  if (cell.state) {
    state_bytes_ -= cell.state->bytes();
  } else {
    kept_.push_back(entry->second);
  }
  state_bytes_ += state.bytes();
  cell = {key, route, state.tick(), cell.visits, std::move(state)};
  if (bytes() > memory_) make_room();
}

void Archive::visit(u64 key) {
  if (const auto found = index_.find(key); found != index_.end()) ++cells_[found->second].visits;
}

const Cell& Archive::choose(Random& random) {
  const auto any = [&] { return &cells_[kept_[random.below(static_cast<int>(kept_.size()))]]; };
  Cell* best = any();
  for (int compared = 1; compared < cells_compared; ++compared) {
    if (Cell* other = any(); other->visits < best->visits) best = other;
  }
  ++best->visits;
  return *best;
}

/// Lets go of the best trodden states, and of enough that it needn't happen again soon.
void Archive::make_room() {
  std::ranges::sort(kept_.begin() + 1, kept_.end(), {}, [&](u32 cell) { return std::pair(cells_[cell].visits, cell); });
  while (kept_.size() > 1 && bytes() > memory_ - memory_ / 8) {
    std::optional<Snapshot>& state = cells_[kept_.back()].state;
    state_bytes_ -= state->bytes();
    state.reset();
    kept_.pop_back();
  }
}

}  // namespace reprise::lab::explore
