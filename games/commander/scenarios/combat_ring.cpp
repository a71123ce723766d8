// Fights against those who fight back.

#include <algorithm>
#include <map>
#include <set>

#include "combat_parts.hpp"
#include "rules/army/army.hpp"

namespace commander {
namespace {

Script trade_blows(Drive& drive) {
  int flinches = 0, recoils = 0;
  for (const double time : {0.55, 3.05}) {
    const int hits = own<Arms>(drive).hits_landed;
    co_await tap_at_time(drive, time, "attack");
    co_await drive.until("the blow lands", [&] { return own<Arms>(drive).hits_landed > hits; }, 1);
    if (hits == 0) drive.picture("contact");
    const Entity victim = own<Arms>(drive).swing.victims[0];
    flinches += drive.world().get<Act>(victim).move == Move::hit ? 1 : 0;
    recoils += drive.world().get<Fighter>(victim).recoil >= to_radians(6) ? 1 : 0;
    drive.expect("its distance", distance(drive.world().get<Body>(victim).at, own<Body>(drive).at)).at_most(1.8);
  }
  co_await at_time(drive, 5.4);
  drive.expect("victims who reacted", flinches + recoils).equals(2);
  drive.expect("hits", own<Arms>(drive).hits_landed).equals(2);
  drive.expect("their health lost", enemy_health_lost(drive.world())).at_least(2 * 66);
  drive.expect("his health lost", health_lost(drive)).at_least(26);
}

Script strike_into_swing(Drive& drive) {
  co_await await_threat(drive, 22);
  drive.tap("attack");
  co_await drive.until("the blow lands", [&] { return own<Arms>(drive).hits_landed > 0; }, 1);
  drive.expect_that("its swing goes on", first_enemy<Act>(drive).move == Move::foe_slash);
  drive.expect("its tilt in degrees", to_degrees(first_enemy<Fighter>(drive).recoil)).at_least(6);
  co_await drive.seconds(0.5);
  drive.expect("his health lost", health_lost(drive)).equals(26);
  drive.expect("its tilt afterward", first_enemy<Fighter>(drive).recoil).equals(0);
}

Script hold_off_three(Drive& drive) {
  co_await at_time(drive, 0.2);
  drive.hold("guard");
  for (const double time : {4, 6, 8}) co_await tap_at_time(drive, time, "attack");
  co_await at_time(drive, 12);
  drive.expect("accepted", outcomes_in(drive).accepted).at_least(2);
  drive.expect("blocked", own<Arms>(drive).taken(Contact::blocked)).at_least(2);
  drive.expect_that("he survives", own<Fighter>(drive).alive());
}

Script duel_at_length(Drive& drive) {
  float nearest = 100;
  co_await tap_at_time(drive, 0.2, "lock");
  for (int step = 0; drive.now() < 13; ++step) {
    if (step % 75 == 74) drive.tap("attack");
    co_await drive.ticks(1);
    nearest = std::min(nearest, distance(own<Body>(drive).at, first_enemy<Body>(drive).at));
  }
  drive.expect_that("he is locked on", static_cast<bool>(own<Sight>(drive).locked));
  drive.expect("the nearest that they came", nearest).is(between(1.1, 2));
  drive.expect("hits", own<Arms>(drive).hits_landed).at_least(8);
  drive.expect("blows taken", own<Arms>(drive).taken(Contact::damaging)).at_least(3);
}

Script stand_in_ring(Drive& drive) {
  std::set<Entity> attackers;
  int most = 0, most_unseen = 0;
  float least_apart = pi;
  while (drive.now() < 12) {
    std::map<Entity, float> bearings;
    for (const Entity enemy : enemies_in(drive.world())) {
      bearings[enemy] = yaw_of(drive.world().get<Body>(enemy).at - own<Body>(drive).at);
    }
    co_await drive.ticks(1);
    std::vector<float> pressing;
    for (const Duellist& duellist : own<Ring>(drive).duellists) {
      if (is_foe_cut(drive.world().get<Act>(duellist.figure).move)) attackers.insert(duellist.figure);
      if (!duellist.pressing) continue;
      const float bearing = bearings[duellist.figure];
      for (const float other : pressing) least_apart = std::min(least_apart, abs(angle_delta(other, bearing)));
      pressing.push_back(bearing);
    }
    const auto unseen = std::ranges::count_if(pressing, [](float bearing) { return abs(bearing) > to_radians(50); });
    most = std::max(most, static_cast<int>(pressing.size()));
    most_unseen = std::max(most_unseen, static_cast<int>(unseen));
  }
  drive.picture("ring");
  co_await drive.ticks(2);
  drive.expect("most pressing at once", most).is(between(2, 4));
  drive.expect("most pressing from out of sight", most_unseen).equals(1);
  drive.expect("degrees between them", to_degrees(least_apart)).at_least(45.99);
  drive.expect("how many had a turn", static_cast<double>(attackers.size())).at_least(6);
  const auto waiting = std::ranges::count_if(enemies_in(drive.world()), [&](Entity enemy) {
    return between(2.2, 4.2).allows(distance(drive.world().get<Body>(enemy).at, own<Body>(drive).at));
  });
  drive.expect("how many keep their distance", waiting).at_least(4);
}

Script leave_the_ring(Drive& drive) {
  co_await at_time(drive, 2);
  drive.expect("blows taken overhead", own<Arms>(drive).taken(Contact::damaging)).at_least(1);
  drive.expect("damage by him", enemy_health_lost(drive.world())).equals(0);
  drive.expect_that("the ring has it", first_enemy<Fighter>(drive).duelling);
  drive.tap("mode");
  co_await drive.ticks(2);
  drive.hold("sprint");
  drive.steer("move", {0, 1});
  co_await drive.until("the army has it back", [&] { return !first_enemy<Fighter>(drive).duelling; }, 3);
}

Script stand_in_throng(Drive& drive) {
  co_await at_time(drive, 2);
  const World& world = drive.world();
  const std::vector<Entity> enemies = enemies_in(world);
  const auto is_held = [&](Entity enemy) { return world.get<Fighter>(enemy).duelling; };
  drive.expect("held", std::ranges::count_if(enemies, is_held)).equals(7);
  const Entity onlooker = enemies.back();
  drive.expect_that("the furthest only looks on", !is_held(onlooker));
  drive.steer("move", {0, 1});
  co_await drive.until("the ring has the one that he walks up to", [&] { return is_held(onlooker); }, 3);
  drive.expect(drive.trace("combat.duellists")).always(at_most(7));
}

void stage_rescue(World& world) {
  spawn_commander(world, {}, 0);
  spawn_squad(world, {.team = Team::theirs, .at = {0, -1.45f}, .yaw = pi, .count = 1, .columns = 1});
  const Order advance{.kind = Order::Kind::advance, .to = {0, -3}};
  spawn_squad(world, {.kind = Kind::spearman, .at = {0, -9}, .yaw = pi, .count = 1, .columns = 1, .order = advance});
  world.each([](Fighter& fighter) {
    if (fighter.kind == Kind::spearman) fighter.health = 20;
  });
}

Script watch_rescue(Drive& drive) {
  const auto spearman_stands = [&] {
    bool stands = false;
    drive.world().each([&](const Fighter& fighter) { stands |= fighter.kind == Kind::spearman && fighter.alive(); });
    return stands;
  };
  co_await at_time(drive, 0.5);
  drive.expect_that("the ring has it", first_enemy<Fighter>(drive).duelling);
  co_await drive.until("the army has it back", [&] { return !first_enemy<Fighter>(drive).duelling; }, 4);
  const int blows = own<Arms>(drive).taken(Contact::damaging);
  co_await drive.until("it has turned and killed the spearman", [&] { return !spearman_stands(); }, 6);
  drive.expect("blows at him meanwhile", own<Arms>(drive).taken(Contact::damaging) - blows).equals(0);
  co_await drive.until("the ring has it again", [&] { return first_enemy<Fighter>(drive).duelling; }, 2);
}

void stage_fence(World& world) {
  lay_field(world, {.pieces = {{.kind = Piece::Kind::fence}}});
  spawn_commander(world, {0, 0.7f}, 0);
  spawn_squad(world, {.team = Team::theirs, .at = {0, -1.2f}, .yaw = pi, .count = 1, .columns = 1});
}

Script wait_behind_fence(Drive& drive) {
  co_await at_time(drive, 0.1);
  drive.expect_that("the fence keeps it from the ring", !first_enemy<Fighter>(drive).duelling);
  co_await drive.until("it has come round and struck him", [&] { return health_lost(drive) > 0; }, 8);
}

}  // namespace

void add_ring_scenarios(Book& book) {
  book.add("rpg_melee_contact", "Blades meet bodies, victims react, and both sides are hurt.",
           Bout{.enemies = {{0, -0.5f}, {-1, -0.5f}, {1, -0.5f}, {0, -1.5f}, {-1, -1.5f}, {1, -1.5f}}, .at = {0, 1.8f}},
           trade_blows);
  book.add("rpg_swing_recoil", "An enemy who is well into a swing recoils from a blow, and finishes it.",
           Bout{.enemies = {{0, -1.45f}}}, strike_into_swing);
  book.add("rpg_skirmish_three_attackers", "He can strike from behind his guard, and survive three attackers.",
           Bout{.enemies = {{0, -3.2f}, {-3, -1.4f}, {3, -1.4f}}}, hold_off_three);
  book.add("rpg_commander_duel_standoff", "Duellists close to trade blows, and never crowd each other.",
           Bout{.enemies = {{0, -4}}, .enemy_health = 9000, .health = 9000}, duel_at_length);
  Bout ring;
  for (int index = 0; index < 9; ++index) ring.enemies.push_back(forward_of(tau * index / 9) * 3.5f);
  book.add("rpg_ring_fairness", "Of nine around him, a few press at once, spread out and mostly in sight, by turns.",
           ring, stand_in_ring);
  Bout throng;
  for (int index = 0; index < 11; ++index) throng.enemies.push_back(forward_of(pi / 2 + pi * index / 10) * 4.f);
  throng.enemies.emplace_back(0, -4.8f);
  book.add("rpg_ring_holds_few", "The ring holds seven at most, and makes room for one whom he walks up to.", throng,
           stand_in_throng);
  book.add("rpg_ring_yields_to_soldier", "An enemy whom a soldier sets upon leaves the ring and fights back.",
           stage_rescue, watch_rescue);
  book.add("rpg_ring_round_fence", "An enemy whom he could strike over a fence comes round it.", stage_fence,
           wait_behind_fence);
  book.add("rpg_ring_gives_back", "The ring holds an enemy in either mode, until he leaves it behind.",
           Bout{.enemies = {{0, 2}}, .kind = Kind::spearman, .mode = Mode::overhead}, leave_the_ring);
}

}  // namespace commander
