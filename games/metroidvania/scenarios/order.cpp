#include <fmt/format.h>

#include "lab.hpp"

namespace metroidvania {

void add_order(Book& book) {
  book.add("stage_order",
           "A step runs classify, support, motion, grapple, combat, enemy and the commit, in that order.",
           [](Play play) -> Script {
             const std::vector<std::string> wanted{
                 "classify", "support", "motion", "grapple", "combat", "enemy", "controllers.commit", "physics2d"};
             std::vector<std::string> ran;
             Game copy = play.drive.game().fork();
             copy.observe([&](const SystemRun& run) {
               if (run.finished && std::ranges::count(wanted, run.name) > 0) ran.emplace_back(run.name);
             });
             copy.step();
             play.check(fmt::format("the order is right in {}", fmt::join(ran, ", ")), ran == wanted);
             co_return;
           });

  book.add("second_command_refused", "The first command for a body wins the step. A second is refused, and counted.",
           [](const Room& room) {
             command_motion(room.world, hero_of(room.world), "intruder", MotionCommand::move({600, 0}));
           },
           {})
      .drive = [](Drive& drive) -> Script {
    const Play play{drive};
    co_await play.steps(10);
    const RefusedMotions& refused = play.world().resource<RefusedMotions>();
    play.check("refusals", refused.count, exactly(1));
    play.check("both writers are named", refused.first_writer == "intruder" && refused.second_writer == "motor");
    play.check("x", play.x(), near(10, 0.01));
  };

  book.add("one_press_many_steps", "At 15 frames a second a frame holds four steps, and a press still acts once.",
           [](Play play) -> Script {
             play.hold("jump");
             play.hold("ranged");
             co_await play.seconds(1.5f);
             play.check(Deed::jumped, 1);
             play.check(Deed::double_jumped, 0);
             play.check(Deed::fired, 1);
           })
      .fps = 15;

  book.add("dash_outranks_down_and_jump", "Of dash, down and jump in one step, dash wins, and the jump isn't kept.",
           [](Play play) -> Script {
             play.steer(down);
             play.hold("jump");
             co_await play.press("dash");
             play.check(Move::dash);
             play.check("it stands", !play.low());
             co_await play.seconds(0.5f);
             play.check(Deed::jumped, 0);
           });

  book.add("down_outranks_jump", "Of down and jump in one step, down wins.", [](Play play) -> Script {
    play.steer(down);
    co_await play.press("jump");
    co_await play.seconds(0.3f);
    play.check(Move::crouch);
    play.check(Deed::jumped, 0);
  });

  book.add(
      "hurt_refuses_requests", "A hurt refuses a jump, a dash and a strike, and keeps none of them for later.",
      [](const Room& room) { room.enemy("foe", EnemyKind::coil, 40); },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.until(Move::hurt);
        play.steer(neutral);
        co_await play.steps(9);
        for (const char* button : {"dash", "melee", "jump"}) co_await play.press(button);
        play.check(Move::hurt);
        co_await play.seconds(0.6f);
        for (const Deed deed : {Deed::jumped, Deed::double_jumped, Deed::dashed, Deed::began}) play.check(deed, 0);
        play.check("thrown back to", play.x(), at_most(10));
      });

  book.add(
      "facing_waits_out_a_knockback", "A knock-back pins the facing, and a direction held through it counts at once.",
      [](const Room& room) { room.enemy("foe", EnemyKind::coil, 40); },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.until(Move::hurt);
        play.steer(left);
        while (play.motor().move == Move::hurt) {
          play.check("facing in the hurt", play.facing(), exactly(1));
          co_await play.steps(1);
        }
        play.check("facing after it", play.facing(), exactly(-1));
      });

  book.add("facing_waits_out_a_dash", "A direction held through a dash turns the hero in the step that it ends.",
           [](Play play) -> Script {
             co_await play.press("dash");
             play.steer(left);
             while (play.motor().move == Move::dash) {
               play.check("facing in the dash", play.facing(), exactly(1));
               co_await play.steps(1);
             }
             play.check("facing after it", play.facing(), exactly(-1));
           });
}

}  // namespace metroidvania
