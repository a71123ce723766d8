#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "rules/army/drill.hpp"
#include "rules/combat/reach.hpp"

namespace commander {
namespace {

bool is_worth_fighting(const World& world, Entity entity) {
  const auto* fighter = world.find<Fighter>(entity);
  return fighter && fighter->alive() && is_armed(fighter->kind);
}

bool is_ordered_target(const World& world, const Order& order, Entity entity) {
  const auto* member = world.find<InSquad>(entity);
  return order.kind == Order::Kind::attack && (entity == order.target || (member && member->squad == order.target));
}

bool can_get_at(const ArmyStep& now, Kind kind, Vec2 from, Vec2 to) {
  constexpr float eye_height = 1.6f;
  if (kind != Kind::archer) return now.ways.is_straight(now.field, from, to);
  return now.field.in_sight(now.field.above_ground(from, eye_height), now.field.above_ground(to, eye_height));
}

float watch_range(const Squad& squad, const Drill& drill) {
  using namespace army_tuning;
  if (squad.kind != Kind::archer) return drill.provoked_steps > 0 ? provoked_range : width_of(squad) / 2 + notice_range;
  // On the march, archers go on until all of their ranks can reach.
  const bool halted = squad.fighting || squad.order.kind == Order::Kind::hold;
  return spec_of(squad.kind).reach * (halted ? 1 : archers_halt_at);
}

/// The nearest enemy that it can get at within `range`, favouring the one that it has.
Entity nearest_foe(const ArmyStep& now, const Trooper& trooper, float range) {
  const Standing* best = nullptr;
  float least = range;
  now.crowd.each_near(trooper.body.at, range, [&](const Standing& other, float squared) {
    if (!are_enemies(trooper.body.team, other.team)) return;
    float gap = std::sqrt(squared) - (other.entity == trooper.soldier.foe ? army_tuning::loyalty : 0);
    // Only the ring strikes at the commander with a blade, so anybody within reach comes before him.
    if (other.entity == now.hero && trooper.fighter.kind != Kind::archer)
      gap = std::max(gap, army_tuning::commander_standoff);
    if (gap >= least || !is_worth_fighting(now.world, other.entity)) return;
    least = gap;
    best = &other;
  });
  if (!best) return {};
  // The commander can strike over a fence, so he is worth going round one for.
  const bool threatens = best->entity == now.hero && in_arms_way(now.world, trooper.entity, now.hero);
  return threatens || can_get_at(now, trooper.fighter.kind, trooper.body.at, best->at) ? best->entity : Entity();
}

}  // namespace

void watch_for_foes(const ArmyStep& now, const Squad& squad, Drill& drill) {
  using namespace army_tuning;
  drill.foes.clear();
  drill.alert = false;
  if (squad.order.kind == Order::Kind::move || now.phase != Phase::battle || !is_armed(squad.kind)) return;

  struct Seen {
    float squared;
    const Standing* who;
  };
  std::vector<Seen> seen;
  const float range = watch_range(squad, drill), alert_range = drill.spread + own_range + 1;
  const float tether = drill.provoked_steps > 0 ? provoked_range : leash;
  const bool tethered = squad.order.kind == Order::Kind::hold && squad.kind != Kind::archer;
  now.crowd.each_near(squad.middle, std::max(range, alert_range), [&](const Standing& other, float squared) {
    if (!are_enemies(squad.team, other.team)) return;
    if (tethered && distance_squared(other.at, squad.anchor) > tether * tether) return;
    drill.alert = drill.alert || squared < alert_range * alert_range;
    if (squared > range * range) return;
    if (squad.order.kind == Order::Kind::attack && !is_ordered_target(now.world, squad.order, other.entity)) return;
    seen.push_back({squared, &other});
  });

  const auto last = seen.begin() + std::min(static_cast<int>(seen.size()), 2 * drill.foes.capacity());
  std::ranges::partial_sort(seen, last, {},
                            [](const Seen& each) { return std::tuple(each.squared, each.who->entity.id); });
  const Vec2 lookout = now.ways.is_open(squad.middle) ? squad.middle : squad.anchor;
  for (auto each = seen.begin(); each != last && !drill.foes.full(); ++each) {
    const Standing& other = *each->who;
    const bool worthy = squad.order.kind == Order::Kind::attack || is_worth_fighting(now.world, other.entity);
    if (worthy && can_get_at(now, squad.kind, lookout, other.at)) drill.foes.push_back(other.entity);
  }
}

Entity choose_foe(ArmyStep& now, const Trooper& trooper, const Drill* drill) {
  const Kind kind = trooper.fighter.kind;
  const float reach = spec_of(kind).reach;
  if (!drill) return kind == Kind::archer ? nearest_foe(now, trooper, reach) : Entity();
  if (drill->alert) {
    if (const Entity near = nearest_foe(now, trooper, army_tuning::own_range)) return near;
  }

  Entity best;
  float least = std::numeric_limits<float>::max();
  for (const Entity foe : drill->foes) {
    const auto* body = now.world.find<Body>(foe);
    if (!body || !body->solid) continue;
    const float gap = distance(body->at, trooper.body.at);
    if (kind == Kind::archer && gap > reach + army_tuning::own_range) continue;
    // Archers spread their arrows.
    const float score = kind != Kind::archer ? gap : foe == trooper.soldier.foe ? -1 : now.random.next();
    if (score >= least) continue;
    least = score;
    best = foe;
  }
  return best;
}

}  // namespace commander
