#include "lab.hpp"

namespace metroidvania {
namespace {

void beside_wall(const Room& room) {
  room.block(7, 30, 0, 500);
  room.hero_at(0, 300);
}

void add_walls(Book& book) {
  book.add("wall_slide", "Holding into a wall slows a fall to 90 pixels a second, until the direction is let go.",
           beside_wall, [](Play play) -> Script {
             play.steer(right);
             co_await play.seconds(0.5f);
             play.check(Move::wall_slide);
             play.check("speed", play.motor().velocity.y, exactly(90));
             play.steer(neutral);
             co_await play.seconds(0.2f);
             play.check(Move::fall);
             play.check("speed", play.motor().velocity.y, at_least(400));
           });

  book.add("wall_jump",
           "A gripped wall outranks the double jump, throws the hero off, and locks steering and the dash.",
           beside_wall, [](Play play) -> Script {
             play.steer(right);
             co_await play.until(Move::wall_slide);
             play.hold("jump");
             co_await play.steps(4);
             co_await play.press("dash");
             co_await play.steps(3);
             play.check(Deed::wall_jumped, 1);
             play.check(Deed::double_jumped, 0);
             play.check(Deed::dashed, 0);
             play.check("speed", play.motor().velocity.x, exactly(-260));
             play.check("facing", play.facing(), exactly(-1));
             co_await play.seconds(0.3f);
             play.check("it steers again", play.motor().velocity.x > 0);
           });

  book.add(
      "wall_needs_a_grip", "A wall brushed for under 0.06 s, or with no direction held, can't be jumped from.",
      [](const Room& room) {
        beside_wall(room);
        room.forget(Milestone::found_thrusters);
      },
      [](Play play) -> Script {
        co_await play.press("jump");
        co_await play.steps(8);
        play.steer(right);
        co_await play.steps(2);
        co_await play.press("jump");
        play.check(Move::fall);
        play.steer(neutral);
        co_await play.seconds(0.2f);
        play.check(Deed::wall_jumped, 0);
      });

  book.add(
      "wall_needs_the_claws", "Without the claws, a wall is neither slid down nor jumped from.",
      [](const Room& room) {
        beside_wall(room);
        room.forget(Milestone::found_claws);
      },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.seconds(0.3f);
        play.check(Move::fall);
        co_await play.press("jump");
        play.check(Deed::wall_jumped, 0);
      });
}

}  // namespace

void add_jumps(Book& book) {
  book.add("full_jump", "A held jump clears five tiles, and hangs at the top.", [](Play play) -> Script {
    play.hold("jump");
    co_await play.until(Move::rise);
    co_await play.until(Deed::landed);
    play.drive.expect(play.trace("height").peak()).is(between(82, 92));
    play.drive.expect(play.trace("height", 0.04)).no_pumping(1, 0.01);
    const auto hanging = std::ranges::count_if(play.trace("fall_speed", 0.06).samples(), [](const Sample& each) {
      return each.value != 0 && abs(each.value) < 120;
    });
    play.check("steps near the top", static_cast<double>(hanging), at_least(9));
  });

  book.add("variable_jump", "The longer jump is held, the higher it goes, from a hop of under two tiles.",
           [](Play play) -> Script {
             double last = 0;
             for (const int held : {1, 5, 10}) {
               const double began = play.drive.now();
               play.hold("jump");
               co_await play.steps(held);
               play.release("jump");
               co_await play.until(Deed::landed);
               const double peak = play.trace("height", began).peak().value;
               play.check("peak", peak, held == 1 ? between(16, 28) : at_least(last + 15));
               last = peak;
             }
           });

  for (const int late : {6, 7}) {
    book.add(
        late == 6 ? "coyote_time" : "coyote_time_ends", "A jump works for six steps after a ledge, and no longer.",
        [](const Room& room) {
          room.block(-20, 20, 0, 200);
          room.hero_at(0, 200);
          room.forget(Milestone::found_thrusters);
        },
        [late](Play play) -> Script {
          play.steer(right);
          co_await play.until(Move::run);
          co_await play.until(Move::fall);
          co_await play.steps(late - 2);
          co_await play.press("jump");
          play.check(Deed::jumped, late == 6 ? 1 : 0);
        });
  }

  for (const float height : {40.f, 64.f}) {
    book.add(
        height < 50 ? "jump_buffer" : "jump_buffer_ends", "A press waits up to 0.1 s for the ground, and no longer.",
        [](const Room& room) {
          room.hero_at(0, 200);
          room.forget(Milestone::found_thrusters);
        },
        [height](Play play) -> Script {
          co_await play.until("it is near the floor", [&] { return play.height() < height; });
          co_await play.press("jump");
          co_await play.until(Deed::landed);
          play.check(Deed::jumped, height < 50 ? 1 : 0);
        });
  }

  book.add("double_jump", "There is one jump in the air, at 300 pixels a second, and landing gives it back.",
           [](Play play) -> Script {
             for (int round = 1; round <= 2; ++round) {
               play.hold("jump");
               co_await play.until(Move::fall);
               play.release("jump");
               co_await play.steps(1);
               play.hold("jump");
               co_await play.steps(1);
               play.check("speed", play.motor().velocity.y, exactly(-300));
               co_await play.until(Move::fall);
               play.release("jump");
               co_await play.steps(1);
               co_await play.press("jump");
               co_await play.until(Move::stand);
               play.check(Deed::double_jumped, round);
             }
             play.drive.expect(play.trace("height").peak()).is(between(130, 150));
           });

  book.add(
      "double_jump_needs_the_thrusters", "Without the thrusters, a press in the air does nothing.",
      [](const Room& room) { room.forget(Milestone::found_thrusters); },
      [](Play play) -> Script {
        play.hold("jump");
        co_await play.until(Move::fall);
        play.release("jump");
        co_await play.steps(1);
        co_await play.press("jump");
        play.check(Move::fall);
      });
  add_walls(book);
}

}  // namespace metroidvania
