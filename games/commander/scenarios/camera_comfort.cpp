// The camera's motion for show, and the settings that take it away.

#include <reprise/content/preferences.hpp>

#include "camera.hpp"
#include "look/camera/comfort.hpp"

namespace commander {
namespace {

// When each part of the outing begins.
constexpr double outing_blow = 1.3, outing_sidestep = 2.6, outing_sprint = 3.6, outing_roll = 4.8, outing_end = 5.3;
constexpr double outing_fov = 63;

/// He stands, strikes an enemy, sidesteps, sprints round him and rolls, all in the melee framing.
Script go_on_outing(Drive& drive) {
  co_await at_time(drive, outing_blow);
  drive.tap("attack");
  co_await at_time(drive, outing_sidestep);
  drive.steer("move", {1, 0});
  co_await at_time(drive, outing_sprint);
  drive.hold("sprint");
  drive.steer("move", {-1, 0});
  co_await at_time(drive, outing_roll);
  drive.tap("dodge");
  co_await at_time(drive, outing_end);
  int hurt = 0;
  drive.world().each([&](const Fighter& fighter) { hurt += fighter.health < fighter.most_health ? 1 : 0; });
  drive.expect("those hurt", hurt).equals(1);
}

void expect_head_motion(Drive& drive, double scale) {
  const Trace sway = drive.trace("camera.sway");
  drive.expect(sway.between(0.1, outing_blow), "wrong_breath").peak(near(0.008 * scale, 0.001 * scale + 1e-5));
  drive.expect(sway.between(outing_sidestep + 0.3, outing_sprint), "wrong_bob")
      .peak(near(0.014 * scale, 0.003 * scale + 1e-3));
  drive.expect(drive.trace("camera.roll").lowest(), "wrong_roll").near(-1.03 * scale, 0.05 * scale + 1e-4);
}

void expect_impulse(Drive& drive, double scale, double fov) {
  drive.expect(drive.trace("camera.fov").between(outing_blow, outing_sidestep), "wrong_impulse")
      .peak(near(fov + 2.6 * scale, 0.01));
  drive.expect(drive.trace("camera.sway").between(outing_blow, outing_sidestep), "wrong_impulse")
      .peak(near(0.14 * scale, 0.02));
}

void expect_widening(Drive& drive, double scale, double fov) {
  const Trace widened = drive.trace("camera.fov");
  drive.expect(widened.between(outing_sprint, outing_roll), "wrong_sprint_widening").peak(near(fov + 7 * scale, 0.1));
  drive.expect(widened.since(outing_roll), "wrong_dodge_widening").peak(near(fov + 14 * scale, 0.1));
}

void expect_stillness(Drive& drive) {
  for (const char* probe : {"camera.from_body.x", "camera.from_body.y", "camera.from_body.z", "camera.fov",
                            "camera.yaw", "camera.pitch", "camera.roll"}) {
    const Trace trace = drive.trace(probe);
    drive.expect(trace, "not_still").always(near(trace.first().value, 1e-4));
  }
}

Script judge_outing(Drive& drive, CameraComfort comfort, bool reduced_motion) {
  drive.game().service<Preferences>().reduced_motion = reduced_motion;
  co_await go_on_outing(drive);
  const double motion = reduced_motion ? 0 : comfort.motion_scale, fov = outing_fov * comfort.fov_scale;
  drive.expect(drive.trace("camera.fov").between(0, outing_blow)).always(near(fov, 1e-3));
  expect_head_motion(drive, comfort.head_bob ? motion : 0);
  expect_impulse(drive, comfort.impulse ? motion : 0, fov);
  expect_widening(drive, motion, fov);
  if (motion == 0) expect_stillness(drive);
}

}  // namespace

void add_comfort_scenarios(Book& book) {
  const auto add = [&](const char* id, const char* claim, CameraComfort comfort, bool reduced_motion = false) {
    add_shot(
        book, id, claim,
        [comfort](World& world) {
          world.view().set_resource(comfort);
          spawn_commander(world, {}, 0);
          spawn_still_foe(world, {0, -1.5f}, 4000);
        },
        [=](Drive& drive) { return judge_outing(drive, comfort, reduced_motion); });
  };
  add("rpg_camera_sway", "The camera breathes, bobs, leans, kicks at a blow, and widens for a sprint and a roll.", {});
  add("rpg_camera_no_impulse", "Turning the impulse off takes away the kick, and nothing else.", {.impulse = false});
  add("rpg_camera_no_head_bob", "Turning the head bob off takes away breath, bob and lean, and nothing else.",
      {.head_bob = false});
  add("rpg_camera_scales", "The field of view and the motion follow their scales.",
      {.fov_scale = 1.2f, .motion_scale = 0.5f});
  add("rpg_camera_neutral", "With no motion, the eye, the field of view and the horizon hold still to 1e-4.",
      {.motion_scale = 0});
  add("rpg_camera_reduced_motion", "Reduced motion makes it as still.", {}, true);
}

}  // namespace commander
