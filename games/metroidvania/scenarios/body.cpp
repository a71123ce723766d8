#include "lab.hpp"
#include "rules/gyms/gyms.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

Script check_arrives_standing(Play play) {
  play.check("it was low", play.low());
  co_await play.until(Deed::arrived);
  play.check("it stands", !play.low() && play.get<Collider2D>().size == standing_size);
  play.check("its hurtbox stands", play.get<Combatant>().parts[0].box.size() == standing_size);
}

void add_contacts(Book& book) {
  book.add(
      "quarter_lip", "The body stands still on a lip a quarter of its width.",
      [](const Room& room) {
        room.block(-40, -3, 0, 48);
        room.hero_at(0, 48);
      },
      [](Play play) -> Script {
        co_await play.seconds(2);
        play.drive.expect(play.trace("grounded", 0.1)).always(exactly(1));
        play.check("x", play.x(), near(0, 0.01));
        play.check("height", play.height(), near(48, 0.5));
      });

  book.add(
      "mound", "Running and dashing over a mound never leave the ground, and its normal is measured on each face.",
      [](const Room& room) { room.terrain({R"(    /##\        /##\)", R"(   /####\      /####\)"}); },
      [](Play play) -> Script {
        play.steer(right);
        std::vector<int> faces{0};
        while (play.x() < 380) {
          const int face = static_cast<int>(std::round(play.get<Contacts>().ground_normal.x * 1.4f));
          if (face != faces.back()) faces.push_back(face);
          if (play.x() > 250) play.hold("dash");
          co_await play.steps(1);
        }
        play.drive.expect(play.trace("grounded", 0.05)).always(exactly(1));
        play.check("it meets each face", faces == std::vector{0, -1, 0, 1, 0, -1, 0, 1, 0});
        play.check(Deed::dashed, 1);
      });

  book.add(
      "ground_snap", "The feet follow a drop of 5 pixels, and not one of 12.",
      [](const Room& room) {
        room.block(-20, 30, 0, 17);
        room.block(30, 90, 0, 12);
        room.hero_at(0, 17);
      },
      [](Play play) -> Script {
        const int landings = play.count(Deed::landed);
        play.steer(right);
        co_await play.until("it is on the lower step", [&] { return play.x() > 70; });
        play.drive.expect(play.trace("grounded", 0.05)).always(exactly(1));
        play.check(Deed::landed, landings);
        co_await play.until(Move::fall);
      });

  book.add(
      "wall_is_not_ground", "A wall that the body presses on is a wall on that side, and never ground.",
      [](const Room& room) {
        room.block(6.5f, 30, 0, 300);
        room.hero_at(0, 200);
      },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.seconds(0.5f);
        const Contacts& contacts = play.get<Contacts>();
        play.check("only the right wall touches", contacts.wall_right && !contacts.wall_left && !contacts.ceiling);
        play.drive.expect(play.trace("grounded")).always(exactly(0));
      });

  book.add(
      "take_off_is_not_ground", "In the step after a jump the floor no longer counts, so it gives no second jump.",
      [](const Room& room) { room.forget(Milestone::found_thrusters); },
      [](Play play) -> Script {
        co_await play.press("jump");
        co_await play.steps(1);
        play.check("it has left", !play.grounded());
        co_await play.press("jump");
        co_await play.seconds(0.6f);
        play.check(Deed::jumped, 1);
      });

  for (const float lift : {50.f, 70.f}) {
    book.add(
        lift < 60 ? "slow_lift_stays_grounded" : "quick_lift_leaves_ground",
        "A body at rest leaves the ground only when it rises faster than 60 pixels a second.",
        [lift](const Room& room) {
          room.tune<EnemyTuning>().coil.aura.push = {0, -lift};
          room.enemy("foe", EnemyKind::coil, 30);
        },
        [lift](Play play) -> Script {
          play.steer(right);
          co_await play.until(Move::hurt);
          co_await play.steps(1);
          play.check("grounded", play.grounded(), exactly(lift < 60));
        });
  }

  for (const float overlap : {6.f, 7.5f}) {
    book.add(
        overlap < 7 ? "corner_correction" : "corner_too_deep",
        "A head that clips a corner by up to 6 pixels is shifted past it. A deeper one ends the jump.",
        [overlap](const Room& room) { room.block(6 - overlap, 60, 70, 90); },
        [overlap](Play play) -> Script {
          play.hold("jump");
          co_await play.until(Move::fall);
          play.check("height", play.height(), overlap < 7 ? at_least(75) : at_most(26));
          play.check("x", play.x(), overlap < 7 ? near(-overlap, 1.2) : near(0, 0.01));
          play.check("ceiling", play.get<Contacts>().ceiling, exactly(overlap > 7));
        });
  }
}

void add_stances(Book& book) {
  book.add("two_stances", "The body is 12 by 44 standing and 12 by 30 low, and a change never moves the feet.",
           [](Play play) -> Script {
             play.check("standing", play.get<Collider2D>().size == Vec2(12, 44));
             const float rest = play.height();
             play.steer(down);
             co_await play.steps(5);
             play.check("low", play.get<Collider2D>().size == Vec2(12, 30));
             play.steer(neutral);
             co_await play.steps(5);
             play.check("standing again", !play.low());
             play.drive.expect(play.trace("height", 0.03)).always(near(rest, 0.001));
             play.drive.expect(play.trace("grounded", 0.03)).always(exactly(1));
           });

  book.add(
      "stand_up_beside_wall", "A wall that the body rests against, or pushes on, doesn't keep it from standing.",
      [](const Room& room) { room.terrain({" #", " #", " #", " #"}); },
      [](Play play) -> Script {
        for (const Vec2 way : {right, neutral}) {
          play.steer(right + down);
          co_await play.seconds(0.5f);
          play.check("it is low at the wall", play.low() && play.get<Contacts>().blocked == 1);
          play.steer(way);
          co_await play.steps(1);
          play.check("it stands", !play.low());
        }
      });

  book.add(
      "passages", "Three tiles let the standing body through. Two stop it, and let the low one through.",
      [](const Room& room) { room.terrain({"  ###   ####", "        ####", "", ""}); },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.seconds(1.2f);
        play.check("stopped at", play.x(), near(122, 0.5));
        co_await play.aim(right + down);
        play.steer(right);
        while (play.x() < 196) {
          play.check("it stays low under the roof", play.low());
          co_await play.steps(1);
        }
        co_await play.steps(3);
        play.check("it stands once it can", !play.low());
      });

  book.add(
      "swept_clearance", "A body about to enter a low passage doesn't stand up in front of it.",
      [](const Room& room) { room.block(60, 120, 32, 80); },
      [](Play play) -> Script {
        play.steer(right + down);
        co_await play.until("it is within a step", [&] { return play.x() > 52.85f; });
        play.check("there is room where it is", play.x() < 54.1f);
        play.steer(right);
        co_await play.seconds(0.4f);
        play.check("it went in", play.low() && play.x() > 70);
      });

  book.add(
      "stands_up_in_the_air", "A low body that walks off a ledge stands as soon as it fits, with down still held.",
      [](const Room& room) {
        room.block(-20, 20, 0, 100);
        room.hero_at(0, 100);
      },
      [](Play play) -> Script {
        play.steer(right + down);
        co_await play.until(Move::crouch);
        co_await play.until(Move::fall);
        play.check("it stands", !play.low());
      });

  book.add("slide_or_crouch", "Down slides at a run, and crouches at rest.", [](Play play) -> Script {
    play.steer(down);
    co_await play.steps(2);
    play.check(Move::crouch);
    play.steer(right);
    co_await play.seconds(0.3f);
    play.steer(right + down);
    co_await play.steps(1);
    play.check(Move::slide);
    play.check("speed", play.motor().velocity.x, near(340, 1));
  });

  book.add("one_slide_a_press", "A slide ends in the crouch, and holding down never starts another.",
           [](Play play) -> Script {
             play.steer(right);
             co_await play.seconds(0.3f);
             play.steer(right + down);
             co_await play.seconds(1);
             play.check(Move::crouch);
             play.check("speed", play.motor().velocity.x, near(70, 0.1));
             co_await play.press("dash");
             co_await play.seconds(0.5f);
             play.check(Deed::slid, 1);
           });

  book.add(
      "stance_after_death", "A hero that dies low comes back standing, and whole, at the checkpoint.",
      [](const Room& room) {
        room.hero<Combatant>().health = 5;
        room.enemy("foe", EnemyKind::coil, 60);
      },
      [](Play play) -> Script {
        play.steer(right + down);
        co_await play.until(Move::dead);
        play.steer(neutral);
        co_await check_arrives_standing(play);
        play.check("x", play.x(), near(0, 0.01));
        play.check("damage", play.damage(), exactly(0));
      });

  book.add(
      "stance_after_load", "A load puts a low hero back standing, with that run's abilities.",
      [](const Room& room) { room.tune<Checkpoint>().feet = spot(-200, 0); },
      [](Play play) -> Script {
        play.steer(down);
        co_await play.steps(5);
        play.drive.send(LoadRun{});
        co_await check_arrives_standing(play);
        play.check("x", play.x(), near(-200, 0.01));
        play.check("the tether is gone", !progression_of(play.world()).allows(Skill::grapple));
      });

  book.add(
      "stance_after_transition", "A hero that crawls through a door arrives standing.",
      [](const Room& room) { room.world.spawn(InSection{}, Transform::at(spot(40, 0)), Door{Gym::combat}); },
      [](Play play) -> Script {
        play.steer(right + down);
        co_await play.steps(5);
        co_await check_arrives_standing(play);
        play.check("the new section is there", !play.world().query<const Spawner>().empty());
      });
}

}  // namespace

void add_body(Book& book) {
  add_contacts(book);
  add_stances(book);
  book.add("run", "The hero reaches 180 pixels a second within 0.1 s, and stops as quickly.", [](Play play) -> Script {
    play.steer(right);
    co_await play.seconds(0.1f);
    play.check("speed", play.motor().velocity.x, exactly(180));
    const float from = play.x();
    co_await play.seconds(1);
    play.check("distance", play.x() - from, near(180, 0.1));
    play.steer(neutral);
    co_await play.seconds(0.1f);
    play.check(Move::stand);
  });
}

}  // namespace metroidvania
