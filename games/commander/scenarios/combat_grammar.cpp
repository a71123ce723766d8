// Each weapon's moves, and the abilities.

#include <algorithm>

#include "combat_parts.hpp"
#include "rules/army/army.hpp"
#include "rules/sight/lens.hpp"

namespace commander {
namespace {

/// Presses the button at that time, and expects that move, and its hit in the window that the clock gives it.
Script land_move(Drive& drive, double time, const char* button, Move move) {
  const MoveSpec& spec = spec_of(move);
  const int hits = own<Arms>(drive).hits_landed;
  drive.expect(fmt::format("when he is free for {}", spec.name), drive.now(), "outside_window").at_most(time + 1e-3);
  co_await tap_at_time(drive, time, button);
  co_await drive.ticks(1);
  drive.expect_that(fmt::format("he begins {}", spec.name), own<Act>(drive).move == move);
  co_await drive.until("it hits", [&] { return own<Arms>(drive).hits_landed > hits; }, 1);
  drive.expect(fmt::format("when {} hits", spec.name), drive.now() - step_seconds, "outside_window")
      .is(between(time + spec.seconds * spec.live_from - 1e-3, time + spec.seconds * spec.live_to + step_seconds));
  co_await drive.until("it can be chained", [&] { return own<Act>(drive).phase >= spec.chain; }, 2);
  drive.expect(fmt::format("hits by {}", spec.name), own<Arms>(drive).hits_landed - hits).is(between(1, spec.targets));
}

Script play_blade_grammar(Drive& drive, bool spear) {
  using enum Move;
  const Move first = spear ? spear_thrust : slash_left, second = spear ? spear_sweep : slash_right;
  drive.hold("sprint");
  drive.steer("move", {0, 1});
  co_await drive.seconds(0.1);
  drive.release("sprint");
  drive.steer("move", {});
  const Vec2 start = own<Body>(drive).at;
  co_await land_move(drive, 0.1, "attack", spear ? spear_dash : sword_dash);
  drive.expect("metres carried", distance(start, own<Body>(drive).at)).at_least(0.45);
  co_await land_move(drive, 0.75, "heavy", spear ? spear_launcher : sword_launcher);
  co_await tap_at_time(drive, 1.35, "jump");
  co_await at_time(drive, 1.45);
  drive.expect("how high its victim is", first_enemy<Body>(drive).lift).at_least(0.3);
  co_await land_move(drive, 1.45, "attack", spear ? spear_air : sword_air);
  co_await land_move(drive, 1.8, "heavy", spear ? spear_dive : sword_dive);
  drive.expect_that("the dive brings him down", !own<Motor>(drive).airborne);
  co_await land_move(drive, 2.6, "attack", first);
  co_await land_move(drive, 3.2, "attack", second);
  co_await land_move(drive, 3.9, "heavy", spear ? spear_spin : sword_spin);
  co_await land_move(drive, 4.8, "heavy", spear ? spear_heavy : overhead);
  const Move chain[] = {first, second, spear ? spear_thrust : thrust, spear ? spear_finisher : finisher};
  const float strengths[] = {1, 1.1f, 1.2f, 1.5f};
  const double links_at[] = {5.6, 6.2, 6.9, 7.4};
  for (int link = 0; link < 4; ++link) {
    co_await land_move(drive, links_at[link], "attack", chain[link]);
    drive.expect("a link's damage", own<Arms>(drive).swing.damage)
        .near(66 * strengths[link] * spec_of(chain[link]).damage, 0.01);
  }
  drive.expect("seconds for all of it", drive.now(), "outside_window").at_most(spear ? 10.8 : 11.8);
}

Bout grammar_bout(Weapon weapon, float depth) {
  return {.enemies = {{0, -depth}, {-1.7f, -depth}, {1.7f, -depth}, {-3, -depth}, {3, -depth}},
          .passive = true,
          .weapon = weapon,
          .stamina = 600};
}

/// Keeps the reticle on the nearest enemy until then.
Script aim_until(Drive& drive, double seconds) {
  while (drive.now() < seconds - 1e-3) {
    const World& world = drive.world();
    const Lens lens = lens_of(world);
    const Vec3 view = lens.current.rotation() * Vec3(0, 0, -1);
    Vec3 way = view;
    float nearest = 100;
    for (const Entity enemy : enemies_in(world)) {
      const float apart = distance(world.get<Body>(enemy).at, own<Body>(drive).at);
      if (!world.get<Fighter>(enemy).alive() || apart >= nearest) continue;
      nearest = apart;
      way = direction(chest_of(world, enemy) - lens.eye);
    }
    swipe_view(drive, Vec2(angle_delta(yaw_of(flat(view)), yaw_of(flat(way))), asin(way.y) - asin(view.y)) * 0.6f);
    co_await drive.ticks(1);
  }
}

Script draw_and_loose(Drive& drive, const char* button, double drawn, double whole) {
  const double began = drive.now();
  drive.hold(button);
  co_await aim_until(drive, began + drawn);
  drive.release(button);
  co_await aim_until(drive, began + whole);
}

void stage_chargers(World& world) {
  Bout{.weapon = Weapon::bow}(world);
  for (int index = 0; index < 9; ++index) {
    const Vec2 at{1.1f * (index * 4 % 9 - 4), -11 - 3.5f * index / 8};
    spawn_squad(world, {.team = Team::theirs, .at = at, .yaw = pi, .count = 1, .order = {Order::Kind::advance}});
  }
  for (const Entity enemy : enemies_in(world)) {
    world.get<Fighter>(enemy).health = world.get<Fighter>(enemy).most_health = 70;
  }
}

Script shoot_chargers(Drive& drive) {
  for (int shot = 0; shot < 10; ++shot) co_await draw_and_loose(drive, "attack", 0.7, 1.45);
  const auto stands = [&](Entity enemy) { return drive.world().get<Fighter>(enemy).alive(); };
  drive.expect("chargers left", std::ranges::count_if(enemies_in(drive.world()), stands)).equals(0);
  drive.expect("arrows that hit", own<Arms>(drive).hits_landed).equals(9);
}

Script play_bow_grammar(Drive& drive) {
  co_await tap_at_time(drive, 0.1, "stance");
  co_await tap_at_time(drive, 0.2, "stance");
  co_await aim_until(drive, 1.2);
  drive.expect_that("two presses bring the bow", own<Fighter>(drive).weapon == Weapon::bow);
  float before = 0;
  const auto damage_since = [&] {
    const float lost = enemy_health_lost(drive.world());
    return lost - std::exchange(before, lost);
  };
  co_await draw_and_loose(drive, "attack", 0.05, 0.8);
  drive.expect("a snatched shot", damage_since()).is(between(30, 55));
  co_await draw_and_loose(drive, "attack", 0.7, 1.3);
  drive.expect("a drawn shot", damage_since()).near(66 * 1.3, 0.01);
  co_await draw_and_loose(drive, "heavy", 0.9, 1.3);
  drive.expect("a power shot", damage_since()).near(66 * 2.4, 0.01);
  drive.expect_that("it staggers", first_enemy<Act>(drive).move == Move::stagger);
  drive.steer("move", {0, -1});
  co_await draw_and_loose(drive, "heavy", 0.05, 0.05);
  drive.steer("move", {});
  co_await aim_until(drive, drive.now() + 0.9);
  drive.expect("an evasive shot", damage_since()).near(66 * 1.3, 0.01);
  drive.expect("metres that it takes him back", own<Body>(drive).at.y).at_least(1.5);
  drive.tap("stance");
  co_await await_rest(drive);
  drive.expect_that("a third brings the sword", own<Fighter>(drive).weapon == Weapon::sword);
}

Script draw_again_at_once(Drive& drive) {
  co_await draw_and_loose(drive, "attack", 0.7, 0.72);
  co_await draw_and_loose(drive, "attack", 1.2, 2);
  drive.expect("arrows that hit", own<Arms>(drive).hits_landed).equals(2);
}

/// From when it was first pressed.
Script await_cooldown(Drive& drive, const char* button, double began, double seconds) {
  co_await tap_at_time(drive, began + seconds - 0.1, button);
  co_await tap_at_time(drive, began + seconds + 0.05, button);
  co_await drive.ticks(1);
  drive.expect("refused while it cools", outcomes_in(drive).refused).equals(1);
  drive.expect("accepted once it has", outcomes_in(drive).accepted).equals(2);
}

Script bash_enemy(Drive& drive) {
  co_await tap_at_time(drive, 0.1, "bash");
  co_await drive.until("it staggers", [&] { return first_enemy<Act>(drive).move == Move::stagger; }, 0.4);
  const double struck = drive.now();
  drive.expect("stamina", own<Stamina>(drive).left).equals(80);
  co_await drive.until("it recovers", [&] { return first_enemy<Act>(drive).move != Move::stagger; }, 1);
  drive.expect("seconds staggered", drive.now() - struck).near(0.5, 0.04);
  drive.expect("hits, with one enemy too far off and one behind", own<Arms>(drive).hits_landed).equals(1);
  co_await await_cooldown(drive, "bash", 0.1, 3);
}

Script rush_enemy(Drive& drive) {
  co_await tap_at_time(drive, 0.1, "rush");
  co_await await_rest(drive);
  drive.expect("metres to the enemy", -own<Body>(drive).at.y).is(between(4.5, 5.2));
  drive.expect("damage", enemy_health_lost(drive.world())).equals(18);
  const Vec2 start = own<Body>(drive).at;
  swipe_view(drive, {pi, 0});
  co_await await_cooldown(drive, "rush", 0.1, 4.5);
  co_await await_rest(drive);
  drive.expect("metres in the open", distance(start, own<Body>(drive).at)).near(8, 0.01);
}

Script take_second_wind(Drive& drive) {
  drive.tap("second_wind");
  co_await drive.ticks(1);
  drive.expect("stamina", own<Stamina>(drive).left).near(10 + 35, 0.2);
  drive.expect("posture", own<Fighter>(drive).posture).near(90 - 55, 0.2);
  co_await await_cooldown(drive, "second_wind", 0, 8);
}

}  // namespace

void add_grammar_scenarios(Book& book) {
  book.add("rpg_commander_sword_grammar", "Each of the sword's moves has its input, and hits.",
           grammar_bout(Weapon::sword, 3.8f), [](Drive& drive) { return play_blade_grammar(drive, false); });
  book.add("rpg_commander_spear_grammar", "Each of the spear's moves has its input, and hits.",
           grammar_bout(Weapon::spear, 4.8f), [](Drive& drive) { return play_blade_grammar(drive, true); });
  book.add("rpg_commander_bow_grammar", "The stance key brings the bow, whose four shots land where the reticle is.",
           Bout{.enemies = {{0, -8}}, .passive = true, .stamina = 600}, play_bow_grammar);
  book.add("rpg_bow_held_draw", "A draw that is held from the moment of loosing begins as soon as it can.",
           Bout{.enemies = {{0, -8}}, .passive = true, .weapon = Weapon::bow}, draw_again_at_once);
  book.add("rpg_bow_volley", "Aiming by the reticle, he shoots down nine who charge him.", stage_chargers,
           shoot_chargers);
  book.add("rpg_ability_bash", "A bash staggers whoever is within 2.5 m ahead for 0.5 s, once in 3 s.",
           Bout{.enemies = {{0, -2.4f}, {1.5f, -4}, {0, 1.5f}}, .passive = true}, bash_enemy);
  book.add("rpg_ability_rush", "A rush goes 8 m, or stops at an enemy and hurts it, once in 4.5 s.",
           Bout{.enemies = {{0, -6}}, .passive = true}, rush_enemy);
  book.add("rpg_ability_second_wind", "A second wind brings back 35 stamina and 55 posture, once in 8 s.",
           Bout{.stamina = 10, .posture = 90}, take_second_wind);
}

}  // namespace commander
