// How those in the ring move and strike.

#include <algorithm>
#include <cmath>

#include "rules/combat/ring.hpp"
#include "rules/combat/tuning.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

Move plain_blow_of(const Fighter& fighter) {
  return fighter.weapon == Weapon::spear ? Move::foe_thrust : Move::foe_slash;
}

float striking_distance(Move move) { return spec_of(move).reach - ring_tuning::stance_depth; }

/// From -1 to 1: how hard it edges round the ring, to get clear of its comrades.
float elbowing_of(const World& world, const Ring& ring, const Duellist& duellist, Vec2 middle) {
  const float own = angle_of(world.get<Body>(duellist.figure).at - middle);
  float push = 0;
  for (const Duellist& other : ring.duellists) {
    if (other.figure == duellist.figure) continue;
    const float apart = angle_delta(angle_of(world.get<Body>(other.figure).at - middle), own);
    const float room = other.pressing ? ring_tuning::least_apart * 1.2f : ring_tuning::elbow_room;
    const bool onward = apart != 0 ? apart > 0 : other.figure < duellist.figure;
    push += (onward ? 3.f : -3.f) * std::max(1 - abs(apart) / room, 0.f);
  }
  return abs(push) < 0.4f ? 0 : clamp(push, -1, 1);
}

Vec2 footwork_of(const World& world, const Ring& ring, const Duellist& duellist, Vec2 middle) {
  using namespace ring_tuning;
  const auto& fighter = world.get<Fighter>(duellist.figure);
  const Vec2 offset = world.get<Body>(duellist.figure).at - middle, outward = direction(offset);
  // One that has had its turn falls back, so that the next is the nearer.
  const float depth = (ring_roll(duellist.figure, 0) + (duellist.rest_steps > 0 ? 2 : 0)) / 3;
  const float place = duellist.pressing ? striking_distance(plain_blow_of(fighter))
                                        : lerp(nearest_wait + slack, furthest_wait - slack, depth);
  const float error = place - length(offset);
  Vec2 way = abs(error) > slack ? outward * clamp(error * 3, -1, backing_share) : Vec2();
  if (!duellist.pressing) way += perpendicular(outward) * (circling_share * elbowing_of(world, ring, duellist, middle));
  return clamp_length(way, 1) * spec_of(fighter.kind).speed;
}

void begin_duellist_blow(World& world, Entity hero, Ring& ring, Duellist& duellist, float apart) {
  using namespace ring_tuning;
  const auto& fighter = world.get<Fighter>(duellist.figure);
  Random& random = world.random("ring");
  const bool heavy = fighter.weapon == Weapon::sword && duellist.blows >= blows_before_heavy &&
                     apart <= spec_of(Move::foe_heavy).reach && random.chance(heavy_chance);
  const Move move = heavy ? Move::foe_heavy : plain_blow_of(fighter);
  auto& act = world.get<Act>(duellist.figure);
  act.begin(move);
  duellist.swing = {.serial = act.serial, .damage = fighter.damage * spec_of(move).damage, .target = hero};
  duellist.wait_steps = steps_in(spec_of(fighter.kind).seconds_between_blows + spec_of(move).seconds -
                                 spec_of(plain_blow_of(fighter)).seconds);
  if (duellist.blows > 0) duellist.wait_steps += random.below(most_hesitation_steps);
  duellist.blows = heavy ? 0 : duellist.blows + 1;
  ring.gap_steps = gap_steps + steps_in(spec_of(move).seconds * spec_of(move).live_from) -
                   steps_in(spec_of(Move::foe_slash).seconds * spec_of(Move::foe_slash).live_from);
  world.emit(Telegraphed{duellist.figure, move, heavy});
}

/// Of those who could strike now, the one that has been kept waiting longest does.
void give_next_blow(World& world, Entity hero, Ring& ring) {
  using namespace ring_tuning;
  const Vec2 middle = world.get<Body>(hero).at;
  Duellist* next = nullptr;
  for (Duellist& duellist : ring.duellists) {
    if (duellist.wait_steps > 0 || duellist.pressing) --duellist.wait_steps;
    if (!duellist.pressing || duellist.wait_steps > 0 || world.get<Act>(duellist.figure).busy()) continue;
    const auto& body = world.get<Body>(duellist.figure);
    const float reach = striking_distance(plain_blow_of(world.get<Fighter>(duellist.figure))) + 2 * slack;
    const bool placed =
        distance(body.at, middle) <= reach && abs(angle_delta(body.yaw, yaw_of(middle - body.at))) <= facing_to_attack;
    if (placed && (!next || duellist.wait_steps < next->wait_steps)) next = &duellist;
  }
  ring.gap_steps = std::max(ring.gap_steps - 1, 0);
  if (next && ring.gap_steps == 0) {
    begin_duellist_blow(world, hero, ring, *next, distance(world.get<Body>(next->figure).at, middle));
  }
}

void drive_duellist(World& world, Entity hero, const Ring& ring, const Duellist& duellist) {
  using namespace ring_tuning;
  auto& body = world.get<Body>(duellist.figure);
  auto& act = world.get<Act>(duellist.figure);
  const Vec2 middle = world.get<Body>(hero).at;
  const float apart = distance(body.at, middle), off_facing = angle_delta(body.yaw, yaw_of(middle - body.at));
  if (spec_of(act.move).loops) act.end();
  const bool cutting = is_foe_cut(act.move);
  const float redirect = cutting                ? interruption_at(marks_of(act.move), act.phase).redirect
                         : is_reeling(act.move) ? 0
                                                : 1;
  const float most_turn = turn_speed * step_seconds * redirect;
  body.yaw = wrap_angle(body.yaw + clamp(off_facing, -most_turn, most_turn));
  if (cutting) body.carried += lunge_of(act, body.yaw, lunge_speed, apart - striking_distance(act.move) - slack);
  const Vec2 wanted = act.busy() ? Vec2() : footwork_of(world, ring, duellist, middle);
  body.steering = Steering::route;
  body.wanted = approach(body.facts.wanted, wanted, acceleration * step_seconds);
}

Threat soonest_threat(const World& world, const Ring& ring) {
  Threat soonest;
  for (const Duellist& duellist : ring.duellists) {
    const auto& act = world.get<Act>(duellist.figure);
    const MoveSpec& spec = spec_of(act.move);
    if (!is_foe_cut(act.move) || act.phase >= spec.live_to || !duellist.swing.victims.empty()) continue;
    const int steps = static_cast<int>(std::ceil(std::max(spec.live_from - act.phase, 0.f) / act.rate));
    if (world.alive(soonest.attacker) && steps >= soonest.steps) continue;
    soonest = {duellist.figure, steps, clamp01(act.phase / spec.live_from), act.move == Move::foe_heavy};
  }
  return soonest;
}

void run_engagement(World& world, const Command& command) {
  const Entity hero = command.hero;
  if (!world.alive(hero)) return;
  auto& ring = world.get<Ring>(hero);
  const int crowd = gather_ring(world, hero, ring);
  choose_pressers(world, hero, ring, crowd);
  give_next_blow(world, hero, ring);
  for (const Duellist& duellist : ring.duellists) drive_duellist(world, hero, ring, duellist);
  world.get<Arms>(hero).threat = soonest_threat(world, ring);
}

}  // namespace

void add_engagement(Game& game) { game.system("engagement", Stage::fixed, run_engagement); }

}  // namespace commander
