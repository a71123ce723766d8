#include "lab.hpp"

namespace metroidvania {
namespace {

void wounded(const Room& room) { room.hero<Combatant>().health = 50; }

void check_energy(const Play& play, int free, int reserved) {
  play.check("free energy", play.energy(), exactly(free));
  play.check("reserved energy", play.get<Energy>().reserved, exactly(reserved));
}

}  // namespace

void add_energy(Book& book) {
  book.add("energy_commit", "A rail shot reserves its cost as it charges, and spends it when it fires.",
           [](Play play) -> Script {
             play.hold("power");
             co_await play.steps(10);
             check_energy(play, 70, 30);
             co_await play.until(Deed::fired);
             check_energy(play, 70, 0);
           });

  book.add("energy_refund_on_release", "A charge that is let go early gives its cost back.", [](Play play) -> Script {
    play.hold("power");
    co_await play.steps(20);
    play.release("power");
    co_await play.seconds(0.5f);
    check_energy(play, 100, 0);
    play.check(Deed::fired, 0);
  });

  book.add(
      "energy_refund_on_hurt", "A heal that a blow interrupts heals nothing, and gives its cost back.",
      [](const Room& room) {
        wounded(room);
        room.fighter(EnemyKind::walker, 30);
      },
      [](Play play) -> Script {
        play.hold("heal");
        co_await play.steps(2);
        check_energy(play, 60, 40);
        co_await play.until(Move::hurt);
        check_energy(play, 100, 0);
        co_await play.seconds(0.7f);
        play.check(Deed::healed, 0);
      });

  book.add(
      "energy_too_low", "An ability that costs more than there is doesn't begin.",
      [](const Room& room) { room.hero<Energy>().free = 29; },
      [](Play play) -> Script {
        co_await play.press("power");
        play.check("energy refused it", play.abilities().last_refusal == Refusal::energy);
        check_energy(play, 29, 0);
      });

  book.add(
      "energy_gain_is_clamped", "Slashes earn energy, up to the most that there can be.",
      [](const Room& room) {
        room.hero<Energy>().free = 94;
        room.dummy(22);
      },
      [](Play play) -> Script {
        for (const int wanted : {98, 100}) {
          co_await play.press("melee");
          co_await play.until(Deed::hit);
          check_energy(play, wanted, 0);
        }
      });

  book.add(
      "abilities_need_progress", "The rail and the tether are refused until they are found, before energy is asked.",
      [](const Room& room) {
        room.forget(Milestone::found_rail_coil);
        room.forget(Milestone::found_tether);
        room.hero<Energy>().free = 0;
        room.anchor("anchor", 100, 30);
      },
      [](Play play) -> Script {
        co_await play.press("power");
        play.check("it is locked", play.abilities().last_refusal == Refusal::locked);
        co_await play.press("grapple");
        play.check("there is no latch, and no preview", !play.tether().attached() && !play.tether().preview);
      });

  book.add("heal", "Holding heal on the ground for 0.7 s trades 40 energy for 35 health.", wounded,
           [](Play play) -> Script {
             play.hold("heal");
             co_await play.steps(42);
             play.check("damage before", play.damage(), exactly(50));
             co_await play.steps(1);
             play.check("damage after", play.damage(), exactly(15));
             check_energy(play, 60, 0);
           });

  for (const bool falls : {false, true}) {
    book.add(
        falls ? "heal_ends_with_the_ground" : "heal_ends_on_release",
        "A heal that is let go, or loses its ground, gives its cost back.",
        [](const Room& room) {
          wounded(room);
          room.block(-20, 20, 0, 60);
          room.hero_at(0, 60);
          room.platform(span(-70, -30, 61, 100), {80, 0}, 100);
        },
        [falls](Play play) -> Script {
          play.hold("heal");
          co_await play.steps(5);
          check_energy(play, 60, 40);
          if (!falls) play.release("heal");
          co_await play.steps(falls ? 45 : 1);
          check_energy(play, 100, 0);
          play.check(Deed::healed, 0);
        });
  }

  book.add(
      "heal_needs_ground", "A heal is refused in the air.",
      [](const Room& room) {
        wounded(room);
        room.hero_at(0, 100);
      },
      [](Play play) -> Script {
        co_await play.press("heal");
        play.check("the motor refused it", play.abilities().last_refusal == Refusal::motor);
        check_energy(play, 100, 0);
      });

  for (const bool heals : {true, false}) {
    book.add(heals ? "heal_holds_the_body" : "charge_holds_the_body",
             "A heal or a charge caps steering, and refuses dash, jump and down.", wounded,
             [heals](Play play) -> Script {
               play.hold(heals ? "heal" : "power");
               co_await play.steps(1);
               play.steer(right + down);
               co_await play.press("dash");
               co_await play.press("jump");
               co_await play.steps(15);
               play.check("speed", play.motor().velocity.x, exactly(heals ? 0 : 45));
               play.check("it stands", !play.low());
               play.steer(neutral);
               co_await play.until_idle();
               play.check(Deed::dashed, 0);
               play.check(Deed::jumped, 0);
             });
  }
}

}  // namespace metroidvania
