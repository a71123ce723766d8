#include "rules/combat/ring.hpp"

#include <algorithm>
#include <vector>

#include "rules/combat/tuning.hpp"

namespace commander {
namespace {

struct RingBid {
  Duellist* duellist;
  /// From the commander.
  Vec2 offset;
  float score;
  bool unseen;
};

bool is_screened(const RingBid& bid, const std::vector<RingBid>& bids) {
  return std::ranges::any_of(bids, [&](const RingBid& other) {
    const Vec2 between = other.offset - bid.offset;
    return length(other.offset) < length(bid.offset) && length(between) < ring_tuning::screen_distance &&
           dot(direction(between), direction(-bid.offset)) > ring_tuning::screen_dot;
  });
}

RingBid bid_of(const World& world, Entity hero, Duellist& duellist) {
  using namespace ring_tuning;
  constexpr float mid_blow_score = -100;
  const Vec2 offset = world.get<Body>(duellist.figure).at - world.get<Body>(hero).at;
  const float off_view = abs(angle_delta(world.get<Sight>(hero).yaw, yaw_of(offset)));
  float score = length(offset) + score_a_degree * to_degrees(off_view) +
                score_roll * ring_roll(duellist.figure, world.time().step / epoch_steps);
  if (duellist.pressing_steps >= turn_steps) duellist.rest_steps = rest_steps;
  score += duellist.rest_steps > 0 ? overdue_score : duellist.pressing ? incumbent_score : 0;
  if (is_foe_cut(world.get<Act>(duellist.figure).move)) score += mid_blow_score;
  return {&duellist, offset, score, off_view > visible_arc / 2};
}

}  // namespace

float ring_roll(Entity figure, u64 epoch) { return Random(u64{figure.id} << 32 | epoch).next(); }

void choose_pressers(const World& world, Entity hero, Ring& ring, int crowd) {
  std::vector<RingBid> bids, chosen;
  for (Duellist& duellist : ring.duellists) bids.push_back(bid_of(world, hero, duellist));
  std::ranges::sort(bids, [](const RingBid& one, const RingBid& other) {
    return one.score != other.score ? one.score < other.score : one.duellist->figure < other.duellist->figure;
  });
  const int places = std::min(1 + crowd / 3, ring_tuning::most_pressers);
  const float nearest_alike = cos(ring_tuning::least_apart);
  ring.pressers = ring.unseen_pressers = 0;
  for (const RingBid& bid : bids) {
    const auto crowds = [&](const RingBid& other) {
      return dot(direction(other.offset), direction(bid.offset)) > nearest_alike;
    };
    Duellist& duellist = *bid.duellist;
    duellist.pressing = ring.pressers < places && !(bid.unseen && ring.unseen_pressers > 0) &&
                        std::ranges::none_of(chosen, crowds) && !is_screened(bid, bids);
    duellist.pressing_steps = duellist.pressing ? duellist.pressing_steps + 1 : 0;
    duellist.rest_steps = std::max(duellist.rest_steps - 1, 0);
    if (!duellist.pressing) continue;
    chosen.push_back(bid);
    ++ring.pressers;
    ring.unseen_pressers += bid.unseen ? 1 : 0;
  }
}

}  // namespace commander
