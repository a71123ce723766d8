#include <algorithm>
#include <cmath>

#include "rules/army/drill.hpp"
#include "rules/hero/hero.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

void enlist_and_bury(World& world) {
  using namespace army_tuning;
  world.each<Without<Soldier, Fallen>>([&](Entity entity, const Fighter& fighter) {
    if (fighter.kind != Kind::commander) world.add(entity, Soldier{}, Wayfarer{});
  });
  world.each<With<Soldier>>([&](Entity entity, const Fighter& fighter) {
    if (fighter.alive()) return;
    world.remove<Soldier, Wayfarer, Villager, InSquad>(entity);
    world.add(entity, Fallen{});
  });
  world.each([&](Entity entity, Fallen& fallen, Body& body) {
    const int sunk = ++fallen.steps - lying_steps;
    if (sunk > 0) body.lift = -sinking_depth * static_cast<float>(sunk) / sinking_steps;
    if (sunk >= sinking_steps) world.despawn(entity);
  });
}

void count_squads(World& world) {
  struct Tally {
    Entity squad;
    int living = 0;
    bool fighting = false;
    Vec2 places{};
    float lag = 0, spread_squared = 0;
  };
  std::vector<Tally> tallies;
  world.each<With<Squad>>([&](Entity entity) { tallies.push_back({entity}); });
  std::ranges::sort(tallies, {}, [](const Tally& each) { return each.squad.id; });

  Tally* tally = nullptr;
  const Squad* own = nullptr;
  const Drill* own_drill = nullptr;
  world.each([&](const InSquad& in, const Body& body, const Soldier& soldier, const Fighter& fighter) {
    // Comrades mostly come one after another.
    if (!tally || tally->squad != in.squad) {
      if (!world.alive(in.squad)) return;
      tally = &*std::ranges::lower_bound(tallies, in.squad.id, {}, [](const Tally& each) { return each.squad.id; });
      own = &world.get<Squad>(in.squad);
      own_drill = &world.get<Drill>(in.squad);
    }
    ++tally->living;
    tally->fighting = tally->fighting || soldier.foe || fighter.duelling;
    tally->places += body.at;
    tally->lag += distance(body.at, own->anchor + own_drill->turned(soldier.squeezed_post));
    tally->spread_squared = std::max(tally->spread_squared, distance_squared(body.at, own->middle));
  });

  for (const Tally& each : tallies) {
    if (each.living == 0) {
      world.despawn(each.squad);
      continue;
    }
    auto& squad = world.get<Squad>(each.squad);
    auto& drill = world.get<Drill>(each.squad);
    squad.living = each.living;
    squad.middle = each.places / static_cast<float>(each.living);
    squad.fighting = each.fighting && squad.order.kind != Order::Kind::move;
    drill.lag = each.lag / static_cast<float>(each.living);
    drill.spread = std::sqrt(each.spread_squared);
    drill.provoked_steps = std::max(drill.provoked_steps - 1, 0);
  }
}

void cheer_or_run(ArmyStep& now, const Trooper& trooper) {
  Body& body = trooper.body;
  trooper.soldier.foe = {};
  if ((body.team == Team::ours) == (now.phase == Phase::won)) {
    walk_at(trooper.wayfarer, body, {});
    if (trooper.act.busy() || trooper.wayfarer.velocity != Vec2() || !now.random.chance(0.04f)) return;
    return trooper.act.begin(Move::cheer, now.random.between(0.85f, 1.15f));
  }
  Vec2& refuge = trooper.wayfarer.detour_goal;
  if (now.is_turn_of(trooper.entity) || now.step <= now.world.resource<Mission>().phase_step + 1) {
    refuge = refuge_from(now, body.at, now.world.resource<Mission>().standard);
    trooper.wayfarer.detour.clear();
  }
  const Vec2 velocity = velocity_toward(trooper.wayfarer, body.at, refuge, army_tuning::flight_speed);
  walk_at(trooper.wayfarer, body, velocity);
  turn_toward(body, velocity);
}

void steer_trooper(ArmyStep& now, const Trooper& trooper, Entity squad_entity) {
  const World& world = now.world;
  Soldier& soldier = trooper.soldier;
  if (soldier.steps_to_blow > 0) --soldier.steps_to_blow;
  if (trooper.fighter.duelling || trooper.fighter.passive) {
    soldier.foe = {};
    trooper.wayfarer.velocity = trooper.body.facts.velocity;
    return;
  }
  if (trooper.act.busy() && trooper.act.move != Move::work) {
    trooper.wayfarer.velocity = {};
    return follow_through(now, trooper);
  }
  const auto* squad = world.find<Squad>(squad_entity);
  if (!is_armed(trooper.fighter.kind)) return squad ? do_chores(now, trooper, *squad) : void();
  if (now.phase == Phase::won || now.phase == Phase::lost) return cheer_or_run(now, trooper);

  const auto* drill = world.find<Drill>(squad_entity);
  const auto* foe = world.find<Body>(soldier.foe);
  if (now.phase == Phase::title || (squad && squad->order.kind == Order::Kind::move)) {
    soldier.foe = {};
    foe = nullptr;
  } else if (now.is_turn_of(trooper.entity) || (soldier.foe && !(foe && foe->solid))) {
    const Entity chosen = choose_foe(now, trooper, drill);
    // Or a whole rank would strike as one.
    if (chosen && !soldier.foe && squad) soldier.steps_to_blow += now.random.below(steps_in(0.8f));
    foe = world.find<Body>(soldier.foe = chosen);
  }
  if (foe) return fight_foe(now, trooper, *foe);
  if (squad) return keep_place(now, trooper, *squad, *drill);
  walk_at(trooper.wayfarer, trooper.body, {});
}

void run_army(World& world, Reader<OrderGiven> orders, Reader<Struck> blows) {
  enlist_and_bury(world);
  count_squads(world);
  for (const OrderGiven& given : orders) take_orders(world, given);
  for (const Struck& struck : blows) {
    const auto* member = struck.blow.by_arrow ? world.find<InSquad>(struck.blow.victim) : nullptr;
    if (auto* drill = member ? world.find<Drill>(member->squad) : nullptr) {
      drill->provoked_steps = army_tuning::provoked_steps;
    }
  }

  ArmyStep now{world,
               field_of(world),
               ways_of(world),
               world.resource<Crowd>(),
               world.random("army"),
               world.time().step,
               world.resource<Mission>().phase,
               hero_of(world),
               nullptr};
  run_errand(now);
  if (whereabouts_of(world, now.hero)) now.hero_body = &world.get<Body>(now.hero);
  world.each([&](Entity entity, Squad& squad, Drill& drill) {
    if (now.is_turn_of(entity)) watch_for_foes(now, squad, drill);
    march_squad(now, entity, squad, drill);
  });
  world.each([&](Entity entity, const Fighter& fighter, Body& body, Act& act, Wayfarer& wayfarer, Soldier& soldier,
                 const InSquad* member) {
    steer_trooper(now, {entity, fighter, body, act, wayfarer, soldier}, member ? member->squad : Entity());
  });
  deal_blows(now);
}

}  // namespace

void add_army(Game& game) { game.system("army", Stage::fixed, run_army); }

}  // namespace commander
