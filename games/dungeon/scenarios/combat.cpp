#include "rules/boss/boss.hpp"
#include "rules/weapons/weapons.hpp"
#include "staging.hpp"

namespace dungeon {
namespace {

Probe enemy_x() { return field_probe<Transform, With<Enemy>>("enemy.x", "position.x"); }
Probe enemy_health() { return field_probe<Health, With<Enemy>>("enemy.health", "points"); }

void face_a_dummy(World& world, Vec2 dummy, float gap) {
  begin_at(world, dummy - Vec2(gap, 0));
  place_dummy(world, dummy);
}

Script hold_fire(Drive& drive) {
  drive.hold("attack_right");
  co_await steps(drive, 120);
  drive.release("attack_right");
  co_await drive.seconds(1);
  drive.expect(drive.trace("enemy.health").change()).equals(-12);
  drive.expect(drive.trace("enemy.x").change(), "shots_push").equals(0);
}

Script stab(Drive& drive) {
  drive.tap("swap");
  co_await drive.ticks(2);
  drive.tap("attack_right");
  co_await drive.seconds(1);
  drive.expect(drive.trace("enemy.health").change()).equals(-2);
}

Script throw_across_the_room(Drive& drive) {
  co_await stab(drive);
  drive.expect(drive.trace("enemy.x").change()).near(198, 1);
  drive.expect(drive.trace("enemy.x")).no_pumping(0, 0.01);
}

Script throw_at_the_wall(Drive& drive) {
  co_await stab(drive);
  drive.expect(drive.trace("enemy.x"), "enemy_left_room").peak(near(room_inside.max.x - 16, 0.01));
}

void stand_in_a_crowd(World& world, const Knobs& knobs) {
  begin_at(world, middle());
  for (int count = 0; count < knobs["enemies"]; ++count) {
    place_enemy(world, EnemyKind::fast, middle() + 80.f * from_angle(tau * count / knobs["enemies"]));
  }
}

Script take_the_blows(Drive& drive) {
  co_await steps(drive, 180);
  drive.expect(drive.trace("hero.invulnerable"), "wounded_too_often")
      .at_most_times(3, between(55, 60))
      .eventually(between(55, 60));
  drive.expect(drive.trace("hero.health").change()).equals(-3);
}

Script mash_swap(Drive& drive) {
  for (int burst = 0; burst < 5; ++burst) {
    for (int tap = 0; tap < 3; ++tap) drive.tap("swap");
    co_await drive.seconds(0.3);
  }
  drive.expect_edges_handled();
  drive.expect(drive.value("hero.weapon")).equals(static_cast<int>(Weapon::knife));
}

Script watch_the_boss(Drive& drive) {
  co_await walk_through(drive, nearest_door(drive));
  drive.let_bot_play();
  const auto is = [&](BossAct act) { return drive.value("boss.act").value == static_cast<int>(act); };
  for (int attack = 0; attack < 3; ++attack) {
    co_await drive.until("the boss winds up", [&] { return is(BossAct::winding_up); });
    const double warned = drive.now();
    co_await drive.until("the boss attacks", [&] { return is(BossAct::attacking); });
    drive.expect("the warning, in seconds", drive.now() - warned, "short_telegraph").at_least(0.65);
  }
}

}  // namespace

std::vector<Scenario> combat_scenarios() {
  return {
      {.id = "pistol_cadence",
       .claim = "A held pistol lands six shots a second, and pushes nobody.",
       .knobs = {{"range", 200, 60, 400}},
       .scene = [](World& world, const Knobs& knobs) { face_a_dummy(world, middle() + Vec2(150, 0), knobs["range"]); },
       .probes = {enemy_x(), enemy_health()},
       .drive = hold_fire},
      {.id = "knife_throws",
       .claim = "The knife cuts once, and throws an enemy 198 pixels.",
       .scene = [](World& world, const Knobs&) { face_a_dummy(world, middle() - Vec2(100, 0), 50); },
       .probes = {enemy_x(), enemy_health()},
       .drive = throw_across_the_room},
      {.id = "knockback_meets_wall",
       .claim = "A thrown enemy stops at the wall.",
       .knobs = {{"from_wall", 60, 20, 200}},
       .scene =
           [](World& world, const Knobs& knobs) {
             face_a_dummy(world, {room_inside.max.x - knobs["from_wall"], middle().y + 120}, 50);
           },
       .probes = {enemy_x(), enemy_health()},
       .drive = throw_at_the_wall},
      {.id = "mercy_in_a_crowd",
       .claim = "However many enemies close in, the hero is wounded once a second.",
       .knobs = {{"enemies", 4, 1, 12}},
       .scene = stand_in_a_crowd,
       .probes = {field_probe<Hero>("hero.invulnerable", "invulnerable")},
       .drive = take_the_blows},
      {.id = "every_swap_counts",
       .claim = "Every press of swap changes the weapon, even three in one frame.",
       .scene = [](World& world, const Knobs&) { begin_at(world, middle()); },
       .probes = {field_probe<Arms>("hero.weapon", "weapon")},
       .fps = 20,
       .drive = mash_swap},
      {.id = "boss_telegraphs",
       .claim = "The boss winds up for at least 0.65 s before each attack.",
       .scene = [](World& world, const Knobs&) { begin_outside(world, RoomKind::boss); },
       .probes = {field_probe<Boss>("boss.act", "act")},
       .drive = watch_the_boss},
  };
}

}  // namespace dungeon
