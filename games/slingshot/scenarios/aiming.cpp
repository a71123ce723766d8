// The sling, the flight, the tricks and the camera.

#include <reprise/action/timing.hpp>
#include <reprise/render2d.hpp>

#include "lab.hpp"

namespace slingshot {
namespace {

std::function<void(World&)> open_sky(BirdKind kind) {
  return [kind](World& world) { Yard(world, {kind, kind, kind}).lookout(); };
}

Vec2 velocity_of(const Drive& drive, Entity bird) { return drive.world().get<Body2D>(bird).velocity; }

/// Presses the real mouse or a finger, and pulls by this many pixels.
Script pull(Drive& drive, bool finger, Vec2 by) {
  constexpr Vec2 from{500, 300};
  co_await wait_for_bird(drive);
  drive.device(finger ? DeviceEvent(TouchEvent{0, TouchPhase::began, from}) : MouseMoveEvent{from, {}});
  if (!finger) drive.device(MouseButtonEvent{MouseButton::left, true});
  co_await drive.seconds(0.1);
  drive.device(finger ? DeviceEvent(TouchEvent{0, TouchPhase::moved, from + by}) : MouseMoveEvent{from + by, by});
  co_await drive.seconds(0.1);
}

Script let_go(Drive& drive, bool finger, Vec2 by) {
  drive.device(finger ? DeviceEvent(TouchEvent{0, TouchPhase::ended, Vec2(500, 300) + by})
                      : MouseButtonEvent{MouseButton::left, false});
  co_await drive.ticks(1);
}

Script launch_by_drag(Drive& drive, bool finger) {
  for (const Vec2 by : {Vec2(-240, 180), Vec2(-90, -30), Vec2(60, 80)}) {
    co_await pull(drive, finger, by);
    const Entity bird = sling_of(drive).bird;
    const Vec2 expected =
        clamp_length(Vec2(-by.x, by.y) / drive.world().resource<DragReach>().pixels, 1) * launch_speed;
    drive.expect("the bird's distance from the pouch", distance(place_of(drive.world(), bird), sling_of(drive).pouch()))
        .at_most(0.001);
    co_await let_go(drive, finger, by);
    drive.expect("the error in its velocity", distance(velocity_of(drive, bird), expected)).at_most(0.2);
  }
}

Script change_your_mind(Drive& drive) {
  co_await pull(drive, false, {-10, 8});
  co_await let_go(drive, false, {});
  co_await pull(drive, true, {-100, 80});
  drive.device(TouchEvent{0, TouchPhase::cancelled, {400, 380}});
  co_await drive.ticks(2);
  co_await pull(drive, false, {-100, 80});
  drive.tap_key("Escape");
  co_await drive.seconds(0.5);
  drive.expect_that("it is paused", is_paused(drive.world()));
  co_await let_go(drive, false, {});
  drive.tap_key("Escape");
  co_await drive.seconds(0.5);
  drive.expect_that("the sling is slack again", !is_paused(drive.world()) && !sling_of(drive).drawn());
  drive.expect(drive.trace("birds")).always(exactly(3));
}

Script launch_by_keys(Drive& drive) {
  co_await wait_for_bird(drive);
  for (const char* key : {"Up", "Left"}) {
    drive.device(KeyEvent{key_named(key), true});
    co_await drive.seconds(0.5);
    drive.device(KeyEvent{key_named(key), false});
  }
  const Entity bird = sling_of(drive).bird;
  drive.tap_key("Space");
  co_await drive.ticks(1);
  drive.expect("its angle", angle_of(velocity_of(drive, bird))).near(0.8, 0.02);
  drive.expect("its speed", length(velocity_of(drive, bird))).near(0.6 * launch_speed, 0.2);
}

Script follow_the_preview(Drive& drive) {
  for (const Vec2 by : {Vec2(-200, 200), Vec2(-100, 40), Vec2(-40, 130)}) {
    co_await pull(drive, false, by);
    const Sling drawn = sling_of(drive);
    co_await let_go(drive, false, by);
    float worst = 0;
    int steps = 1;
    for (; place_of(drive.world(), drawn.bird).y > sea_level; ++steps) {
      const Vec2 shown = flight_at(drawn, static_cast<float>(steps) / steps_per_second);
      worst = std::max(worst, distance(place_of(drive.world(), drawn.bird), shown));
      co_await drive.ticks(1);
    }
    drive.expect("steps of flight", steps).at_least(100);
    drive.expect("metres off the preview", worst).at_most(0.01);
  }
}

Script watch_the_band(Drive& drive) {
  const Vec2 aim{0.8f, 0.6f};
  co_await shoot(drive, {aim});
  const Sling& sling = sling_of(drive);
  drive.expect_that("the pouch is empty and slack", !sling.bird && !sling.drawn());
  const auto ahead = [&](float seconds) { return dot(loose_pouch(sling, seconds) - sling.rest, aim); };
  drive.expect("the pouch as it is let go", ahead(0)).near(-longest_stretch, 0.02);
  drive.expect("the pouch as it whips forward", ahead(0.14f)).at_least(0.4);
  drive.expect("the pouch a second later", ahead(1)).near(0, 0.01);
}

Script try_the_trick(Drive& drive) {
  const World& world = drive.world();
  const Entity bird = sling_of(drive).bird;
  const BirdKind kind = world.get<Bird>(bird).kind;
  co_await shoot(drive, {Vec2(0.6f, 0.6f)});
  co_await drive.seconds(0.9);
  const Vec2 before = velocity_of(drive, bird);
  drive.tap("fire");
  co_await drive.ticks(1);
  if (kind == BirdKind::frigate) {
    drive.expect_that("it has burst, and beaten the crab beside it", !world.alive(bird) && !is_there(drive, "victim"));
    co_return;
  }
  const Vec2 after = velocity_of(drive, bird);
  const Vec2 expected = kind == BirdKind::puffin ? direction(before) * dash_speed
                                                 : (kind == BirdKind::tern ? before : Vec2(0, -plunge_speed));
  drive.expect("the error in its velocity", distance(after, expected)).at_most(0.2);
  co_await drive.seconds(0.1);
  drive.tap("fire");
  co_await drive.seconds(0.1);
  drive.expect("speed gained from a second press", distance(velocity_of(drive, bird), after - Vec2(0, 0.2f * gravity)))
      .at_most(0.2);
  drive.expect("birds in the air", birds_in(world, BirdState::flying)).equals(kind == BirdKind::tern ? 3 : 1);
}

Script watch_the_frame(Drive& drive) {
  const World& world = drive.world();
  const auto& renderer = drive.game().service<Renderer2D>();
  const auto is_seen = [&](Entity entity) {
    return Rect{{0, 0}, Vec2(renderer.size())}.contains(renderer.world_to_screen(world, place_of(world, entity)));
  };
  co_await drive.seconds(3.5);
  world.each<With<Crab>>([&](Entity crab) { drive.expect_that("each crab is in view", is_seen(crab)); });
  world.each<With<Bird>>([&](Entity bird) { drive.expect_that("each bird is in view", is_seen(bird)); });
  const Entity bird = sling_of(drive).bird;
  co_await shoot(drive, {from_angle(1.15f)});
  int unseen = 0;
  while (world.alive(bird) && world.get<Bird>(bird).state == BirdState::flying) {
    unseen += is_seen(bird) ? 0 : 1;
    co_await drive.ticks(1);
  }
  drive.expect("steps out of view", unseen).equals(0);
}

}  // namespace

Scenarios aiming_scenarios() {
  const auto sky = open_sky(BirdKind::puffin);
  const auto crab_on_a_spire = [](World& world) {
    const Yard yard(world, {BirdKind::frigate});
    yard.cliff(20, 21, 7);
    yard.crab("victim", CrabKind::bucket, {20.5f, 7});
  };
  Scenarios all{
      staged("launch_by_mouse", "A bird flies opposite to the drag, as fast as the drag is long, up to a limit.", sky,
             [](Drive& drive) { return launch_by_drag(drive, false); }),
      staged("launch_by_touch", "A finger aims as the mouse does.", sky,
             [](Drive& drive) { return launch_by_drag(drive, true); }),
      staged("launch_by_keys", "Up raises the aim, Left weakens it, and Space lets go.", sky, launch_by_keys),
      staged("drag_can_be_undone", "No bird is launched by a slight pull, a lost touch or a pause in mid-drag.", sky,
             change_your_mind),
      staged("preview_matches_flight", "A bird stays within a centimetre of its preview, all the way down.", sky,
             follow_the_preview),
      staged("band_releases", "The band lets the bird go, whips forward and comes to rest.", sky, watch_the_band),
      staged("puffin_dashes", "A puffin speeds up along its path, once.", sky, try_the_trick),
      staged("tern_splits", "A tern becomes three, once.", open_sky(BirdKind::tern), try_the_trick),
      staged("pelican_plunges", "A pelican drops straight down, once.", open_sky(BirdKind::pelican), try_the_trick),
      staged("frigatebird_bursts", "A frigatebird bursts in the air, and beats a crab that it never touched.",
             crab_on_a_spire, try_the_trick)};
  for (const auto& [screen, size] :
       {std::pair("desktop", IVec2(1280, 720)), {"phone", {390, 844}}, {"sideways", {844, 390}}}) {
    all.push_back(in_level(level_count, fmt::format("framing_{}", screen),
                           "The birds and the crabs are all in view while aiming, and a high shot never leaves it.",
                           watch_the_frame));
    all.back().size = size;
  }
  return all;
}

}  // namespace slingshot
