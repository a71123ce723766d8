// Where the commander is in the picture, and how the picture follows him.

#include "camera.hpp"
#include "rules/sight/lens.hpp"

namespace commander {
namespace {

void stand_in_the_open(World& world) { spawn_commander(world, {}, 0); }

void expect_framed(Drive& drive, Framing framing, double fov, Limit feet, Limit head) {
  drive.expect(drive.trace("camera.framing").last()).equals(static_cast<int>(framing));
  drive.expect(drive.trace("camera.fov").last()).near(fov, 0.1);
  drive.expect(drive.trace("camera.feet_down").last()).is(feet);
  drive.expect(drive.trace("camera.head_down").last()).is(head);
}

/// He is in the same bands of the screen in each, and wholly on it in its close view and at each end of the pitch band.
Script try_framing(Drive& drive, Framing framing, double fov, double close_fov) {
  co_await drive.seconds(1.2);
  expect_framed(drive, framing, fov, between(0.83, 0.89), between(0.51, 0.59));
  drive.picture(fmt::format("framing_{}", static_cast<int>(framing)));
  const double began = drive.now(), boom = drive.trace("camera.boom").last().value;
  for (const float pitch : {-60.f, 70.f, -10.f}) {
    flick_view(drive, 0, pitch);
    co_await drive.seconds(0.15);
  }
  drive.tap("close_view");
  co_await drive.seconds(1);
  expect_framed(drive, framing, close_fov, between(0.89, 0.98), between(0.45, 0.55));
  drive.expect(drive.trace("camera.boom").last()).at_most(boom - 0.5);
  for (const char* probe : {"camera.feet_down", "camera.head_down", "camera.body_across"}) {
    drive.expect(drive.trace(probe).since(began)).always(between(0.02, 0.98));
  }
  drive.tap("close_view");
}

Script go_through_framings(Drive& drive) {
  co_await try_framing(drive, Framing::explore, 68, 64);
  drive.expect(drive.trace("camera.fov").between(0, 1), "entry_zoom").always(near(68, 1e-3));
  drive.expect(drive.trace("camera.pitch").lowest()).at_most(-60);
  drive.steer("move", {0, 1});
  co_await drive.seconds(1.4);
  drive.steer("move", {});
  co_await try_framing(drive, Framing::melee, 63, 61);
  drive.tap("lock");
  co_await try_framing(drive, Framing::duel, 62, 60);
  co_await drive.seconds(1.2);
  drive.expect("metres behind him in a duel", drive.world().resource<Lens>().frame.back).near(2.7, 1e-3);
}

Script aim_the_bow(Drive& drive) {
  const auto aim = [&] { return drive.world().get<Sight>(hero_of(drive.world())).aim; };
  co_await drive.seconds(0.3);
  drive.expect(drive.trace("camera.fov")).always(near(48, 1e-3));
  drive.expect("the aim's z, on a house", aim().z).near(-10.79, 0.02);
  flick_view(drive, 0, -30);
  co_await drive.seconds(0.2);
  drive.expect("the aim's height, on the ground", aim().y).near(0, 0.01);
  drive.expect(drive.trace("camera.aim_off_middle").last()).at_most(0.004);
  flick_view(drive, 0, 30);
  drive.tap("lock");
  co_await drive.seconds(1.5);
  drive.picture("bow");
  drive.expect("the aim's distance from a locked enemy's chest", distance(aim(), Vec3(-5, 1.1f, -8))).at_most(0.05);
  drive.expect(drive.trace("camera.aim_off_middle").last()).at_most(0.004);
  drive.expect(drive.trace("camera.head_down")).always(between(0.02, 0.98));
}

Script swing_at_one_aside(Drive& drive) {
  co_await at_time(drive, 0.5);
  drive.tap("attack");
  co_await at_time(drive, 2.5);
  const Trace yaw = drive.trace("camera.yaw");
  drive.expect(yaw.between(0, 0.5)).always(near(0, 1e-3));
  // The lens turns toward a target by 16 degrees at most.
  drive.expect(yaw).peak(near(0.32 * 16, 0.15));
  drive.expect(yaw.last()).near(0, 1e-3);
  drive.expect(drive.trace("input.view_yaw")).always(exactly(0));
}

Script sprint_two_ways(Drive& drive) {
  drive.hold("sprint");
  drive.steer("move", {0, 1});
  co_await drive.seconds(1);
  const double straight = drive.trace("camera.lag").last().value;
  drive.steer("move", direction(Vec2(1, 1)));
  co_await drive.seconds(1);
  drive.expect(drive.trace("camera.lag").last()).near(straight, 0.003);
  drive.expect(drive.trace("camera.lag")).peak(between(0.25, 0.299));
  drive.tap("jump");
  co_await drive.seconds(0.45);
  const double jumped = drive.trace("camera.subject.y").peak().value;
  drive.expect(drive.trace("camera.anchor.y").peak()).is(between(jumped - 0.55, jumped - 0.1));
}

Script walk_evenly(Drive& drive) {
  drive.steer("move", {0, 1});
  co_await drive.seconds(1.5);
  const Trace frames = drive.trace("camera.frame_seconds").since(1);
  for (const char* probe : {"camera.subject.z", "camera.eye.z"}) {
    const Trace walked = drive.trace(probe).since(1);
    std::vector<Sample> speeds;
    for (std::size_t at = 1; at < walked.samples().size(); ++at) {
      const Sample before = walked.samples()[at - 1], now = walked.samples()[at];
      speeds.push_back({now.time, (before.value - now.value) / frames.samples()[at].value});
    }
    drive.expect(Trace("the speed of " + walked.name(), speeds)).always(near(2.6875, 0.005));
  }
}

Script change_modes(Drive& drive) {
  co_await drive.seconds(0.2);
  drive.tap("mode");
  co_await drive.seconds(0.8);
  drive.tap("mode");
  co_await drive.seconds(0.8);
  drive.expect(drive.trace("camera.sway").since(1.6)).always(at_most(0.01));
  drive.expect(drive.trace("camera.fov").since(1.6)).always(near(68, 1e-3));
}

Script glide_down(Drive& drive) {
  co_await change_modes(drive);
  const Trace flight = drive.trace("camera.sway").between(1, 1.45);
  drive.expect(flight.first()).at_least(5);
  drive.expect(flight).no_pumping(0, 0.02).eventually(between(1, 4));
}

Script cut_down(Drive& drive) {
  co_await change_modes(drive);
  drive.expect(drive.trace("camera.sway")).always(at_most(0.01));
}

}  // namespace

void add_framing_scenarios(Book& book) {
  add_shot(
      book, "rpg_camera_framings", "Exploring, in a melee and in a duel, he keeps his place in the picture.",
      [](World& world) {
        stand_in_the_open(world);
        spawn_still_foe(world, {0, -7});
      },
      go_through_framings);
  add_shot(
      book, "rpg_camera_bow_aim",
      "The bow's aim is what the middle of the picture shows: a wall, the ground or an enemy.",
      [](World& world) {
        lay_field(world, {.pieces = {{Piece::Kind::house, {0.7f, -12}}}});
        world.get<Fighter>(spawn_commander(world, {}, 0)).weapon = Weapon::bow;
        spawn_still_foe(world, {-5, -8});
      },
      aim_the_bow);
  add_shot(
      book, "rpg_camera_soft_target",
      "A blow with no lock draws the picture 32% of the way to its target and back, and leaves his own view alone.",
      [](World& world) {
        stand_in_the_open(world);
        spawn_still_foe(world, {-1, -1.5f});
      },
      swing_at_one_aside);
  add_shot(book, "rpg_camera_anchor_lag", "The anchor trails a sprint as far on a diagonal as straight ahead.",
           stand_in_the_open, sprint_two_ways);
  for (const int fps : {72, 100, 144, 165}) {
    add_shot(book, fmt::format("rpg_camera_even_at_{}", fps), "He and the camera move as far in each frame of a walk.",
             stand_in_the_open, walk_evenly)
        .fps = fps;
  }
  add_shot(book, "rpg_camera_glide", "On a change of mode the camera flies to its new place.", stand_in_the_open,
           glide_down);
  add_shot(
      book, "rpg_camera_glide_blocked", "With a tower in the way of that flight, it cuts.",
      [](World& world) {
        lay_field(world, {.pieces = {{Piece::Kind::tower, {0, 8}, 0, 3}}});
        stand_in_the_open(world);
      },
      cut_down);
}

}  // namespace commander
