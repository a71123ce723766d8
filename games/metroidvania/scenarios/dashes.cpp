#include "lab.hpp"

namespace metroidvania {
namespace {

constexpr float carried_speed = 0.6f * 480;

Script jump_out_of_dash(Play play) {
  play.steer(right);
  co_await play.press("dash");
  co_await play.steps(3);
  play.hold("jump");
  co_await play.steps(6);
  play.check("carried speed", play.motor().velocity.x, near(carried_speed, 0.01));
}

}  // namespace

void add_dashes(Book& book) {
  book.add("dash", "A dash covers 72 pixels in 0.15 s, and then cools down for 0.2 s.", [](Play play) -> Script {
    co_await play.press("dash");
    co_await play.steps(8);
    play.check("distance", play.x(), near(72, 0.1));
    co_await play.steps(10);
    co_await play.press("dash");
    play.check(Deed::dashed, 1);
    co_await play.steps(2);
    co_await play.press("dash");
    play.check(Deed::dashed, 2);
  });

  book.add(
      "air_dash", "A dash in the air holds its height, and there is one until the hero lands.",
      [](const Room& room) { room.hero_at(0, 400); },
      [](Play play) -> Script {
        const float height = play.height();
        co_await play.press("dash");
        co_await play.steps(8);
        play.check("height", play.height(), near(height, 0.001));
        co_await play.seconds(0.4f);
        co_await play.press("dash");
        play.check(Deed::dashed, 1);
        co_await play.until(Move::stand);
        co_await play.press("dash");
        play.check(Deed::dashed, 2);
      });

  book.add(
      "dash_ends_at_a_wall", "A wall that stops a dash ends it.", [](const Room& room) { room.block(20, 40, 0, 80); },
      [](Play play) -> Script {
        co_await play.press("dash");
        co_await play.steps(2);
        play.check(Move::stand);
      });

  book.add("dash_startup", "A jump or a strike in a dash's first 0.05 s is refused, and not kept.",
           [](Play play) -> Script {
             co_await play.press("dash");
             co_await play.press("jump");
             co_await play.press("melee");
             co_await play.seconds(0.4f);
             for (const Deed deed : {Deed::jumped, Deed::began, Deed::dash_cancelled}) play.check(deed, 0);
             play.check("the motor refused it", play.abilities().last_refusal == Refusal::motor);
           });

  book.add("dash_jump", "A jump out of a dash carries 60% of its speed through the whole arc, until it lands.",
           [](Play play) -> Script {
             co_await jump_out_of_dash(play);
             const double began = play.drive.now();
             co_await play.until("it is about to land",
                                 [&] { return play.motor().velocity.y > 0 && play.height() < 9; });
             play.drive.expect(play.trace("speed", began)).always(near(carried_speed, 0.01));
             co_await play.seconds(0.15f);
             play.check("speed on the ground", play.motor().velocity.x, exactly(180));
           });

  book.add(
      "landing_takes_the_carry", "A jump in the very step of a landing doesn't keep a dash's speed.",
      [](const Room& room) { room.forget(Milestone::found_thrusters); },
      [](Play play) -> Script {
        co_await jump_out_of_dash(play);
        play.release("jump");
        co_await play.until("it is about to land", [&] { return play.motor().velocity.y > 0 && play.height() < 20; });
        co_await play.press("jump");
        co_await play.until(Deed::jumped);
        play.check("speed", play.motor().velocity.x, exactly(180));
      });

  book.add(
      "dash_strike", "A strike past the startup cancels a dash, and carries the same share.",
      [](const Room& room) { room.hero_at(0, 200); },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.press("dash");
        co_await play.steps(3);
        co_await play.press("melee");
        co_await play.until(Ability::air1);
        play.check(Deed::dash_cancelled, 1);
        play.check("speed", play.motor().velocity.x, near(carried_speed, 0.01));
      });

  struct Reclaim {
    const char* id;
    Vec2 way;
    bool charges;
  };
  for (const Reclaim each :
       {Reclaim{"carry_ends_on_release", neutral, false}, Reclaim{"carry_ends_on_turn", left, false},
        Reclaim{"carry_ends_on_charge", right, true}}) {
    book.add(each.id, "Letting go, turning, or a charge's hold takes carried speed back in the air.",
             [each](Play play) -> Script {
               co_await jump_out_of_dash(play);
               play.steer(each.way);
               if (each.charges) play.hold("power");
               co_await play.steps(8);
               play.check("it is in the air", !play.grounded());
               play.check("speed", play.motor().velocity.x, at_most(180));
             });
  }

  book.add(
      "low_dash", "A dash out of a crouch keeps the low box, and passes under a low roof.",
      [](const Room& room) { room.block(30, 60, 32, 80); },
      [](Play play) -> Script {
        co_await play.aim(down);
        co_await play.press("dash");
        co_await play.steps(8);
        play.check("it is through, and low", play.low() && play.x() > 70);
        co_await play.steps(2);
        play.check("it stands", !play.low());
      });
}

}  // namespace metroidvania
