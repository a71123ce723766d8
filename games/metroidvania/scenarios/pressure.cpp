#include "lab.hpp"

namespace metroidvania {
namespace {

/// So that it stays in reach.
void cornered_dummy(const Room& room) {
  room.dummy(22);
  room.block(31, 50, 0, 300);
}

Script slash(Play play) {
  co_await play.press("melee");
  co_await play.until(Deed::hit);
}

Script launch_foe(Play play) {
  play.steer(up);
  co_await slash(play);
  play.steer(neutral);
}

Script throw_right(Play play) {
  co_await connect(play);
  play.steer(right);
  co_await play.press("melee");
  play.steer(neutral);
}

Staging flying_pair(float left_speed, float right_speed) {
  return [=](const Room& room) {
    launch(room.world, room.enemy("foe", EnemyKind::dummy, 100, 100), {left_speed, 0}, 1);
    launch(room.world, room.enemy("other", EnemyKind::dummy, 200, 100), {-right_speed, 0}, 1);
  };
}

/// Which way each leaves tells them apart: the owner rebounds, and the other takes the blow.
Playing owner_is(const char* owner, const char* struck) {
  return [=](Play play) -> Script {
    co_await play.until(Deed::enemy_impact);
    play.check("the owner takes no stun", play.get<Pressure>(owner).hits == 0 && play.get<Pressure>(struck).hits == 1);
    co_await play.seconds(1);
    play.check(Deed::enemy_impact, 1);
  };
}

void add_collisions(Book& book) {
  book.add(
      "wall_impact", "A thrown enemy is hurt by a wall at the speed that it had before the wall stopped it, once.",
      [](const Room& room) {
        room.dummy(60);
        room.block(140, 160, 0, 100);
      },
      [](Play play) -> Script {
        co_await throw_right(play);
        co_await play.until(Deed::wall_impact);
        play.check("damage", play.damage("foe"), exactly(4 + 20));
        co_await play.seconds(1);
        play.check(Deed::wall_impact, 1);
      });

  book.add(
      "slow_wall_contact", "An enemy that meets a wall after its throw has slowed isn't hurt by it.",
      [](const Room& room) {
        room.enemy("foe", EnemyKind::drone, 60, 70);
        room.block(260, 280, 0, 200);
      },
      [](Play play) -> Script {
        co_await throw_right(play);
        co_await play.until("it meets the wall", [&] { return play.get<CommandedMotion>("foe").result.wall == 1; });
        play.check("it is in flight", play.pressure().flying);
        co_await play.seconds(0.5f);
        play.check(Deed::wall_impact, 0);
      });

  book.add(
      "one_wall_impact_an_episode",
      "A second throw into the wall, before the enemy has recovered, earns no second impact.",
      [](const Room& room) {
        room.dummy(60);
        room.block(120, 140, 0, 100);
      },
      [](Play play) -> Script {
        co_await throw_right(play);
        co_await play.until(Deed::wall_impact);
        co_await play.until_idle();
        co_await throw_right(play);
        co_await play.seconds(0.5f);
        play.check(Deed::thrown, 2);
        play.check(Deed::launched, 1);
        play.check(Deed::wall_impact, 1);
      });

  book.add(
      "enemy_impact", "A thrown enemy that meets another hurts both, once, and knocks the other up.",
      [](const Room& room) {
        room.dummy(60);
        room.enemy("other", EnemyKind::dummy, 170);
      },
      [](Play play) -> Script {
        co_await throw_right(play);
        co_await play.until(Deed::enemy_impact);
        play.check("the thrown one's damage", play.damage("foe"), exactly(4 + 16));
        play.check("the other's damage", play.damage("other"), exactly(16));
        co_await play.drive.ticks(1);
        play.check("both flash", play.flashes("foe") && play.flashes("other"));
        play.check("the other flies", play.get<Pressure>("other").flying);
        co_await play.seconds(1);
        play.check(Deed::enemy_impact, 1);
      });

  book.add("faster_body_owns_the_impact", "Of two enemies in flight, the faster owns their impact.",
           flying_pair(350, 500), owner_is("other", "foe"));
  book.add("equal_speeds_go_by_id", "At equal speeds, the enemy with the lower id owns it.", flying_pair(400, 400),
           [](Play play) -> Script {
             const bool foe_first = play.named("foe") < play.named("other");
             const Playing judge = owner_is(foe_first ? "foe" : "other", foe_first ? "other" : "foe");
             co_await judge(play);
           });
}

}  // namespace

void add_pressure(Book& book) {
  add_collisions(book);
  book.add(
      "hitstun_diminishes", "Each hit of an episode stuns for less than the last, down to a floor.",
      [](const Room& room) {
        cornered_dummy(room);
        room.tune<CombatTuning>().shot.force.stun = 1.2f;
        room.tune<CombatTuning>().pressure.least_stun = 0.4f;
      },
      [](Play play) -> Script {
        for (const int wanted : {72, 58, 46, 37, 29, 24, 24, 24}) {
          co_await play.until_idle();
          co_await play.press("ranged");
          co_await play.until(Deed::hit);
          play.check("steps of stun", play.pressure().stun, exactly(wanted));
        }
      });

  book.add("one_launch_an_episode", "A second launcher on an enemy in flight wounds it, and doesn't launch it again.",
           cornered_dummy, [](Play play) -> Script {
             co_await launch_foe(play);
             co_await play.until("it comes down", [&] { return play.get<Enemy>("foe").velocity.y > 0; });
             const double began = play.drive.now();
             co_await launch_foe(play);
             play.check("rising speed", -play.get<Enemy>("foe").velocity.y, at_most(240));
             co_await play.until(Deed::recovered);
             play.check(Deed::launched, 1);
             play.drive.expect(play.trace("foe_height", began).peak()).at_most(95);
           });

  book.add("recovery_armour",
           "An enemy that recovers from a launch has armour: blows wound it, but don't stun or move it.",
           cornered_dummy, [](Play play) -> Script {
             co_await launch_foe(play);
             co_await play.until(Deed::recovered);
             const float damage = play.damage("foe");
             co_await launch_foe(play);
             play.check(Deed::shrugged, 1);
             play.check("it is wounded, and not reeling", play.damage("foe") > damage && !play.pressure().reeling());
             co_await play.until("the armour is gone", [&] { return play.pressure().armour == 0; });
             co_await launch_foe(play);
             play.check(Deed::launched, 2);
           });

  book.add(
      "armour_after_many_hits", "An episode ends in armour only once it has had enough hits.",
      [](const Room& room) {
        cornered_dummy(room);
        room.tune<CombatTuning>().pressure.armour_hits = 3;
      },
      [](Play play) -> Script {
        for (const int hits : {2, 3}) {
          for (int hit = 0; hit < hits; ++hit) {
            co_await play.press("melee");
            co_await play.until(Deed::hit);
          }
          co_await play.until(Deed::recovered);
          play.check("armour", play.pressure().armour > 0, exactly(hits == 3));
          co_await play.seconds(0.3f);
        }
      });

  book.add(
      "shots_stop_no_attack", "Shots alone never keep a walker from landing its blow.",
      [](const Room& room) {
        room.fighter(EnemyKind::walker, 22);
        room.block(33, 50, 0, 300);
      },
      [](Play play) -> Script {
        for (int shot = 0; shot < 4; ++shot) {
          co_await play.press("ranged");
          co_await play.until_idle();
        }
        play.check("damage", play.damage(), exactly(15));
      });

  book.add(
      "walker_decides_late", "A Riot Walker that recovers stands in its armour for two steps before it chooses.",
      [](const Room& room) {
        room.fighter(EnemyKind::walker, 22);
        room.block(33, 50, 0, 300);
      },
      [](Play play) -> Script {
        co_await launch_foe(play);
        co_await play.until(Deed::recovered);
        for (int step = 0; step < 2; ++step) {
          play.check("it waits in armour", play.pressure().armour > 0 && !play.get<Enemy>("foe").lane.busy());
          co_await play.steps(1);
        }
        play.check("it attacks", play.get<Enemy>("foe").lane.busy());
      });

  book.add(
      "posture_breaks", "Blows fill a heavy enemy's posture until it breaks. It then takes more damage, and mends.",
      [](const Room& room) { room.enemy("foe", EnemyKind::loader, 30); },
      [](Play play) -> Script {
        while (play.count(Deed::posture_broken) == 0) {
          co_await slash(play);
          co_await play.until_idle();
        }
        play.check(Deed::hit, 7);
        play.check("it can be moved", heft_of(play.world(), play.named("foe")) == Heft::staggered);
        co_await play.steps(15);
        const float before = play.damage("foe");
        co_await slash(play);
        play.check("a slash's damage", play.damage("foe") - before, exactly(15));
        co_await play.seconds(2.5f);
        play.check("strain", play.get<Posture>("foe").strain, exactly(0));
        play.check("it is heavy again", heft_of(play.world(), play.named("foe")) == Heft::heavy);
      });

  book.add(
      "posture_recovers", "Posture that is left alone for two seconds begins to come back.",
      [](const Room& room) { room.enemy("foe", EnemyKind::loader, 30); },
      [](Play play) -> Script {
        co_await slash(play);
        co_await play.seconds(1.9f);
        play.check("strain", play.get<Posture>("foe").strain, exactly(8));
        co_await play.seconds(0.7f);
        play.check("strain", play.get<Posture>("foe").strain, exactly(0));
      });

  book.add(
      "weight_classes",
      "One launcher lifts a light enemy high, a medium one less, and a heavy or fixed one not at all.",
      [](const Room& room) {
        room.dummy(20);
        room.enemy("medium", EnemyKind::walker, 20);
        room.enemy("heavy", EnemyKind::loader, 30);
        room.enemy("fixed", EnemyKind::turret, 20);
        room.tune<CombatTuning>().pressure.impact_speed = 9999;
      },
      [](Play play) -> Script {
        co_await launch_foe(play);
        co_await play.steps(16);
        play.check("light", play.height("foe"), between(80, 100));
        play.check("medium", play.height("medium"), between(45, 65));
        play.check("heavy and fixed", play.height("heavy") + play.height("fixed"), at_most(1));
        play.check("all are wounded", play.damage("heavy") > 0 && play.damage("fixed") > 0);
      });
}

}  // namespace metroidvania
