#include "rules/combat/ring.hpp"

#include <algorithm>
#include <vector>

#include "rules/combat/tuning.hpp"
#include "rules/field/crowd.hpp"
#include "rules/field/field.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

bool can_walk_to_commander(const World& world, Entity figure, Entity hero) {
  const Field& field = field_of(world);
  const auto knee = [&](Entity each) {
    const Vec2 at = world.get<Body>(each).at;
    return raised(at, field.ground_at(at) + ring_tuning::way_height);
  };
  return field.in_sight(knee(figure), knee(hero));
}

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

void gather_ring(World& world, Entity hero, Ring& ring) {
  const bool open = world.get<Fighter>(hero).alive() && world.resource<Mission>().phase == Phase::battle;
  const auto& middle = world.get<Body>(hero);
  for (int index = ring.duellists.size() - 1; index >= 0; --index) {
    const Entity figure = ring.duellists[index].figure;
    auto* fighter = world.find<Fighter>(figure);
    if (fighter && fighter->alive()) {
      // Given back in mid-swing, its blow would be judged again by the army's rules.
      if (is_foe_cut(world.get<Act>(figure).move)) continue;
      const bool near = distance(world.get<Body>(figure).at, middle.at) <= ring_tuning::release_radius;
      if (open && near && can_walk_to_commander(world, figure, hero)) continue;
    }
    if (fighter) fighter->duelling = false;
    ring.duellists.erase(index);
  }
  if (!open) return;

  std::vector<Entity> near;
  bodies_near(world, middle.at, ring_tuning::radius, near);
  for (const Entity figure : near) {
    if (ring.duellists.full() || !are_enemies(middle.team, world.get<Body>(figure).team)) continue;
    auto& fighter = world.get<Fighter>(figure);
    const bool has_blade = fighter.weapon == Weapon::sword || fighter.weapon == Weapon::spear;
    if (fighter.duelling || fighter.passive || !has_blade || is_foe_cut(world.get<Act>(figure).move)) continue;
    if (!can_walk_to_commander(world, figure, hero)) continue;
    fighter.duelling = true;
    ring.duellists.push_back({.figure = figure, .wait_steps = ring_tuning::first_blow_steps});
  }
}

void choose_pressers(const World& world, Entity hero, Ring& ring) {
  std::vector<RingBid> bids, chosen;
  for (Duellist& duellist : ring.duellists) bids.push_back(bid_of(world, hero, duellist));
  std::ranges::sort(bids, [](const RingBid& one, const RingBid& other) {
    return one.score != other.score ? one.score < other.score : one.duellist->figure < other.duellist->figure;
  });
  const int places = std::min(1 + ring.duellists.size() / 3, ring_tuning::most_pressers);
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
