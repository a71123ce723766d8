#include "lab.hpp"
#include "rules/combat/presses.hpp"

namespace metroidvania {
namespace {

void dummy_ahead(const Room& room) { room.dummy(120); }
void anchor_ahead(const Room& room) { room.anchor("anchor", 150, 60); }

void add_reels(Book& book) {
  book.add("reel", "An anchor skips the hook's flight. The reel flies at 600 pixels a second, and lets go at 420.",
           anchor_ahead, [](Play play) -> Script {
             co_await play.press("grapple");
             play.check("it reels at once", play.tether().phase == TetherPhase::reel);
             co_await play.steps(3);
             play.check("speed", length(play.motor().velocity), near(600, 0.1));
             co_await play.until(Deed::released);
             play.check(Release::arrived);
             play.check("speed let go at", length(play.motor().velocity), near(420, 0.1));
             play.steer(right);
             co_await play.steps(5);
             play.check("speed carried", play.motor().velocity.x, at_least(400));
           });

  book.add(
      "heavy_enemy_is_an_anchor", "A heavy enemy skips the hook's flight too, and stays where it is.",
      [](const Room& room) { room.enemy("foe", EnemyKind::loader, 140); },
      [](Play play) -> Script {
        co_await play.press("grapple");
        play.check("it reels at once", play.tether().phase == TetherPhase::reel);
        co_await play.until(Deed::released);
        play.check(Release::arrived);
        play.check("the enemy's x", play.x("foe"), near(140, 0.01));
      });

  book.add(
      "reel_pins_facing_and_aim",
      "In a reel the hero faces the anchor and shoots that way. Afterwards the stick aims again.",
      [](const Room& room) {
        anchor_ahead(room);
        room.tune<GrappleTuning>().reel.speed = 300;
      },
      [](Play play) -> Script {
        co_await play.press("grapple");
        play.steer(left + up);
        co_await play.press("ranged");
        co_await play.until(Deed::fired);
        play.check("it is pinned", play.facing() == 1 && play.abilities().aim == right);
        co_await play.until(Deed::released);
        co_await play.press("ranged");
        co_await play.until(Deed::fired);
        play.check("it is free", play.facing() == -1 && play.abilities().aim.y < 0);
      });

  book.add(
      "reel_pins_the_rail", "A rail shot that is fired in a reel goes toward the anchor's side too.",
      [](const Room& room) {
        anchor_ahead(room);
        room.tune<GrappleTuning>().reel.speed = 200;
      },
      [](Play play) -> Script {
        co_await play.press("grapple");
        play.steer(up);
        play.hold("power");
        co_await play.until(Deed::fired);
        play.check("it is pinned", play.motor().move == Move::reel && play.abilities().aim == right);
      });

  book.add(
      "reel_stops_at_a_thin_wall",
      "At 900 pixels a second, a reel is stopped by a 2 pixel wall that has slid into its way.",
      [](const Room& room) {
        room.anchor("anchor", 155, 28);
        room.platform(span(120, 122, 62, 200), {0, -61}, 400);
        room.tune<GrappleTuning>().reel.speed = 900;
      },
      [](Play play) -> Script {
        co_await play.press("grapple");
        co_await play.until(Deed::released);
        play.check(Release::blocked);
        play.drive.expect(play.trace("x")).always(at_most(114));
      });

  book.add("catapult", "A second press on a connected enemy flies the hero to it, and up over it.", dummy_ahead,
           [](Play play) -> Script {
             co_await connect(play);
             co_await play.press("grapple");
             play.check("it is a catapult",
                        play.tether().phase == TetherPhase::reel && play.tether().flight == Flight::catapult);
             co_await play.until(Deed::catapulted);
             play.check(Release::arrived);
             play.check("speed", length(play.motor().velocity), at_most(420));
             co_await play.seconds(0.3f);
             play.drive.expect(play.trace("height").peak()).at_least(20);
             play.check("the enemy's x", play.x("foe"), near(120, 0.01));
           });
}

void add_holds(Book& book) {
  for (const float seconds : {0.1f, 0.f}) {
    book.add(
        seconds > 0 ? "hook_flight" : "hook_flight_of_no_time",
        "A latch on a light enemy plays the hook's flight, however short, and then connects.",
        [seconds](const Room& room) {
          dummy_ahead(room);
          room.tune<GrappleTuning>().hook_seconds = seconds;
        },
        [seconds](Play play) -> Script {
          co_await play.press("grapple");
          co_await play.steps(std::max(steps_in(seconds) - 1, 0));
          play.check("the hook flies", play.tether().phase == TetherPhase::hook_flight);
          co_await play.steps(1);
          play.check("it is connected", play.tether().phase == TetherPhase::connected);
        });
  }

  book.add(
      "connection", "A connection pins the enemy and leaves the hero free, for 1.5 s. Then its patrol goes on.",
      [](const Room& room) { room.enemy("foe", EnemyKind::dummy, 120, 0, Temper::patrols); },
      [](Play play) -> Script {
        co_await connect(play);
        const float pinned = play.x("foe");
        const u64 began = play.world().time().step;
        play.steer(right);
        co_await play.press("jump");
        co_await play.seconds(0.3f);
        play.steer(neutral);
        play.check("the hero moves", play.x() > 30 && play.count(Deed::jumped) == 1);
        co_await play.until(Deed::released);
        play.check(Release::timeout);
        play.check("steps held", static_cast<double>(play.world().time().step - began), exactly(90));
        play.check("the enemy's x", play.x("foe"), near(pinned, 0.01));
        co_await play.seconds(0.3f);
        play.check("it walks on", play.x("foe") < pinned - 3);
      });

  book.add("pull_and_catch",
           "Melee with no direction pulls the enemy to the hand, where it follows the hero until the catch times out.",
           dummy_ahead, [](Play play) -> Script {
             co_await connect(play);
             play.check("the prompt says pull", primary_of(play.world()) == Primary::pull);
             co_await play.press("melee");
             play.check("it is pulled", play.tether().phase == TetherPhase::pull);
             co_await play.until(TetherPhase::caught);
             for (const Vec2 way : {right, left}) {
               play.steer(way);
               co_await play.seconds(0.4f);
               play.check("its place in the hand", play.x("foe") - play.x(), near(26 * way.x, 0.1));
             }
             play.steer(neutral);
             co_await play.until(Deed::released);
             play.check(Release::timeout);
             co_await play.seconds(0.4f);
             play.check("it has dropped to", play.height("foe"), near(0, 0.5));
           });

  book.add(
      "medium_enemy_resists", "A medium enemy is pulled at two thirds of a light one's speed.",
      [](const Room& room) { room.enemy("foe", EnemyKind::walker, 140); },
      [](Play play) -> Script {
        co_await connect(play);
        co_await play.press("melee");
        play.check("speed", length(play.get<CommandedMotion>("foe").velocity), near(640 / 1.5, 0.1));
        co_await play.until(TetherPhase::caught);
      });

  book.add(
      "broken_heavy_can_be_caught", "A heavy enemy whose posture is broken is pulled and caught like any other.",
      [](const Room& room) { room.world.get<Posture>(room.enemy("foe", EnemyKind::loader, 120)).broken = 30; },
      [](Play play) -> Script {
        co_await catch_foe(play);
        play.check("its x", play.x("foe"), near(26, 0.5));
      });

  book.add(
      "pull_is_blocked", "A pull that a low wall stops ends there, with the enemy still behind it.",
      [](const Room& room) {
        dummy_ahead(room);
        room.block(90, 92, 0, 16);
      },
      [](Play play) -> Script {
        co_await connect(play);
        co_await play.press("melee");
        co_await play.until(Deed::released);
        play.check(Release::blocked);
        play.check("the enemy's x", play.x("foe"), at_least(99));
      });

  book.add("catch_strike", "Melee with no direction strikes a caught enemy, which flashes and stays caught.",
           dummy_ahead, [](Play play) -> Script {
             co_await catch_foe(play);
             play.check("the prompt says so", primary_of(play.world()) == Primary::catch_strike);
             co_await play.press("melee");
             co_await play.until(Deed::hit);
             co_await play.drive.ticks(1);
             play.check("it flashes", play.flashes("foe"));
             co_await play.until_idle();
             play.check("damage", play.damage("foe"), exactly(12));
             play.check("it is still caught", play.tether().phase == TetherPhase::caught);
           });

  book.add("hit_stop_spends_no_hold", "The ticks that a hit freezes don't count against a catch's 1.5 s.", dummy_ahead,
           [](Play play) -> Script {
             co_await catch_foe(play);
             const u64 began = play.drive.game().ticks();
             co_await play.press("melee");
             co_await play.until(Deed::released);
             play.check("ticks held", static_cast<double>(play.drive.game().ticks() - began), exactly(90 + 3));
           });

  book.add("discharge",
           "On the tether, power is a discharge: three pulses, a receipt each, for 25 energy, and no rail shot.",
           dummy_ahead, [](Play play) -> Script {
             co_await connect(play);
             co_await play.press("power");
             co_await play.until_idle();
             play.check("receipts", play.get<Combatant>("foe").receipts.kept.size(), exactly(3));
             play.check("damage", play.damage("foe"), exactly(27));
             play.check("energy", play.energy(), exactly(75));
             play.check(Deed::fired, 0);
           });

  book.add("discharge_outlasts_the_hold", "A discharge that begins late in a connection still gives all three pulses.",
           dummy_ahead, [](Play play) -> Script {
             co_await connect(play);
             co_await play.steps(80);
             co_await play.press("power");
             co_await play.until(Deed::released);
             play.check(Release::timeout);
             play.check(Deed::hit, 3);
           });

  book.add("no_endless_hold", "An enemy that is let go has armour for a moment, so the tether can't keep it for ever.",
           dummy_ahead, [](Play play) -> Script {
             co_await connect(play);
             co_await play.until(Deed::released);
             co_await play.steps(2);
             co_await play.press("grapple");
             play.check(Deed::hook_missed, 1);
           });

  book.add(
      "latch_never_turns_a_slide", "Latching on to something behind turns the hero, and not her slide.",
      [](const Room& room) { room.dummy(-20); },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.steps(6);
        co_await play.aim(right + down);
        co_await play.aim(left);
        co_await play.press("grapple");
        co_await play.steps(2);
        play.check("it slides on",
                   play.tether().attached() && play.motor().move == Move::slide && play.motor().velocity.x > 200);
      });

  book.add("discharge_refund", "A discharge whose tether is let go in its windup costs nothing.", dummy_ahead,
           [](Play play) -> Script {
             co_await connect(play);
             co_await play.press("power");
             play.check("energy set aside", play.energy(), exactly(75));
             co_await play.press("guard");
             play.check("energy", play.energy(), exactly(100));
             co_await play.seconds(0.5f);
             play.check(Deed::hit, 0);
           });

  book.add(
      "siphon", "On the tether, heal is a siphon, which draws 30 energy out of the enemy.",
      [](const Room& room) {
        dummy_ahead(room);
        room.hero<Energy>().free = 10;
      },
      [](Play play) -> Script {
        co_await connect(play);
        co_await play.press("heal");
        co_await play.until_idle();
        play.check("energy", play.energy(), exactly(40));
        play.check("damage", play.damage("foe"), exactly(9));
      });

  book.add(
      "tether_powers_need_progress", "Discharge and siphon are refused until the arc tap is found.",
      [](const Room& room) {
        dummy_ahead(room);
        room.forget(Milestone::found_arc_tap);
      },
      [](Play play) -> Script {
        co_await connect(play);
        for (const char* button : {"power", "heal"}) co_await play.press(button);
        play.check(Deed::refused, 2);
        play.check("they are locked", play.abilities().last_refusal == Refusal::locked);
      });
}

}  // namespace

void add_tether(Book& book) {
  add_reels(book);
  add_holds(book);
}

}  // namespace metroidvania
