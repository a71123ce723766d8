

#include "lab.hpp"

namespace metroidvania {
namespace {

void walker_in_reach(const Room& room) { room.fighter(EnemyKind::walker, 30); }
void turret_ahead(const Room& room) { room.fighter(EnemyKind::turret, 150); }

Script until_swing_is_near(Play play) {
  co_await play.until("the swing is near", [&] {
    const AbilityLane& lane = play.get<Enemy>("foe").lane;
    return lane.phase == AbilityPhase::windup && lane.progress() > 0.85f;
  });
}

/// The ticks for which the world then stands still.
Script check_frozen(Play play, int ticks) {
  const u64 began = play.drive.game().ticks();
  co_await play.steps(1);
  play.check("ticks frozen", static_cast<double>(play.drive.game().ticks() - began - 1), exactly(ticks));
}

void add_impacts(Book& book) {
  book.add(
      "hit_stop_and_flash", "A light hit freezes the world for 3 ticks, and flashes only what it struck.",
      [](const Room& room) { room.dummy(22); },
      [](Play play) -> Script {
        co_await play.press("melee");
        co_await play.until(Deed::hit);
        co_await check_frozen(play, 3);
        play.check("the enemy flashes, and the hero doesn't", play.flashes("foe") && !play.flashes("hero"));
      });

  book.add(
      "hit_stops_take_the_longer",
      "A light hit and a heavy one in one step freeze for 6 ticks, not 9, and each body flashes.",
      [](const Room& room) {
        room.dummy(22);
        room.enemy("walker", EnemyKind::walker, -30, 0, Temper::fights);
      },
      [](Play play) -> Script {
        co_await play.steps(27);
        co_await play.press("melee");
        co_await play.until(Deed::hit);
        play.check(Deed::hit, 2);
        co_await check_frozen(play, 6);
        play.check("both flash", play.flashes("hero") && play.flashes("foe"));
      });
}

}  // namespace

void add_defence(Book& book) {
  add_impacts(book);
  book.add("telegraph", "A walker winds up for over half a second before its blow lands.", walker_in_reach,
           [](Play play) -> Script {
             co_await play.until(Deed::hit);
             play.check("seconds of warning", play.drive.now(), at_least(0.5));
             play.check("damage", play.damage(), exactly(15));
             play.check(Move::hurt);
           });

  book.add("guard", "A guard takes no damage, and is pushed back with no hurt.", walker_in_reach,
           [](Play play) -> Script {
             play.hold("guard");
             co_await play.until(Deed::guarded);
             const double began = play.drive.now();
             co_await play.seconds(0.3f);
             play.check("damage", play.damage(), exactly(0));
             play.check("x", play.x(), between(-24, -8));
             play.drive.expect(play.trace("grounded", began)).always(exactly(1));
             play.check("it still guards", play.abilities().is(Ability::guard));
             play.check(Deed::guarded, 1);
             play.check("the walker's damage", play.damage("foe"), exactly(0));
           });

  book.add("guard_has_a_front", "A guard doesn't stop a blow from behind.", walker_in_reach, [](Play play) -> Script {
    co_await play.aim(left);
    play.hold("guard");
    co_await play.until(Deed::hit);
    play.check(Deed::guarded, 0);
    play.check("the guard is broken off", !play.abilities().lane.busy());
  });

  book.add(
      "guard_judges_the_flight", "A shot that comes down steeply gets past a guard, though it is from in front.",
      [](const Room& room) { room.fighter(EnemyKind::drone, 20, 140); },
      [](Play play) -> Script {
        play.hold("guard");
        co_await play.until(Deed::hit);
        play.check(Deed::guarded, 0);
      });

  book.add("parry_and_punish", "A guard raised within 0.15 s of a blow parries it, and punishes the striker.",
           walker_in_reach, [](Play play) -> Script {
             co_await until_swing_is_near(play);
             play.hold("guard");
             co_await play.until(Deed::parried);
             co_await play.steps(10);
             play.check("damage", play.damage(), exactly(0));
             play.check("x", play.x(), near(0, 0.01));
             play.check("the walker's damage", play.damage("foe"), exactly(14 * 0.75));
             play.check("its posture", play.get<Posture>("foe").strain, exactly(45));
             play.check("it is stunned", play.pressure().stun > 0 && !play.get<Enemy>("foe").lane.busy());
           });

  book.add("guard_stops_a_shot", "A guarded shot ends there.", turret_ahead, [](Play play) -> Script {
    play.hold("guard");
    co_await play.until(Deed::guarded);
    co_await play.seconds(0.7f);
    play.check(Deed::hit, 0);
    play.check(Deed::reflected, 0);
  });

  book.add("parry_reflects_a_shot", "A parried shot flies back, and hits its turret twice as hard.", turret_ahead,
           [](Play play) -> Script {
             co_await play.until(Deed::fired);
             co_await play.seconds(0.55f);
             play.hold("guard");
             co_await play.until(Deed::reflected);
             co_await play.until(Deed::hit);
             play.check("damage", play.damage(), exactly(0));
             play.check("the turret's damage", play.damage("foe"), exactly(20));
           });

  book.add(
      "contact_aura", "A coil hurts on touch through a guard, and again only when 0.8 s of safety have passed.",
      [](const Room& room) {
        room.tune<EnemyTuning>().coil.aura.push = {};
        room.enemy("foe", EnemyKind::coil, 20);
      },
      [](Play play) -> Script {
        play.hold("guard");
        play.steer(right);
        co_await play.until(Deed::hit);
        play.steer(neutral);
        const u64 first = play.world().time().step;
        co_await play.until(Deed::hit);
        play.check("steps between", static_cast<double>(play.world().time().step - first), exactly(48));
        play.check(Deed::guarded, 0);
      });
}

}  // namespace metroidvania
