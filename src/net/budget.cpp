// Which updates go first when there are too many.

#include <algorithm>

#include "net/pose.hpp"
#include "net/replicator.hpp"

namespace reprise::net {
namespace {

/// How much of the updates' budget a quiet while saves up.
constexpr double saved_seconds = 0.25;
constexpr std::size_t most_foci = 16;

}  // namespace

/// Leaves the updates that the budget has room for. Spawns and despawns always go.
void Replicator::ration(Ledger& ledger, Changes& changes) {
  struct Bid {
    Changes::Update update;
    double bytes;
    float urgency = 0;
  };
  const double a_second = room_limits::bytes_a_second * rules_.options.budget_share;
  const double left = seat_.updates.left(memory_.local_ms, a_second, a_second * saved_seconds);
  std::vector<Bid> bids;
  bids.reserve(changes.updates.size());
  double total = 0;
  for (const Changes::Update& update : changes.updates) {
    total +=
        bids.emplace_back(Bid{update, static_cast<double>(update_bytes(ledger.rows[update.row].cells, update.cells))})
            .bytes;
  }
  if (total <= left) {
    seat_.updates.owed += total;
    return;
  }

  std::vector<Vec3> foci;
  if (rules_.options.focus) foci.push_back(rules_.options.focus(world_));
  std::as_const(world_).each([&](const Networked& mark, const Transform& place) {
    if (!rules_.options.focus && mark.owner != Networked::host && !mark.spawn_only) foci.push_back(place.position);
    return foci.size() < most_foci;
  });
  for (Bid& bid : bids) {
    Row& row = ledger.rows[bid.update.row];
    float priority = 0, nearest = 0;
    each_part(bid.update.cells, [&](u64 kind, CellSpan cells) {
      const auto before = part_of(&row, kind);
      if (!before || !std::ranges::equal(*before, cells))
        priority = std::max(priority, rules_.states[kind].options.priority);
      if (kind != 0 || foci.empty()) return true;
      const Vec3 place = pose_in(cells, rules_.options.precision).position;
      nearest = distance(
          place, *std::ranges::min_element(foci, {}, [&](Vec3 focus) { return distance_squared(place, focus); }));
      return true;
    });
    // Distance counts in hundreds of steps, which are metres unless the game chose another precision.
    bid.urgency = (priority > 0 ? priority : 1) * static_cast<float>(++row.waited) /
                  (1 + nearest / (100 * rules_.options.precision));
  }
  std::ranges::sort(bids, [](const Bid& a, const Bid& b) {
    return std::pair(b.urgency, a.update.row) < std::pair(a.urgency, b.update.row);
  });
  changes.updates.clear();
  total = 0;
  for (auto bid = bids.begin(); bid != bids.end() && total < left; ++bid) {
    total += bid->bytes;
    changes.updates.push_back(bid->update);
  }
  seat_.updates.owed += total;
  std::ranges::sort(changes.updates, {}, &Changes::Update::row);
}

}  // namespace reprise::net
