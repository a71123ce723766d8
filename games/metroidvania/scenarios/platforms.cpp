#include <fmt/format.h>

#include <reprise/render2d/pose.hpp>

#include "lab.hpp"
#include "rules/hero/arrival.hpp"

namespace metroidvania {
namespace {

Staging riding(Vec2 travel, float speed, bool one_way = false) {
  return [=](const Room& room) {
    room.platform(span(-30, 30, 192, 200), travel, speed, one_way);
    room.hero_at(0, 200.32f);
  };
}

/// How far the rider is drawn from its platform.
std::vector<Probe> drawn_gaps() {
  const auto gap = [](int axis) {
    return [axis](const World& world) {
      return drawn_pose(world, hero_of(world)).at[axis] - drawn_pose(world, world.named("platform")).at[axis];
    };
  };
  return {{"gap_x", gap(0)}, {"gap_y", gap(1)}};
}

Script ride(Play play) {
  co_await play.seconds(3);
  play.drive.expect(play.trace("grounded", 0.1)).always(exactly(1));
  for (const char* probe : {"gap_x", "gap_y"}) {
    const Trace gap = play.trace(probe, 0.1);
    play.check(probe, gap.peak().value - gap.lowest().value, at_most(0.02));
  }
  const Trace height = play.trace("height"), x = play.trace("x");
  play.check("travel", height.peak().value - height.lowest().value + x.peak().value, at_least(95));
}

}  // namespace

void add_platforms(Book& book) {
  book.add("ride_sideways", "A platform carries its rider exactly, through its stops and turns.", riding({100, 0}, 120),
           ride)
      .probes = drawn_gaps();
  book.add("ride_down", "A platform that sinks at 200 pixels a second keeps its rider on the ground.",
           riding({0, -150}, 200), ride)
      .probes = drawn_gaps();
  book.add("ride_one_way_up", "A rising one-way platform carries its rider.", riding({0, 150}, 150, true), ride)
      .probes = drawn_gaps();
  for (const int rate : {72, 100, 144, 165}) {
    Scenario& scenario = book.add(fmt::format("rider_drawn_still_{}", rate),
                                  fmt::format("At {} frames a second, a rider is drawn still on its platform.", rate),
                                  riding({100, 60}, 130), ride);
    scenario.fps = rate;
    scenario.probes = drawn_gaps();
  }

  book.add("jump_keeps_platform_speed", "A jump straight up from a moving platform comes down on the same spot of it.",
           riding({400, 0}, 120), [](Play play) -> Script {
             co_await play.seconds(0.3f);
             play.hold("jump");
             co_await play.until(Deed::landed);
             play.check("place on the platform", play.x() - play.x("platform"), near(0, 2.5));
           });

  book.add("jump_off_rising_platform", "A jump leaves a rising platform, and takes its lift along.",
           riding({0, 300}, 100), [](Play play) -> Script {
             co_await play.seconds(0.3f);
             play.hold("jump");
             co_await play.steps(3);
             play.check("it has left", !play.grounded());
             play.check("speed", play.motor().velocity.y, near(-415, 1));
           });

  book.add("walk_off_platform", "A rider that walks off is carried no further.", riding({400, 0}, 100),
           [](Play play) -> Script {
             play.steer(left);
             co_await play.until(Move::run);
             co_await play.until(Move::fall);
             play.steer(neutral);
             co_await play.steps(10);
             const float x = play.x();
             co_await play.steps(10);
             play.check(Move::fall);
             play.check("x", play.x(), near(x, 0.001));
           });

  book.add(
      "side_contact_is_no_ride", "A platform that slides past the body's side doesn't carry it.",
      [](const Room& room) { room.platform(span(6.4f, 40, 4, 44), {0, 100}, 60); },
      [](Play play) -> Script {
        play.check("it touches", play.get<Contacts>().wall_right);
        co_await play.seconds(1);
        play.drive.expect(play.trace("height")).always(at_most(0.5));
      });

  book.add(
      "pushed_by_platform", "A platform pushes a body that has room, and does it no harm.",
      [](const Room& room) { room.platform(span(-60, -20, 1, 40), {80, 0}, 80); },
      [](Play play) -> Script {
        co_await play.seconds(1.1f);
        play.check("x", play.x(), near(66, 1));
        play.check(Deed::crushed, 0);
      });

  const auto crush = [](Play play) -> Script {
    play.steer(right);
    co_await play.until("it is in the trap", [&] { return play.x() > 60; });
    play.steer(neutral);
    co_await play.until(Deed::crushed);
    play.check("damage", play.damage(), exactly(25));
    play.check("it is put back at", play.x(), near(0, 0.01));
    co_await play.seconds(0.5f);
    play.check(Deed::crushed, 1);
  };
  book.add(
      "crushed_from_above", "A platform that comes down on the hero wounds once, and sends it back to the entrance.",
      [](const Room& room) { room.platform(span(30, 110, 100, 130), {0, -100}, 60); }, crush);
  book.add(
      "crushed_against_a_wall", "So does one that presses the hero into a wall.",
      [](const Room& room) {
        room.block(90, 120, 0, 80);
        room.platform(span(-130, -100, 1, 40), {190, 0}, 90);
        room.world.resource<Arrival>().entrance = spot(200, 0);
      },
      [](Play play) -> Script {
        co_await play.until(Deed::crushed);
        play.check("damage", play.damage(), exactly(25));
        play.check("it is put back at", play.x(), near(200, 0.01));
      });

  book.add(
      "one_way_platform", "The hero jumps up through a grating and stands on it. Down and jump drops through.",
      [](const Room& room) {
        room.terrain({"---", "", "", ""});
        room.hero_at(24, 0);
      },
      [](Play play) -> Script {
        play.hold("jump");
        co_await play.until(Move::rise);
        co_await play.until(Move::stand);
        play.release("jump");
        play.check("height", play.height(), near(64, 0.5));
        play.steer(down);
        co_await play.steps(3);
        co_await play.press("jump");
        co_await play.until(Deed::landed);
        play.check("height", play.height(), near(0, 0.5));
        play.check(Deed::dropped, 1);
      });

  book.add(
      "one_way_is_no_roof", "A grating at head height stops neither a run nor standing up.",
      [](const Room& room) { room.terrain({"  ------------", ""}); },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.until("it is under", [&] { return play.x() > 60; });
        co_await play.aim(down);
        co_await play.until(Move::stand);
        play.check("it stands under the grating", !play.low() && play.x() < 200);
      });
}

}  // namespace metroidvania
