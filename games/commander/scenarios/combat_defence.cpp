// The guard, the dodge, posture, healing and death.

#include "combat_parts.hpp"

namespace commander {
namespace {

int blows_taken(const Drive& drive, Contact contact) { return own<Arms>(drive).taken(contact); }

Script await_contact(Drive& drive, Contact contact) {
  co_await drive.until("the blow arrives", [&] { return blows_taken(drive, contact) > 0; }, 3);
}

/// The one ahead strikes at 0.2 s, and the one on his left at 1.72 s. With a third about, the ring lets two press.
void stage_second_attacker(World& world) {
  Bout{.enemies = {{0, -1.45f}, {-1.35f, -0.5f}, {4.9f, 0.5f}}}(world);
  for (const auto& [index, seconds] : {std::pair(0, 0.2f), std::pair(1, 1.72f)}) {
    const Entity attacker = enemies_in(world)[index];
    world.get<Fighter>(attacker).duelling = true;
    world.get<Ring>(hero_of(world)).duellists.push_back({.figure = attacker, .wait_steps = steps_in(seconds) + 1});
  }
}

Script guard_then_roll(Drive& drive) {
  const auto second = [&]() -> const Act& { return drive.world().get<Act>(enemies_in(drive.world())[1]); };
  co_await at_time(drive, 0.05);
  drive.hold("guard");
  co_await at_time(drive, 1.62);
  drive.release("guard");
  drive.expect("blocked", blows_taken(drive, Contact::blocked)).equals(1);
  co_await drive.until("the second attacker winds up", [&] { return is_foe_cut(second().move); }, 0.5);
  drive.expect("when it does", drive.now()).near(1.72, step_seconds);
  co_await at_time(drive, 2.12);
  drive.steer("move", {0, -1});
  drive.tap("dodge");
  int safe_steps = 0, safe_from_blade = 0;
  while (drive.now() < 2.6) {
    co_await drive.ticks(1);
    if (!own<Motor>(drive).invulnerable) continue;
    ++safe_steps;
    safe_from_blade += is_foe_cut(second().move) && is_live(second()) ? 1 : 0;
  }
  drive.steer("move", {});
  drive.expect("steps within 0.12 s of the roll's start", safe_steps).equals(8);
  drive.expect("those in which its blade is live", safe_from_blade).equals(8);
  drive.expect("health lost", health_lost(drive)).equals(0);
  co_await at_time(drive, 3.3);
  drive.expect_that("the roll is over", own<Motor>(drive).roll_step < 0);
}

Script block_arrows(Drive& drive) {
  co_await at_time(drive, 0.05);
  drive.hold("guard");
  co_await drive.until(
      "an arrow flies", [&] { return drive.world().alive(drive.world().query<With<Arrow>>().first()); }, 4);
  const double loosed = drive.now();
  co_await await_contact(drive, Contact::blocked);
  drive.expect("seconds in flight", drive.now() - loosed).is(between(0.2, 0.4));
  co_await at_time(drive, 4.2);
  drive.expect("health lost", health_lost(drive)).equals(0);
}

Script parry_and_punish(Drive& drive) {
  co_await await_threat(drive, 3);
  drive.hold("guard");
  co_await await_contact(drive, Contact::perfect);
  drive.release("guard");
  drive.expect("posture", own<Fighter>(drive).posture).near(50 - 18 - 4 * drive.now(), 0.1);
  drive.expect_that("the attacker staggers", first_enemy<Act>(drive).move == Move::stagger);
  drive.expect("seconds of stagger", step_seconds / first_enemy<Act>(drive).rate).near(0.75, 1e-3);
  drive.tap("attack");
  co_await await_rest(drive);
  drive.expect("the punishing blow", enemy_health_lost(drive.world())).near(66 * 1.75, 0.01);
  drive.expect("health lost", health_lost(drive)).equals(0);
}

Script have_guard_broken(Drive& drive) {
  drive.hold("guard");
  co_await await_contact(drive, Contact::guard_broken);
  const double broken = drive.now();
  drive.expect("health lost", health_lost(drive)).equals(13);
  drive.tap("attack");
  co_await drive.until("the guard is up again", [&] { return own<Arms>(drive).guard.up(); }, 2);
  drive.expect("seconds without a guard", drive.now() - broken).near(1, 0.04);
  drive.expect("attacks meanwhile", outcomes_in(drive).accepted).equals(0);
}

Script guard_in_vain(Drive& drive, Move move) {
  drive.hold("guard");
  co_await drive.until("a blow gets through", [&] { return blows_taken(drive, Contact::damaging) > 0; }, 20);
  drive.expect_that("it is the one that no guard stops", first_enemy<Act>(drive).move == move);
  drive.expect("health lost", health_lost(drive)).near(26 * spec_of(move).damage, 0.01);
  drive.expect_that("blows were blocked only if they came from ahead",
                    (blows_taken(drive, Contact::blocked) > 0) == (move == Move::foe_heavy));
}

Script roll_through_blow(Drive& drive) {
  co_await await_threat(drive, 1);
  drive.tap("dodge");
  co_await drive.seconds(0.6);
  drive.expect("dodged", blows_taken(drive, Contact::dodged)).equals(1);
  drive.expect("health lost", health_lost(drive)).equals(0);
}

Script break_enemy_posture(Drive& drive) {
  for (int blow = 0; blow < 16 && own<Arms>(drive).punish_steps == 0; ++blow) {
    const int hits = own<Arms>(drive).hits_landed;
    drive.tap("attack");
    co_await drive.until("the blow lands", [&] { return own<Arms>(drive).hits_landed > hits; }, 1);
    co_await drive.until("it can be chained",
                         [&] { return own<Act>(drive).phase >= spec_of(own<Act>(drive).move).chain; });
  }
  drive.expect("blows to break it", own<Arms>(drive).hits_landed).is(between(9, 14));
  drive.expect_that("it staggers", first_enemy<Act>(drive).move == Move::stagger);
  co_await drive.seconds(1);
  drive.expect("steps left to punish it", own<Arms>(drive).punish_steps).equals(0);
}

Script take_blow_and_heal(Drive& drive) {
  co_await await_contact(drive, Contact::damaging);
  const double hurt = drive.now();
  drive.tap("attack");
  co_await at_time(drive, hurt + 4.9);
  drive.expect("health lost, before the healing", health_lost(drive)).equals(26);
  co_await at_time(drive, hurt + 6);
  drive.expect("health lost, after it", health_lost(drive)).equals(0);
}

Script fall_in_battle(Drive& drive) {
  co_await await_threat(drive, 2);
  drive.tap("heavy");
  co_await drive.until("he falls", [&] { return !own<Fighter>(drive).alive(); }, 1);
  drive.tap("attack");
  co_await drive.seconds(1.5);
  drive.expect_that("he lies still", own<Act>(drive).move == Move::death && !own<Body>(drive).solid);
  drive.expect_that("his killer is given back", !first_enemy<Fighter>(drive).duelling);
  drive.expect("damage by the blow that he had begun", enemy_health_lost(drive.world())).equals(0);
}

}  // namespace

void add_defence_scenarios(Book& book) {
  const Vec2 ahead{0, -1.45f};
  book.add("rpg_defense_contact", "He blocks one enemy's blow and rolls from another's, unhurt.", stage_second_attacker,
           guard_then_roll);
  book.add("rpg_projectile_block", "His guard stops an arrow.", Bout{.enemies = {{0, -6}}, .kind = Kind::archer},
           block_arrows);
  book.add("rpg_perfect_guard", "A guard raised just in time staggers the attacker, and opens it to a harder blow.",
           Bout{.enemies = {ahead}, .posture = 50}, parry_and_punish);
  book.add("rpg_guard_break", "A block that fills his posture breaks his guard for a second.",
           Bout{.enemies = {ahead}, .posture = 95}, have_guard_broken);
  book.add("rpg_guard_break_spent", "So does a block with no stamina left.", Bout{.enemies = {ahead}, .stamina = 2},
           have_guard_broken);
  book.add("rpg_guard_arc", "The guard doesn't cover his back.", Bout{.enemies = {-ahead}},
           [](Drive& drive) { return guard_in_vain(drive, Move::foe_slash); });
  book.add("rpg_unblockable_heavy", "Now and then a swordsman's heavy blow goes through the guard.",
           Bout{.enemies = {ahead}, .stamina = 600},
           [](Drive& drive) { return guard_in_vain(drive, Move::foe_heavy); });
  book.add("rpg_dodge_contact", "A blade passes through the start of a roll.", Bout{.enemies = {ahead}},
           roll_through_blow);
  book.add("rpg_posture_break", "Blow upon blow breaks an enemy's posture, which opens it for a second.",
           Bout{.enemies = {ahead}, .passive = true, .stamina = 600}, break_enemy_posture);
  book.add("rpg_slow_healing", "Five seconds after his last hurt, he begins to heal.",
           Bout{.enemies = {ahead}, .enemy_health = 10}, take_blow_and_heal);
  book.add("rpg_commander_death", "His death ends his swing and the ring.", Bout{.enemies = {ahead}, .health = 20},
           fall_in_battle);
}

}  // namespace commander
