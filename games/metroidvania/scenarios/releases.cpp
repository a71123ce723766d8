// Each way that an attachment is broken off. Where two can fall in one step, the scenario makes them, to show the
// order.

#include "lab.hpp"
#include "rules/gyms/gyms.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

Script check_frees_enemy(Play play, Release reason) {
  play.check(reason);
  play.check("the enemy is its own", play.get<Enemy>("foe").grasp == Grasp::none);
  co_await play.steps(20);
  play.check(Deed::released, 1);
}

void dummy_and_coil(const Room& room) {
  room.dummy(120);
  room.enemy("coil", EnemyKind::coil, 40);
}

/// Connected to a drone beside it, the hero falls out of the section.
void over_a_pit(const Room& room) {
  room.terrain({}, false);
  room.hero_at(0, -250);
  room.enemy("foe", EnemyKind::drone, 120, -250);
}

}  // namespace

void add_releases(Book& book) {
  book.add("release_by_damage", "A wound ends the attachment.", dummy_and_coil, [](Play play) -> Script {
    co_await connect(play);
    play.steer(right);
    co_await play.until(Deed::released);
    play.steer(neutral);
    co_await check_frees_enemy(play, Release::damage);
  });

  book.add(
      "damage_before_death", "A fatal wound ends it as damage.",
      [](const Room& room) {
        dummy_and_coil(room);
        room.hero<Combatant>().health = 1;
      },
      [](Play play) -> Script {
        co_await connect(play);
        play.steer(right);
        co_await play.until(Deed::released);
        play.check(Move::dead);
        co_await check_frees_enemy(play, Release::damage);
      });

  book.add(
      "release_by_death", "A fall out of the section ends it as a death.",
      [](const Room& room) {
        over_a_pit(room);
        room.tune<GrappleTuning>().reach = 250;
      },
      [](Play play) -> Script {
        co_await connect(play);
        co_await play.until(Deed::released);
        co_await check_frees_enemy(play, Release::death);
      });

  book.add(
      "transition_before_target_gone", "A door ends it as a transition, though the target goes in the same step.",
      [](const Room& room) {
        room.dummy(120);
        room.world.spawn(InSection{}, Transform::at(spot(40, 0)), Door{Gym::combat});
      },
      [](Play play) -> Script {
        co_await connect(play);
        play.steer(right);
        co_await play.until(Deed::released);
        play.check(Release::transition);
        play.check("the target is gone", !play.named("foe"));
      });

  book.add(
      "death_before_transition", "Of a death and a doorway in one step, the death ends it.",
      [](const Room& room) {
        over_a_pit(room);
        room.tune<GrappleTuning>().reach = 250;
        // As high as the hero's hand is when her feet leave the section.
        room.world.spawn(InSection{}, Transform::at(spot(0, -320 - 44 + 28 - Door::size.y)), Door{Gym::combat});
      },
      [](Play play) -> Script {
        co_await connect(play);
        co_await play.until(Deed::released);
        play.check(Release::death);
        play.check(Deed::arrived, 0);
      });

  book.add(
      "target_gone_before_range", "An anchor that is both switched off and out of range ends it as gone.",
      [](const Room& room) {
        const Entity anchor = room.anchor("anchor", 150, 28, {.blink_steps = 3});
        room.world.add(anchor, Shuttle{.from = spot(150, 28), .to = spot(900, 28), .speed = 30000, .waiting = 3});
      },
      [](Play play) -> Script {
        co_await play.press("grapple");
        co_await play.steps(1);
        play.check("the anchor's x", play.x("anchor"), at_least(600));
        play.check(Release::target_gone);
      });

  for (const bool short_leash : {true, false}) {
    book.add(
        short_leash ? "range_before_collision" : "collision_before_let_go",
        "In one step, a lost leash comes before a wall, and a wall before a press.",
        [short_leash](const Room& room) {
          const Entity foe = room.enemy("foe", EnemyKind::dummy, 20);
          room.platform(span(20, 32, 200, 240), {0, -195}, 6000);
          room.world.get<Shuttle>(room.world.named("platform")).waiting = 30;
          if (short_leash) room.tune<GrappleTuning>().low_origin_height = 200;
          room.world.get<GrappleTarget>(foe).range = 60;
        },
        [short_leash](Play play) -> Script {
          co_await catch_foe(play);
          co_await play.until("the block is down", [&] { return play.height("platform") < 30; });
          play.check("it holds until then", play.tether().attached());
          play.steer(down);
          co_await play.press("guard");
          play.check(short_leash ? Release::range : Release::collision);
        });
  }

  book.add(
      "armour_ends_the_hook", "An enemy that recovers into armour while the hook flies is lost.",
      [](const Room& room) {
        room.world.get<Pressure>(room.enemy("foe", EnemyKind::dummy, 100)) = {.in_episode = true, .hits = 4, .stun = 5};
      },
      [](Play play) -> Script {
        co_await play.press("grapple");
        co_await play.until(Deed::released);
        play.check(Release::target_gone);
        play.check(Deed::connected, 0);
      });

  book.add(
      "release_by_load", "A load ends a reel, and leaves none of its speed.",
      [](const Room& room) { room.anchor("anchor", 150, 60); },
      [](Play play) -> Script {
        co_await play.press("grapple");
        co_await play.steps(3);
        play.drive.send(LoadRun{play.world().resource<Run>()});
        co_await play.steps(10);
        play.check(Release::transition);
        play.check("x", play.x(), near(0, 0.01));
      });

  book.add(
      "target_gone_before_let_go", "An enemy's death ends it, ahead of a press in the same step. The next latch works.",
      [](const Room& room) {
        room.dummy(100);
        room.enemy("other", EnemyKind::dummy, -100);
        room.world.get<Combatant>(room.world.named("foe")).health = 1;
      },
      [](Play play) -> Script {
        co_await catch_foe(play);
        co_await play.press("melee");
        co_await play.until(Deed::defeated);
        co_await play.press("guard");
        play.check(Release::target_gone);
        co_await play.until_idle();
        co_await play.aim(left);
        co_await connect(play);
        play.check("it has the other", play.tether().target == play.named("other"));
      });

  book.add(
      "release_by_disabled_anchor",
      "An anchor that blinks off ends the reel that it is carrying, and admits no new one.",
      [](const Room& room) { room.anchor("anchor", 150, 60, {.blink_steps = 8}); },
      [](Play play) -> Script {
        co_await play.press("grapple");
        co_await play.until(Deed::released);
        play.check(Release::target_gone);
        play.check("speed", length(play.motor().velocity), near(420, 0.1));
        co_await play.press("grapple");
        play.check(Deed::hook_missed, 1);
      });

  book.add(
      "armour_admits_no_latch", "An enemy in recovery armour can't be latched.",
      [](const Room& room) { room.world.get<Pressure>(room.enemy("foe", EnemyKind::dummy, 100)).armour = 20; },
      [](Play play) -> Script {
        co_await play.press("grapple");
        play.check(Deed::hook_missed, 1);
        co_await play.steps(20);
        co_await connect(play);
      });

  for (const float range : {1000.f, 110.f}) {
    book.add(
        range > 160 ? "release_by_reach" : "release_by_target_range",
        "The leash is the shorter of the hero's reach and the target's range. It ends the tether ahead of a press.",
        [range](const Room& room) {
          room.world.get<GrappleTarget>(room.enemy("foe", EnemyKind::dummy, 100)).range = range;
        },
        [range](Play play) -> Script {
          co_await connect(play);
          play.steer(left);
          const float leash = std::min(range, 160.f);
          co_await play.until("the leash is passed", [&] { return 100 - play.x() > leash; });
          play.check("it holds until then", play.tether().attached());
          co_await play.press("guard");
          co_await check_frees_enemy(play, Release::range);
        });
  }

  book.add(
      "release_by_collision", "Carrying a caught enemy into a wall drops it, outside the wall.",
      [](const Room& room) {
        room.dummy(60);
        room.block(100, 102, 0, 100);
      },
      [](Play play) -> Script {
        co_await catch_foe(play);
        play.steer(right);
        co_await play.until(Deed::released);
        co_await check_frees_enemy(play, Release::collision);
        play.check("its x", play.x("foe"), at_most(92));
      });

  book.add(
      "catch_never_crosses_a_thin_wall", "Turning round with a wall behind doesn't swing the enemy through it.",
      [](const Room& room) {
        room.dummy(60);
        room.block(-9, -7, 0, 100);
      },
      [](Play play) -> Script {
        co_await catch_foe(play);
        play.steer(left);
        co_await play.until(Deed::released);
        co_await check_frees_enemy(play, Release::collision);
        play.check("its x", play.x("foe"), at_least(0));
      });

  book.add(
      "let_go", "Guard lets go of a caught enemy, whose body is its own again one step later.",
      [](const Room& room) { room.dummy(100); },
      [](Play play) -> Script {
        co_await catch_foe(play);
        co_await play.steps(2);
        const float held_at = play.height("foe");
        co_await play.press("guard");
        play.check("its height in that step", play.height("foe"), exactly(held_at));
        co_await play.steps(1);
        play.check("it falls in the next", play.height("foe") < held_at);
        co_await check_frees_enemy(play, Release::let_go);
      });

  for (const char* button : {"jump", "grapple"}) {
    book.add(
        std::string("reel_let_go_by_") + button, "Jump, or grapple again, lets go of a reel at the capped speed.",
        [](const Room& room) { room.anchor("anchor", 150, 60); },
        [button](Play play) -> Script {
          co_await play.press("grapple");
          co_await play.steps(4);
          co_await play.press(button);
          play.check(Release::let_go);
          play.check("speed", length(play.motor().velocity), near(420, 0.1));
          play.check("the double jump is kept", !play.motor().air_jump_spent);
        });
  }
}

}  // namespace metroidvania
