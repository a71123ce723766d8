#include <reprise/render2d.hpp>

#include "lab.hpp"
#include "look/framing.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

/// What the camera looks at, as the hero's feet are measured.
Vec2 focus_of(const World& world) {
  const View& view = world.view();
  const Vec2 at = view.get<Transform>(view.query<const CameraRig>().first()).xy() - camera_offset - start;
  return {at.x, -at.y};
}

float lead_of(const World& world) { return focus_of(world).x - (drawn_pose(world, hero_of(world)).at.x - start.x); }

double range_of(const Trace& trace) { return trace.peak().value - trace.lowest().value; }

void hint(const Room& room, float from, float to, const DirectorRules& rules) {
  room.world.spawn(InSection{}, CameraHint{span(from, to, -50, 500), rules});
}

Script run_to(Play play, float x) {
  const float way = x > play.x() ? 1 : -1;
  play.steer({way, 0});
  co_await play.until("it gets there", [&] { return (play.x() - x) * way > 0; });
}

void add_sideways(Book& book) {
  book.add("camera_window", "Shuffling about inside the window doesn't move the view.", [](Play play) -> Script {
    for (const Vec2 way : {right, left, left, right}) {
      play.steer(way);
      co_await play.steps(3);
      play.steer(neutral);
      co_await play.steps(20);
    }
    play.check("the hero's travel", range_of(play.trace("x")), at_least(6));
    play.check("the view's travel", range_of(play.trace("focus_x", 0.02)), at_most(0.001));
  });

  book.add("camera_lead_grows_with_speed", "The view leads a run by more than a crawl.", [](Play play) -> Script {
    play.steer(right + down);
    co_await play.seconds(2.5f);
    play.check("lead at a crawl", lead_of(play.world()), between(4, 12));
    play.steer(right);
    co_await play.seconds(2.5f);
    play.check("lead at a run", lead_of(play.world()), between(40, 50));
  });

  book.add(
      "camera_lead_has_a_most", "However fast the hero goes, the lead stops at its most.",
      [](const Room& room) { hint(room, -900, 900, {.window_half_width = 0, .most_lead = 30}); },
      [](Play play) -> Script {
        co_await run_to(play, 500);
        play.drive.expect(play.trace("lead", 0.02).peak()).is(between(25, 30));
      });

  book.add("camera_turn_distance", "Facing the other way doesn't turn the lead round. Going 44 pixels that way does.",
           [](Play play) -> Script {
             co_await run_to(play, 300);
             co_await run_to(play, 275);
             play.steer(neutral);
             co_await play.seconds(0.3f);
             play.check("lead after a short turn", lead_of(play.world()), at_least(40));
             co_await run_to(play, -250);
             play.check("lead after a long one", lead_of(play.world()), at_most(-35));
           });

  book.add(
      "camera_gives_back_slowly", "The lead is given back over twice as slowly as it grows.",
      [](const Room& room) { hint(room, -900, 900, {.window_half_width = 0}); },
      [](Play play) -> Script {
        double began = play.drive.now();
        play.steer(right);
        co_await play.until("half is grown", [&] { return lead_of(play.world()) > 30; });
        const double growing = play.drive.now() - began;
        co_await play.seconds(2);
        play.steer(neutral);
        began = play.drive.now();
        co_await play.until("half is given back", [&] { return lead_of(play.world()) < 30; });
        play.check("times as long", (play.drive.now() - began) / growing, at_least(2));
      });

  book.add(
      "camera_catch_up_is_capped", "However sharp the easing, the lead changes by at most 150 pixels a second.",
      [](const Room& room) { hint(room, -900, 900, {.window_half_width = 0, .grow_seconds = 0, .return_seconds = 0}); },
      [](Play play) -> Script {
        co_await run_to(play, 150);
        play.steer(neutral);
        co_await play.seconds(0.1f);
        const double began = play.drive.now();
        co_await play.seconds(0.6f);
        play.drive.expect(play.trace("focus_x", began)).rate(between(-151, 151));
        play.check("lead", lead_of(play.world()), near(0, 0.1));
      });

  book.add(
          "camera_is_steady_at_144",
          "At 144 frames a second, a running hero is drawn a steady distance from the camera.",
          [](const Room& room) { room.hero_at(-400, 0); },
          [](Play play) -> Script {
            play.steer(right);
            co_await play.seconds(4);
            const double began = play.drive.now();
            co_await play.seconds(0.5f);
            play.check("wobble", range_of(play.trace("lead", began)), at_most(0.05));
          })
      .fps = 144;
}

void add_upright(Book& book) {
  book.add("camera_ignores_a_jump", "A full jump on level ground doesn't move the view up or down.",
           [](Play play) -> Script {
             play.hold("jump");
             co_await play.seconds(1);
             play.check("the hero's rise", range_of(play.trace("height")), at_least(80));
             play.check("the view's", range_of(play.trace("focus_height", 0.02)), at_most(0.001));
           });

  book.add(
      "camera_follows_a_landing", "A landing higher up becomes the view's new height, with no tremble.",
      [](const Room& room) { lay_slab(room.world, span(-40, 40, 60, 64), true); },
      [](Play play) -> Script {
        play.hold("jump");
        co_await play.until(Move::fall);
        play.check("before the landing", focus_of(play.world()).y, near(0, 0.5));
        co_await play.seconds(1.2f);
        play.check("after it", focus_of(play.world()).y, near(64 - 6, 0.5));
        play.drive.expect(play.trace("focus_height", 0.02)).no_pumping(0, 0.001);
      });

  book.add(
      "camera_follows_a_long_fall", "Past the vertical threshold the view follows, so the hero stays in it.",
      [](const Room& room) { room.hero_at(0, 440); },
      [](Play play) -> Script {
        while (!play.grounded()) {
          play.check("below the view's middle", focus_of(play.world()).y - play.height() - camera_offset.y,
                     at_most(178));
          co_await play.steps(1);
        }
      });

  book.add(
      "camera_shaft_hint", "A shaft's hint nearly closes the vertical window, so the view rides a jump.",
      [](const Room& room) { hint(room, -50, 50, {.vertical_threshold = 4, .window_half_height = 1}); },
      [](Play play) -> Script {
        play.hold("jump");
        co_await play.seconds(1);
        play.drive.expect(play.trace("focus_height").peak()).at_least(55);
      });
}

}  // namespace

void add_camera(Book& book) {
  const std::size_t first = book.scenarios.size();
  add_sideways(book);
  add_upright(book);

  book.add(
      "camera_newest_hint_wins", "The newest hint shadows an older one whole, and the older is back when it ends.",
      [](const Room& room) {
        room.hero_at(-400, 0);
        hint(room, -500, 700, {.lead = 0});
        hint(room, -300, 100, {.window_half_width = 0});
      },
      [](Play play) -> Script {
        co_await run_to(play, -305);
        play.check("under the first", lead_of(play.world()), near(-19.6, 1));
        co_await run_to(play, 95);
        play.check("under the second, with the section's own lead", lead_of(play.world()), near(60, 2));
        co_await run_to(play, 650);
        play.check("under the first again", lead_of(play.world()), near(-18, 2.5));
      });

  book.add("camera_bounds", "The view's edge stops at the section's.", [](Play play) -> Script {
    co_await run_to(play, -770);
    play.drive.expect(play.trace("focus_x", 0.02).lowest()).near(view_size.x / 2 - start.x, 0.01);
  });

  book.add("camera_snaps_on_arrival", "After an arrival the view is there in the same frame, with no lead left over.",
           [](Play play) -> Script {
             co_await run_to(play, 200);
             play.steer(neutral);
             play.drive.send(LoadRun{play.world().resource<Run>()});
             co_await play.until(Deed::arrived);
             const double began = play.drive.now();
             co_await play.seconds(0.5f);
             play.drive.expect(play.trace("focus_x", began)).always(near(0, 0.01));
           });

  book.add(
      "camera_shake_is_only_drawn", "A heavy hit shakes the picture, and never the camera's own place.",
      [](const Room& room) {
        room.fighter(EnemyKind::loader, 40);
        room.tune<EnemyTuning>().loader.attack.force.push = {};
      },
      [](Play play) -> Script {
        co_await play.until(Deed::hit);
        float furthest = 0;
        for (int tick = 0; tick < 20; ++tick) {
          co_await play.drive.ticks(1);
          const Vec2 shown = play.drive.game().service<Renderer2D>().frame().views.at(0).projection.visible().center();
          furthest = std::max(furthest, distance(shown, start + camera_offset));
        }
        play.check("the picture's shake", furthest, at_least(1));
        play.check("the camera's travel", range_of(play.trace("focus_x", 0.02)), at_most(0.001));
      });

  for (std::size_t at = first; at < book.scenarios.size(); ++at) {
    book.scenarios[at].probes = {{"focus_x", [](const World& world) { return focus_of(world).x; }},
                                 {"focus_height", [](const World& world) { return focus_of(world).y; }},
                                 {"lead", lead_of}};
  }
}

}  // namespace metroidvania
