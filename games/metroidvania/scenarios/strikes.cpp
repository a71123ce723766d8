#include "lab.hpp"
#include "rules/combat/presses.hpp"
#include "rules/combat/shots.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

void dummy_in_reach(const Room& room) { room.dummy(22); }

int shots_in(const Play& play) { return play.world().query<const Shot>().count(); }

void add_melee(Book& book) {
  book.add("three_hit_string", "Three presses give the three slashes in order, and each lands once.", dummy_in_reach,
           [](Play play) -> Script {
             for (const Ability ability : {Ability::slash1, Ability::slash2, Ability::slash3}) {
               co_await play.press("melee");
               co_await play.until(ability);
             }
             co_await play.until_idle();
             play.check(Deed::hit, 3);
             play.check("damage", play.damage("foe"), exactly(38));
             co_await play.press("melee");
             play.check("it starts again", play.abilities().is(Ability::slash1));
           });

  book.add("string_times_out", "A press soon after a slash goes on with the string, and a late one starts again.",
           [](Play play) -> Script {
             for (const auto& [wait, ability] : std::array<std::pair<int, Ability>, 3>{
                      {{0, Ability::slash1}, {6, Ability::slash2}, {15, Ability::slash1}}}) {
               co_await play.steps(wait);
               co_await play.press("melee");
               play.check("the right slash follows", play.abilities().is(ability));
               co_await play.until_idle();
             }
           });

  book.add(
      "aerial_pair", "In the air, two presses give the two aerials, and both land.",
      [](const Room& room) { room.enemy("foe", EnemyKind::drone, 22, 95); },
      [](Play play) -> Script {
        play.hold("jump");
        co_await play.steps(10);
        for (const Ability ability : {Ability::air1, Ability::air2}) {
          co_await play.press("melee");
          co_await play.until(ability);
        }
        co_await play.until_idle();
        play.check("damage", play.damage("foe"), exactly(22));
      });

  book.add("launcher", "Up and melee throws a light enemy to the height of a jump.", dummy_in_reach,
           [](Play play) -> Script {
             play.steer(up);
             co_await play.press("melee");
             co_await play.until(Deed::launched);
             co_await play.seconds(0.8f);
             play.drive.expect(play.trace("foe_height").peak()).is(between(75, 100));
             play.check(Deed::wall_impact, 0);
           });

  book.add(
      "down_strike_bounce", "A down strike bounces once, however much it hits, and gives the air moves back.",
      [](const Room& room) {
        room.dummy(-7);
        room.enemy("other", EnemyKind::walker, 12);
        room.hero_at(0, 110);
      },
      [](Play play) -> Script {
        co_await play.press("jump");
        co_await play.until("it comes down on them", [&] { return play.motor().velocity.y > 0 && play.height() < 85; });
        play.check("the double jump is spent", play.motor().air_jump_spent);
        play.steer(down);
        co_await play.press("melee");
        co_await play.until(Deed::bounced);
        play.check("speed", play.motor().velocity.y, exactly(-520));
        co_await play.steps(10);
        play.check(Deed::bounced, 1);
        play.check("the double jump is back", !play.motor().air_jump_spent);
      });

  book.add(
      "down_strike_misses", "A down strike on nothing doesn't bounce.", [](const Room& room) { room.hero_at(0, 60); },
      [](Play play) -> Script {
        play.steer(down);
        co_await play.press("melee");
        co_await play.until(Ability::down_strike);
        co_await play.until_idle();
        play.check(Deed::bounced, 0);
      });

  book.add(
      "slide_strike", "Melee in a slide is the slide strike, and the slide goes on.",
      [](const Room& room) { room.dummy(100); },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.seconds(0.3f);
        play.steer(right + down);
        co_await play.steps(1);
        co_await play.press("melee");
        co_await play.until(Deed::hit);
        play.check("it is the slide strike", play.abilities().is(Ability::slide_strike));
        play.check(Move::slide);
      });

  book.add(
      "part_multipliers", "One swing lands once on each part that it covers, by that part's multiplier.",
      [](const Room& room) { room.enemy("foe", EnemyKind::walker, 24); },
      [](Play play) -> Script {
        co_await play.press("melee");
        co_await play.until_idle();
        play.check(Deed::hit, 2);
        play.check("damage", play.damage("foe"), exactly(10 * 0.75 + 10 * 1.5));
        play.check("hits of pressure", play.pressure().hits, exactly(1));
      });

  book.add(
      "walls_stop_blades", "A slash doesn't reach through a wall.",
      [](const Room& room) {
        room.block(8, 12, 0, 80);
        room.dummy(22);
      },
      [](Play play) -> Script {
        co_await play.press("melee");
        co_await play.until_idle();
        play.check(Deed::struck, 1);
        play.check(Deed::hit, 0);
      });

  book.add(
      "one_lane", "A shot or a latch is refused until the slash under way has ended.",
      [](const Room& room) { room.anchor("anchor", 100, 30); },
      [](Play play) -> Script {
        for (const char* button : {"melee", "ranged", "grapple"}) co_await play.press(button);
        play.check("the lane was busy", play.abilities().last_refusal == Refusal::busy);
        co_await play.until_idle();
        play.check(Deed::fired, 0);
        play.check(Deed::hook_cast, 0);
      });

  book.add(
      "interact_before_melee", "At a terminal the shared button uses it and strikes nothing. A step away, it strikes.",
      [](const Room& room) {
        room.dummy(22);
        room.hero<Combatant>().health = 40;
        room.world.spawn(InSection{}, Transform::at(spot(-10, 0)), Terminal{});
      },
      [](Play play) -> Script {
        play.check("the prompt says so", primary_of(play.world()) == Primary::interact);
        co_await play.press("melee");
        co_await play.until_idle();
        play.check(Deed::hit, 0);
        play.check("damage", play.damage(), exactly(0));
        play.check("it is the checkpoint", play.world().resource<Checkpoint>().feet == spot(-10, 0));
        play.steer(right);
        co_await play.until("it is out of reach", [&] { return primary_of(play.world()) == Primary::strike; });
        play.steer(neutral);
        co_await play.press("melee");
        play.check("it strikes", play.abilities().is(Ability::slash1));
      });
}

void add_shots(Book& book) {
  book.add(
      "shot", "A shot ends at the first enemy.",
      [](const Room& room) {
        room.dummy(100);
        room.enemy("other", EnemyKind::dummy, 110);
      },
      [](Play play) -> Script {
        co_await play.press("ranged");
        co_await play.seconds(0.6f);
        play.check("damage", play.damage("foe"), exactly(5));
        play.check("damage behind it", play.damage("other"), exactly(0));
        play.check("shots", shots_in(play), exactly(0));
      });

  book.add(
      "shot_aims", "A shot goes the way that is held, and level when none is.",
      [](const Room& room) { room.enemy("foe", EnemyKind::drone, 0, 120); },
      [](Play play) -> Script {
        play.steer(up);
        co_await play.press("ranged");
        co_await play.until(Deed::hit);
        play.steer(neutral);
        co_await play.until_idle();
        co_await play.press("ranged");
        co_await play.until(Deed::fired);
        play.check("it is level", play.abilities().aim == right);
      });

  const auto line_of_three = [](const Room& room) {
    room.dummy(80);
    room.enemy("walker", EnemyKind::walker, 130);
    room.block(170, 172, 0, 80);
    room.enemy("sheltered", EnemyKind::dummy, 180.4f);
  };
  const auto fire_rail = [](Play play) -> Script {
    play.hold("power");
    co_await play.until(Deed::spent);
    play.check(Deed::hit, 3);
    play.check("the dummy's receipts", play.get<Combatant>("foe").receipts.kept.size(), exactly(1));
    play.check("the walker's receipts", play.get<Combatant>("walker").receipts.kept.size(), exactly(2));
    play.check("the walker's damage", play.damage("walker"), exactly(28 * 0.75 + 28 * 1.5));
    play.check("damage behind the wall", play.damage("sheltered"), exactly(0));
    play.check("shots", shots_in(play), exactly(0));
  };
  const auto slowly = [=](const Room& room) {
    line_of_three(room);
    room.tune<CombatTuning>().rail_speed = 240;
  };
  book.add("rail_pierces", "A rail shot passes through every enemy, and ends at a wall 2 pixels thick.", line_of_three,
           fire_rail);
  const char* claim =
      "A slow rail shot overlaps each hurtbox for many steps, and leaves one receipt on each at any frame rate.";
  book.add("receipts_at_20_fps", claim, slowly, fire_rail).fps = 20;
  book.add("receipts_at_165_fps", claim, slowly, fire_rail).fps = 165;
  book.add("receipts_with_hitches", claim, slowly, fire_rail).hitches = {{0.7, 120}, {0.9, 45}, {1.05, 200}};
}

}  // namespace

void add_strikes(Book& book) {
  add_melee(book);
  add_shots(book);
}

}  // namespace metroidvania
